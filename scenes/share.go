package scenes

import (
	"cmp"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// linkText returns a link with the best address that is known. With none it
// is only a fragment, which "Paste a link" opens all the same.
func linkText(sh *shell.Shell, link record.Link) string { return link.At(siteAddress(sh)) }

func siteAddress(sh *shell.Shell) string {
	return cmp.Or(sh.SiteURL, sh.Address())
}

// linksMayNeedPasting reports whether links lead elsewhere than to this copy of the game: to
// nowhere, or perhaps to a page that frames it, and passes no link on to its frame.
func linksMayNeedPasting(sh *shell.Shell) bool { return sh.Address() == "" }

// layoutLink lays out a link as text to select, beside a button that sends it.
func layoutLink(f *ui.Frame, sh *shell.Shell, row geom.Rect, id, link string) {
	send := sh.SendButton("copy-"+id, func() string { return link })
	send.Box = row.CutRight(row.W*0.4, ui.Gap)
	send.Name = send.Label + " the " + id + " link"
	send.Look = ui.Primary
	send.Icon = "link"
	send.Default = true
	f.Add(ui.Control{ID: id, Role: ui.RoleField, Box: row, Name: "The " + id + " link", Entry: &ui.Entry{Text: link}})
	f.Add(send)
}

// An offer is a link, and what it is good for.
type offer struct{ id, about, link string }

func openOffers(sh *shell.Shell, offers ...offer) {
	const offerHeight = 116
	noteHeight := 0.0
	if linksMayNeedPasting(sh) {
		noteHeight = 40
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		room := sh.Sheet(f, "Share", ui.Pick(f, 560.0, 560, 400), offerHeight*float64(len(offers))+noteHeight)
		if noteHeight > 0 {
			f.Text(room.CutBottom(noteHeight, 0), "If a link does not open for your friend, Paste a link in the Library will.", ui.Regular(15).In(f.Theme.Muted))
		}
		for i, o := range offers {
			part := room.Row(i, len(offers), 10)
			row := part.CutBottom(48, 4)
			f.Text(part, o.about, ui.Regular(ui.Pick(f, 17.0, 15, 15)))
			layoutLink(f, sh, row, o.id, o.link)
		}
	}))
}

func challengeOffer(sh *shell.Shell, link record.Link, team string) offer {
	return offer{"challenge", "Dare a friend to build a team that beats " + team + ", with the computer leading it.", linkText(sh, link)}
}

// openShare offers a match's replay, and a challenge with the player's team or else the winner's.
func openShare(sh *shell.Shell, game *play.Game) {
	r := game.Record
	first := offer{"replay", "Anyone can watch this match, and play on from any round.", linkText(sh, record.Link{Purpose: record.Replay, Record: r})}
	if game.Remote != [2]bool{} {
		first.link = linkText(sh, record.Link{Purpose: record.Turn, Record: r})
	}
	squads, _ := r.Teams()
	match, _ := r.Replay(nil) // it is valid, having been played or watched
	side, _ := match.Winner()
	if game.Local(side.Rival()) && !game.Local(side) {
		side = side.Rival()
	}
	openOffers(sh, first, challengeOffer(sh, play.Challenge(r.Rules, squads[side]), tribeName(side)+"'s"))
}

// showWaiting gives the link to send, while a friend has the turn.
func (t *table) showWaiting() {
	side, link := t.session.Turn(), linkText(t.Shell, record.Link{Purpose: record.Turn, Record: t.session.Record})
	reply := "Then open the one that comes back."
	if linksMayNeedPasting(t.Shell) {
		reply = "You each open the other's with Paste a link."
	}
	t.show(ui.Still(func(f *ui.Frame) {
		backdrop(f, 0.6)
		room := bannerPanel(f, t.header(f, stage.TribeOf(side).Name+"'s turn"), side, 2,
			"Send this link to your friend, who leads "+tribeName(side)+". "+reply)
		layoutLink(f, t.Shell, room.Row(0, 2, ui.Gap), "turn", link)
		f.Buttons(room.Row(1, 2, ui.Gap), pasteButton(t.Shell))
	}))
}
