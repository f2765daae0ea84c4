package duelview

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
)

// narrate puts an event into a sentence, or returns nothing for one that another covers.
func narrate(b *play.Board, event duel.Event) string {
	switch e := event.(type) {
	case duel.RoundBegan:
		return fmt.Sprintf("Round %d begins.", e.Round)
	case duel.Called:
		return FighterName(b, e.Fighter.ID) + " steps up and calls for a rival."
	case duel.Upgraded:
		return fmt.Sprintf("%s buys %s%s.", FighterName(b, e.Fighter.ID), StatIcon(e.Stat), Signed(b.Rules.UpgradePoints()))
	case duel.Triggered:
		return triggerWords(b, e)
	case duel.DuelEnded:
		return narrateDuel(b, e)
	case duel.RestBegan:
		if len(e.Fighters) > 0 && !b.Rules.HasUpgrades() {
			return "With nobody to face, " + Plural(len(e.Fighters), "fighter") + " sat out."
		}
	case duel.Updated:
		if !e.Fighter.Defeated() {
			return FighterName(b, e.Fighter.ID) + " " + causeWords(e) + ": " + strings.ReplaceAll(ChangeWords(e.Change), " ", "\u00a0")
		}
	case duel.MatchEnded:
		return TribeName(e.Winner) + " wins the match."
	}
	return ""
}

func narrateDuel(b *play.Board, e duel.DuelEnded) string {
	o := e.Outcome
	blows := hitWords(b, e.Fighters[o.First].ID, e.Fighters[o.First.Rival()].ID, o.Damage[o.First])
	if counter := o.Damage[o.First.Rival()]; counter > 0 {
		blows += fmt.Sprintf(" and takes %d", counter)
	}
	if o.Fallen != 0 {
		return blows + ". " + FighterName(b, o.Fallen) + " falls!"
	}
	if winner, ok := o.Winner(); ok {
		return blows + ". " + FighterName(b, e.Fighters[winner].ID) + " hit harder."
	}
	return blows + ". A tie."
}

func hitWords(b *play.Board, attacker, target duel.FighterID, damage int) string {
	return fmt.Sprintf("%s hits %s for %d", FighterName(b, attacker), FighterName(b, target), damage)
}

func causeWords(e duel.Updated) string {
	words := map[duel.Cause]string{
		duel.Fatigue: "tires", duel.Rest: "rests", duel.WinStreak: "has won three in a row", duel.LossStreak: "has lost three in a row",
	}[e.Cause]
	if e.DefeatedOpponent {
		words += " and has felled a rival"
	}
	return words
}
