// Package review looks back over a match: how the chances of winning moved,
// where they turned, and what would have been better. docs/review.md gives the method.
package review

import (
	"math"

	"tournament-duel/duel"
)

// A Report is a match as it went for one side. Every chance in it is that side's.
type Report struct {
	// Chances holds one for the start of each round, and then one for where the
	// record ends. It is empty if the match has not begun.
	Chances []Chance
	// TurningPoints are up to three, in the order in which they happened.
	TurningPoints []TurningPoint
	// Luck and Pattern are nil if no secret order was played.
	Luck    *Luck
	Pattern *Pattern
}

// A Chance is how likely a side is to win.
type Chance struct {
	// Value is from 0 to 1.
	Value float64
	// Exact marks the value under best play by both sides. Any other is an estimate.
	Exact bool
}

// A TurningPoint is a choice, or a round's pairings, that moved the chances most.
type TurningPoint struct {
	Round int
	// Index counts the record's choices before it, so it is where to try again from.
	Index int
	// Luck marks the pairings that two secret orders made. Neither order was a mistake.
	Luck bool
	// Side is the one that chose or, for luck, the one that it went against.
	Side duel.Side
	// Better is what the side should have chosen. It is zero for luck.
	Better duel.Choice
	// ForcesWin is whether Better is proven to win for Side.
	ForcesWin bool
	// After is the chance that followed. Before is the one that Better would
	// have kept or, for luck, the one over all pairings.
	Before, After Chance
	Reason        Reason
}

// swing returns how far the chances moved.
func (p TurningPoint) swing() float64 { return math.Abs(p.After.Value - p.Before.Value) }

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
func certain(winner duel.Side) Chance { return Chance{Value: 1, Exact: true}.seenBy(winner) }
