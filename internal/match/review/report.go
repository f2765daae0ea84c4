// Package review looks back over a match: how the chances of winning moved,
// where they turned, and what would have been better. docs/playing/review.md gives the method.
package review

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// A Report is a match as it went for one side. Every chance in it is that side's.
type Report struct {
	Side duel.Side
	// ComputerLed is whether the record names a computer leader for Side.
	ComputerLed bool
	Tally       Tally
	// Drafted is whether the teams came from a draft. WorstPick is then the
	// side's costliest pick, or nil if no other looks much better.
	Drafted   bool
	WorstPick *TurningPoint
	// Chances holds one for the start of each round, and then one for where the
	// record ends. It is empty if the match has not begun.
	Chances []Chance
	Course  Course
	// TurningPoints are up to three, in the order in which they happened.
	TurningPoints []TurningPoint
	// Luck and Pattern are nil if no secret order was played.
	Luck    *Luck
	Pattern *Pattern
}

// Costliest returns the worst pick or choice that the side's own leader made, or nil if none was found.
func (r *Report) Costliest() *TurningPoint {
	var worst *TurningPoint
	if r.WorstPick != nil && r.WorstPick.ChosenBy(r.Side) {
		worst = r.WorstPick
	}
	for i, p := range r.TurningPoints {
		if p.ChosenBy(r.Side) && (worst == nil || p.swing() >= worst.swing()) {
			worst = &r.TurningPoints[i]
		}
	}
	return worst
}

// A Tally counts a side's picks, and those of its choices that had more than one option.
type Tally struct {
	// Own were made by the side's leader, and Delegated by the computer on that person's behalf.
	Own, Delegated int
}

func (t *Tally) count(delegated bool) {
	if delegated {
		t.Delegated++
	} else {
		t.Own++
	}
}

// A Moment is a place in a record: an index into its Picks if Draft, and otherwise into its Choices.
type Moment struct {
	Draft bool
	Index int
}

// Rewind returns a record as it was just before the moment.
func (m Moment) Rewind(r record.Record) record.Record {
	if !m.Draft {
		return r.Before(m.Index)
	}
	r = r.Before(0)
	r.Picks = r.Picks[:m.Index]
	return r
}

// A Chance is how likely a side is to win.
type Chance struct {
	// Value is from 0 to 1.
	Value float64
	// Exact marks the value under best play by both sides. Any other is an estimate.
	Exact bool
}

// A TurningPoint is a pick, a choice, or a round's pairings, that moved the chances most.
type TurningPoint struct {
	// Round is zero for a pick.
	Round int
	// At is where to try again from.
	At Moment
	// Luck marks the pairings that two secret orders made. Neither order was a mistake.
	Luck bool
	// Side is the one that chose or, for luck, the one that it went against.
	Side duel.Side
	// Delegated is whether the computer chose on behalf of the person who led Side.
	Delegated bool
	// Better is what the side should have chosen. It is zero for luck, and for a pick.
	Better duel.Choice
	// ForcesWin is whether Better is proven to win for Side.
	ForcesWin bool
	// After is the chance that followed. Before is the one that Better would
	// have kept or, for luck, the one over all pairings.
	Before, After Chance
	Reason        Reason
}

// ChosenBy reports whether a side's own leader made the choice.
func (p TurningPoint) ChosenBy(side duel.Side) bool { return !p.Luck && !p.Delegated && p.Side == side }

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
