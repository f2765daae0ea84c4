package friend

import (
	"fmt"

	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A lobby is a table at which nobody can play: its seat is not stored, its invitation is out, it is being fetched, or it has been stopped.
type lobby struct {
	app   *app.App
	saved *library.SavedTable
	code  share.Code
	// seatLink is set if the seat could not be stored.
	seatLink string
	// said is the last message that a screen reader has had.
	said string
}

func showLobby(a *app.App, saved *library.SavedTable) {
	l := &lobby{app: a, saved: saved}
	if a.Tables.Unstored(saved) {
		l.seatLink = saved.Value.SpareSeatLink(share.Address(a.Shell))
	}
	a.Show(l)
	a.BookmarkSave(saved.Key)
	if saved.Value.Friend() != "" {
		return
	}
	l.code = share.NewCode(a.Shell, saved.Value.Link())
	if l.seatLink == "" { // a phone may reload the page while its player sends the link
		share.Bookmark(a.Shell, saved.Value.Link())
	}
}

func (l *lobby) status() online.Status { return l.saved.Value.Status(l.app.Now()) }

func (l *lobby) Update(float64) {
	table := &l.saved.Value
	if l.seatLink != "" && !l.app.Tables.Unstored(l.saved) {
		openTable(l.app, l.saved)
	} else if canPlay(l.app, l.saved) {
		openTable(l.app, l.saved)
		l.app.Notify(fmt.Sprintf("You play %s, and lead %s.", friendName(l.app, table), stage.TribeOf(table.Current().Here).Name))
	} else if message := l.message(); message != l.said {
		l.said = message
		l.app.Announce(paint.Plain(message))
	}
}

func (l *lobby) connecting() bool {
	return l.status() != online.Stopped && l.status() != online.Invited && l.app.Tables.Connecting(l.saved)
}

func (l *lobby) message() string {
	switch a := l.app; {
	case l.seatLink != "":
		return "This device cannot store your seat. Keep this link for yourself: it is your only way back into the match."
	case l.connecting():
		return fmt.Sprintf("Connecting to %s…", a.Relay.Name())
	case l.status() == online.Invited && a.Tables.RelayWorks():
		return "Send this link to one friend. The match begins when they accept. You may leave meanwhile: the title will say when it is your turn."
	case l.status() == online.Invited && a.Relay == nil:
		return "Send this link to one friend. They accept, move, and send you a link back."
	}
	return describe(l.app, l.saved).sentence
}

func (l *lobby) Layout(f *ui.Frame) {
	a := l.app
	duelview.Backdrop(f, 0.3)
	if l.seatLink == "" && l.status() == online.Invited {
		l.layoutInvitation(f)
		return
	}
	room := a.Header(f, shell.Header{Title: "Play a friend", Back: a.Home})
	banner := duelview.Banner{Side: l.saved.Value.Current().Here, Message: l.message()}
	switch {
	case l.seatLink != "":
		kept := ui.Control{ID: "kept", Label: "I have kept it", Deliberate: true, Press: func() { a.Tables.SeatLinkGiven(l.saved) }}
		banner.Layout(f, room, ui.Stack(ui.Gap, share.LinkRow{Noun: "seat", Link: l.seatLink}.Block(f, a.Shell), f.ButtonRow(kept)))
	case l.status() == online.Incomplete && !l.connecting():
		banner.Layout(f, room, f.ButtonRow(waitingButtons(a, l.saved)...))
	default:
		banner.Layout(f, room, f.ButtonRow(removeButton(a, l.saved, a.Home)))
	}
}

func (l *lobby) layoutInvitation(f *ui.Frame) {
	const mostWidth = 820
	a, table := l.app, &l.saved.Value
	room := a.Header(f, shell.Header{Title: "Your invitation", Back: a.Home})
	invitation := share.LinkRow{Noun: "invitation", Link: table.Link().At(share.Address(a.Shell))}
	words := ui.Stack(ui.WideGap,
		ui.Stack(ui.TightGap,
			f.TextBlock(duelview.RulesName(table.Terms.Rules), f.Bold(ui.LeadText).In(f.Theme.Accent)),
			f.TextBlock(l.message()+pasteAdvice(a), f.Regular(ui.BodyText)),
		),
		ui.Stack(ui.Gap, invitation.Block(f, a.Shell), f.ButtonRow(append(waitingButtons(a, l.saved), removeButton(a, l.saved, a.Home))...)),
	)
	band := stage.TribeOf(table.Current().Here).Palette.Main
	f.PanelBlock(band, l.code.With(f, words)).Center(room.Limit(mostWidth, room.H))
}

// removeButton returns the button that deletes a table's current match, and then leads on.
func removeButton(a *app.App, saved *library.SavedTable, then func()) ui.Control {
	const detail = "This match is deleted from this device, and your friend is not told. Earlier matches stay in the Library."
	return ui.Control{ID: "remove", Label: "Remove", Press: func() {
		a.Confirm("Remove it?", detail, "Remove", func() {
			a.Tables.Delete(saved.Key, saved.Value.Current().Number)
			then()
		})
	}}
}
