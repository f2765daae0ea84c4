package review

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// A Duel is one that was fought, or could have been.
type Duel struct {
	duel.DuelEnded
	// Powers are those that fired in it, or because of it.
	Powers bot.PowerSet
}

// duelsIn returns the duels among the events of one choice.
func duelsIn(events []duel.Event) (duels []Duel) {
	var current Duel
	for _, event := range events {
		switch e := event.(type) {
		case duel.DuelBegan:
			current = Duel{}
		case duel.Triggered:
			current.Powers = current.Powers.With(e.Power.Kind)
			if current.Number > 0 { // it has ended
				duels[len(duels)-1] = current
			}
		case duel.DuelEnded:
			current.DuelEnded = e
			duels = append(duels, current)
		case duel.RestBegan: // what fires after that belongs to no duel
			return duels
		}
	}
	return duels
}
