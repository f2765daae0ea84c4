package review

import "tournament-duel/duel"

// A Chance is how likely a side is to win.
type Chance struct {
	// Value is from 0 to 1.
	Value float64
	// Certain marks a match that is over, or that a search has proved won or lost. Any other chance is an estimate.
	Certain bool
}

// doubt is the nearest that an estimate comes to certainty.
const doubt = 0.01

func estimate(value float64) Chance { return Chance{Value: min(max(value, doubt), 1-doubt)} }

// seenBy turns Team 1's chance into a side's, or back.
func (c Chance) seenBy(side duel.Side) Chance {
	if side == duel.Team2 {
		c.Value = 1 - c.Value
	}
	return c
}

// certain returns Team 1's chance when the winner is known.
func certain(winner duel.Side) Chance { return Chance{Value: 1, Certain: true}.seenBy(winner) }
