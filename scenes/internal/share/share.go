// Package share offers the links by which a match or a team leaves this device.
package share

import (
	"cmp"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// Address returns the best address that is known for the game. With none a
// link is only a fragment, which "Paste a link" opens all the same.
func Address(sh *shell.Shell) string { return cmp.Or(sh.SiteURL, sh.Address()) }

// MayNeedPasting reports whether links lead elsewhere than to this copy of the game: to
// nowhere, or perhaps to a page that frames it, and passes no link on to its frame.
func MayNeedPasting(sh *shell.Shell) bool { return sh.Address() == "" }

// Bookmark has a reload open a link, for as long as the present screen is shown.
func Bookmark(sh *shell.Shell, link record.Link) { sh.Bookmark(strings.TrimPrefix(link.At(""), "#")) }

// An offer is a link, and what it is good for.
type offer struct {
	key, about string
	link       record.Link
}

func challengeOffer(rules duel.Rules, team roster.Team, teamName string) offer {
	return offer{
		key: "challenge", link: play.Challenge(rules, team),
		about: "Dare a friend to build a team that beats " + teamName + ", with the computer leading it.",
	}
}

// OpenChallenge offers a challenge with a team.
func OpenChallenge(sh *shell.Shell, team roster.Team) {
	openOffers(sh, challengeOffer(duel.Advanced.Rules(), team, "this one"))
}

// Button returns the button that offers a match's replay, and a challenge with the player's team or else the winner's.
func Button(sh *shell.Shell, game *play.Game) ui.Control {
	return ui.Control{ID: "share", Label: "Share", Press: func() { openMatch(sh, game) }}
}

// LastTurnButton returns the button that offers the link which ends a match for the friend.
func LastTurnButton(sh *shell.Shell, game *play.Game) ui.Control {
	last := offer{
		key: "turn", link: record.Link{Purpose: record.Turn, Record: game.Record},
		about: "This link plays the last turn in your friend's copy of the match.",
	}
	return ui.Control{ID: "last-turn", Label: "Send the last link", Press: func() { openOffers(sh, last) }}
}

func openMatch(sh *shell.Shell, game *play.Game) {
	replay := offer{
		key: "replay", link: record.Link{Purpose: record.Replay, Record: game.Record},
		about: "Anyone can watch this match, and play on from any round.",
	}
	if game.Record.Scenario != nil || game.Record.Rules.HasPowers() { // nobody can build a team to meet its own
		openOffers(sh, replay)
		return
	}
	teams, _ := game.Record.Teams()
	match, _ := game.Record.Replay(nil) // it is valid, having been played or watched
	side, _ := match.Winner()
	if game.Alone(side.Rival()) {
		side = side.Rival()
	}
	openOffers(sh, replay, challengeOffer(game.Record.Rules, teams[side], duelview.TribeName(side)+"'s"))
}

func openOffers(sh *shell.Shell, offers ...offer) {
	rows := make([]LinkRow, len(offers))
	for i, o := range offers {
		rows[i] = LinkRow{Noun: o.key, Link: o.link.At(Address(sh))}
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		var blocks []ui.Block
		for i, o := range offers {
			blocks = append(blocks, ui.Stack(ui.Gap, f.TextBlock(o.about, f.Regular(ui.ItemText)), rows[i].Block(f, sh)))
		}
		if MayNeedPasting(sh) {
			const note = "If a link does not open for your friend, Paste a link in the Library will."
			blocks = append(blocks, f.TextBlock(note, f.Muted(ui.CaptionText)))
		}
		sh.SheetOf(f, "Share", shell.MediumSheet, blocks...)
	}))
}
