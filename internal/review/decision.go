package review

import (
	"slices"

	"tournament-duel/duel"
)

// A decision is a point at which a side had options worth comparing.
type decision struct {
	round *round
	index int
	side  duel.Side
	match duel.Match
	// Each option has an outcome.
	options  []duel.Choice
	outcomes []*rating
}

// asPlayed is the index of the option that was played.
const asPlayed = 0

// best returns the index of the option that leaves the chooser best off.
func (d *decision) best() int {
	best := asPlayed
	for option := range d.options {
		if d.worth(option) > d.worth(best) {
			best = option
		}
	}
	return best
}

func (d *decision) worth(option int) float64 { return d.outcomes[option].chance.seenBy(d.side).Value }

// regret returns the chance that the chooser gave away.
func (d *decision) regret() float64 { return d.worth(d.best()) - d.worth(asPlayed) }

// suspects returns the decisions that look worst.
func suspects(decisions []*decision, side duel.Side) []*decision {
	decisions = slices.DeleteFunc(decisions, func(d *decision) bool { return d.regret() == 0 })
	return largest(decisions, maxSuspects, (*decision).regret, func(d *decision) bool { return d.side == side })
}
