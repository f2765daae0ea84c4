package duelview

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
)

// narrate puts the last event of a round so far into a sentence, or returns nothing for one that another covers.
func narrate(b *play.Board, sofar duel.Account) string {
	switch e := sofar[len(sofar)-1].(type) {
	case duel.RoundBegan:
		return fmt.Sprintf("Round %d begins.", e.Round)
	case duel.Called:
		return FighterName(b, e.Fighter.ID) + " steps up and calls for a rival."
	case duel.Upgraded:
		return fmt.Sprintf("%s buys %s%s.", FighterName(b, e.Fighter.ID), StatIcon(e.Stat), Signed(b.Rules.UpgradePoints()))
	case duel.Triggered:
		return triggerWords(b, e)
	case duel.Summed:
		return explain.Blow(e, namesOn(b))
	case duel.DuelEnded:
		duels := sofar.Duels()
		return narrateDuel(b, duels[len(duels)-1].Summary())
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

// narrateDuel says what a duel cost its fighters and, where streaks make that matter, who won it.
func narrateDuel(b *play.Board, d duel.Summary) string {
	words := explain.Results(d.Fighters, d.Fates, namesOn(b))
	switch winner, decided := d.Outcome.Winner(); {
	case d.Outcome.Fallen != 0, !b.Rules.HasUpgrades():
		return words
	case decided:
		return words + " " + FighterName(b, d.Fighters[winner].ID) + " hit harder."
	default:
		return words + " A tie."
	}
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
