package friend

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/courier"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A lobby is a table at which nobody can play: its invitation is out, it is being fetched, or it has been stopped.
type lobby struct {
	app        *app.App
	table      *courier.Table
	invitation share.Poster
	// said is the last message that a screen reader has had.
	said string
}

func showLobby(a *app.App, table *courier.Table) {
	a.Show(&lobby{app: a, table: table, invitation: share.NewPoster(a.Shell, table.Link())})
	share.Bookmark(a.Shell, table.Link()) // a phone may reload the page while its player sends the link
}

func (l *lobby) inviting() bool {
	return l.table.Seat == online.Host && l.table.Friend() == "" && !l.table.Lacking() && l.table.Obstacle() == nil
}

func (l *lobby) Update(float64) {
	if ready(l.table) {
		OpenTable(l.app, l.table)
		l.app.Notify("You play " + l.table.FriendName() + ", and lead " + stage.TribeOf(l.table.Current().Here).Name + ".")
	} else if message := l.message(); message != l.said {
		l.said = message
		l.app.Announce(paint.Plain(message))
	}
}

func (l *lobby) message() string {
	t := l.table
	switch {
	case t.Taken:
		return ui.Sentence(t.Obstacle().Error()) + " If that was you, on another device, open Live match there for your seat link."
	case t.Obstacle() != nil:
		return duelview.PlayerName(l.app.Shell, ui.Sentence(t.Obstacle().Error())) + " Your saves are as they were."
	case t.Trouble() != nil:
		return troubleWords(t.Trouble())
	case l.inviting():
		return "Send this link to one friend. The match begins when they accept. You may leave meanwhile: the title will say when it is your turn."
	case t.Lacking() && t.Connected():
		return "The relay no longer holds this match. It will be back once your friend, or your other device, opens the game."
	}
	return "Connecting to " + l.app.Network.Name + "…"
}

func (l *lobby) buttons() []ui.Control {
	if l.table.Trouble() != nil && l.table.Obstacle() == nil {
		return troubleButtons(l.app, l.table)
	}
	return []ui.Control{RemoveButton(l.app, l.table, l.app.Home)}
}

func (l *lobby) Layout(f *ui.Frame) {
	duelview.Backdrop(f, 0.3)
	side := l.table.Current().Here
	if !l.inviting() {
		room := l.app.Header(f, shell.Header{Title: "Live match", Back: l.app.Home})
		f.Buttons(duelview.Banner{Side: side, Message: l.message()}.Layout(f, room, 1), l.buttons()...)
		return
	}
	size := ui.Pick(f, geom.Pt(880, 400), geom.Pt(760, 300), geom.Pt(420, 640))
	room := l.app.Header(f, shell.Header{Title: "Your invitation", Back: l.app.Home})
	room = f.Panel(room.Limit(size.X, size.Y), stage.TribeOf(side).Palette.Main)
	room = l.invitation.LayoutCode(f, room)
	f.Buttons(room.CutBottom(ui.ButtonHeight, ui.Gap), l.buttons()...)
	l.invitation.LayoutLink(f, room.CutBottom(ui.SheetButtonHeight, ui.Gap), "invitation")
	rules := f.Bold(ui.LeadText).In(f.Theme.Accent)
	f.Text(room.CutTop(rules.Size*1.5, 0), duelview.RulesName(l.table.Terms.Rules), rules)
	f.Text(room, l.message()+l.invitation.Advice(), f.Regular(ui.BodyText).Top())
}

// RemoveButton returns the button that forgets a table, and then leads on.
func RemoveButton(a *app.App, table *courier.Table, then func()) ui.Control {
	const detail = "This device can no longer play there, and your friend is not told. What has been played stays in the Library."
	return ui.Control{ID: "remove", Label: "Remove", Press: func() {
		a.Confirm("Remove it?", detail, "Remove", func() {
			table.Forget()
			then()
		})
	}}
}

// seatButton returns the button that offers the link by which the player goes on elsewhere.
func seatButton(a *app.App, table *courier.Table) ui.Control {
	const about = "Open this seat link on your other device. Keep it to yourself: whoever has it can play in your place."
	return ui.Control{ID: "seat", Label: "Go on at another device", Press: func() {
		poster := share.NewPoster(a.Shell, table.SeatLink())
		a.Open(ui.Still(func(f *ui.Frame) {
			size := ui.Pick(f, geom.Pt(760, 320), geom.Pt(640, 250), geom.Pt(380, 520))
			room := poster.LayoutCode(f, a.Sheet(f, "Another device", size.X, size.Y))
			poster.LayoutLink(f, room.CutBottom(ui.SheetButtonHeight, ui.Gap), "seat")
			f.Text(room, about+poster.Advice(), f.Regular(ui.BodyText))
		}))
	}}
}
