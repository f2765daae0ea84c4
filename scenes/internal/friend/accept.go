package friend

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// FollowLive opens an invitation or a seat link. A device has one seat at a table, and either link leads back to that.
func FollowLive(a *app.App, link record.Link) error {
	sent, err := online.ReadLink(link)
	if err != nil {
		return err
	}
	if a.Network == nil {
		a.Alert(NoRelay)
		return nil
	}
	held := a.Courier.Find(sent.ID())
	if held != nil && held.Taken && link.Purpose == record.Seat {
		held.Forget()
		held = nil
	}
	switch {
	case held == nil && link.Purpose == record.Invite:
		greetGuest(a, sent.Invitation)
	case held == nil:
		OpenTable(a, a.Courier.Add(sent))
	case link.Purpose == record.Seat && !slices.Equal(held.Seed, sent.Seed):
		return errors.New("this device has the other seat of that match")
	default:
		OpenTable(a, held)
		if held.Friend() == "" && link.Purpose == record.Invite {
			a.Notify("This invitation is your own, for a friend to open.")
		}
	}
	return nil
}

// greetGuest says who invites the player, and to what. Nothing is stored or contacted until they accept.
func greetGuest(a *app.App, invitation online.Invitation) {
	rules := invitation.Terms.Rules
	host := duelview.InColorOf(duel.Team1, duelview.PlayerName(a.Shell, invitation.Host))
	text := host + " invites you to a live match of Tournament Duel: " + duelview.RulesName(rules) + "."
	if isNewTo(a, rules) {
		text += "\n" + inBrief(rules)
	}
	name := newNameField(a)
	accept := func(name string) { OpenTable(a, a.Courier.Add(invitation.Accept(a.Network.Crypto, name))) }

	a.Show(ui.Still(func(f *ui.Frame) {
		const formHeight = 186
		size := ui.Pick(f, geom.Pt(900, 400), geom.Pt(820, 290), geom.Pt(440, 640))
		duelview.Backdrop(f, 0)
		room := a.Header(f, shell.Header{Title: "An invitation", Back: a.Home})
		room = f.Panel(room.Limit(size.X, size.Y), stage.TribeOf(duel.Team1).Palette.Main)
		var greeting geom.Rect
		if f.Form == ui.Tall {
			greeting = room.CutTop(room.H-formHeight, ui.Gap)
		} else {
			greeting = room.CutLeft(room.W/2-10, ui.Pick(f, 36.0, 16, 0))
		}
		rulesRow := greeting.CutBottom(ui.ButtonHeight, ui.Gap)
		style := f.Regular(ui.StoryText)
		words := greeting.CutBottom(min(f.TextHeight(text, style, greeting.W), greeting.H), ui.Gap)
		paintRivals(f, greeting)
		f.Text(words, text, style)
		f.Buttons(rulesRow, rulesButton(a, invitation.Terms))
		name.layout(f, room, ui.Control{ID: "accept", Label: "Accept"}, accept)
	}))
	a.Announce(paint.Plain(text))
	share.Bookmark(a.Shell, invitation.Link())
}

// paintRivals stands a fighter of each tribe in whatever room the words have left, if that is enough.
func paintRivals(f *ui.Frame, room geom.Rect) {
	const leastHeight = 60
	if room.H < leastHeight {
		return
	}
	room = room.Limit(2*room.H, room.H)
	for side, team := range duelview.PosterTeams() {
		stage.Niche(f.Canvas, room.Column(side, 2, ui.Gap), &team[0], stage.Idling(f.Ambient()+float64(side)), f.Ambient())
	}
}
