package duelview

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Narrate puts the last event of a round so far into a sentence, or returns nothing for one that another covers.
func Narrate(b *play.Board, sofar duel.Account) string {
	switch e := sofar[len(sofar)-1].(type) {
	case duel.RoundBegan:
		return fmt.Sprintf("Round %d begins.", e.Round)
	case duel.Called:
		return FighterName(b, e.Fighter.ID) + " steps up and calls for a rival."
	case duel.Upgraded:
		return fmt.Sprintf("%s buys %s.", FighterName(b, e.Fighter.ID), GainWords(e.Stat, b.Rules.UpgradePoints()))
	case duel.Triggered:
		return TriggerWords(b, e)
	case duel.Summed:
		return explain.Blow(e, NamesOn(b))
	case duel.DuelEnded:
		duels := sofar.Duels()
		return narrateDuel(b, duels[len(duels)-1].Summary())
	case duel.RestBegan:
		if len(e.Fighters) > 0 && !b.Rules.HasUpgrades() {
			return ui.Counted(len(e.Fighters), "With nobody to face, 1 fighter rested.", "With nobody to face, %d fighters rested.")
		}
	case duel.Updated:
		if !e.Fighter.Defeated() {
			return updateWords(b, e)
		}
	case duel.MatchEnded:
		return TribeName(e.Winner) + " wins the match."
	}
	return ""
}

// narrateDuel says what a duel cost its fighters and, where streaks make that matter, who won it.
func narrateDuel(b *play.Board, d duel.Summary) string {
	words := explain.Results(d.Fighters, d.Fates, NamesOn(b))
	switch winner, decided := d.Outcome.Winner(); {
	case !b.Rules.HasUpgrades(), decided && d.Fates[winner.Rival()].Falls: // where a fall says who won
		return words
	case decided:
		return words + " " + fmt.Sprintf("%s hit harder, so it wins this duel.", FighterName(b, d.Fighters[winner].ID))
	default:
		return words + " Both hit as hard, so it is a tie."
	}
}

// updateWords says why a fighter has an update, and what that changes.
func updateWords(b *play.Board, e duel.Updated) string {
	format := "%s tires"
	switch {
	case e.Cause == duel.Rest:
		format = "%s rests"
	case e.Cause == duel.WinStreak:
		format = "%s wins a third duel in a row"
	case e.Cause == duel.LossStreak:
		format = "%s loses a third duel in a row"
	case e.DefeatedOpponent:
		format = "%s fells its rival, so it keeps its attack and earns double"
	}
	words := fmt.Sprintf(format, FighterName(b, e.Fighter.ID)) + ": " + ChangeWords(e.Change) + "."
	if e.Cause == duel.Fatigue && max(e.Change.Defense, e.Change.Speed) > 0 {
		words += " No stat stays below 1."
	}
	return words
}

// FallenWords says who fell in the latest round, if anyone did.
func FallenWords(b *play.Board) string {
	var names []string
	for _, card := range b.Cards {
		if card.Defeated() && card.FellIn == b.Round && !card.Absent {
			names = append(names, FighterName(b, card.ID))
		}
	}
	switch last := len(names) - 1; last {
	case -1:
		return ""
	case 0:
		return fmt.Sprintf("%s has just fallen.", names[0])
	default:
		return fmt.Sprintf("%s and %s have just fallen.", strings.Join(names[:last], ", "), names[last])
	}
}
