package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// A decision is a point at which a side had options worth comparing.
type decision struct {
	round *round
	// index is where to try again from: for a secret order, before either is given.
	index int
	// duel counts those that the round had fought by then.
	duel      int
	side      duel.Side
	delegated bool
	match     duel.Match
	// Each option has an outcome.
	options  []duel.Choice
	outcomes []*rating
}

// asPlayed is the index of the option that was played.
const asPlayed = 0

// best returns the index of the option that leaves the chooser best off. Of
// equals it takes the one with the best preview, whose merit is the easiest to see.
func (d *decision) best() int {
	best := asPlayed
	for option := range d.options {
		tied := best != asPlayed && d.worth(option) == d.worth(best)
		if d.worth(option) > d.worth(best) || tied && d.preview(option) > d.preview(best) {
			best = option
		}
	}
	return best
}

func (d *decision) worth(option int) float64 { return d.outcomes[option].chance.seenBy(d.side).Value }

// preview scores the duel that an option leads to. A secret order has none.
func (d *decision) preview(option int) int {
	if d.secret() {
		return 0
	}
	return bot.Worth(bot.Prospect(&d.match, d.options[option]), d.side)
}

func (d *decision) secret() bool { return d.match.Next().Phase == duel.Ordering }

// choiceIndex returns where the record holds what was played. The second order to be given follows the first.
func (d *decision) choiceIndex() int {
	if d.side != d.match.Next().Side {
		return d.index + 1
	}
	return d.index
}

// regret returns the chance that the chooser gave away.
func (d *decision) regret() float64 { return d.worth(d.best()) - d.worth(asPlayed) }

// suspects returns the decisions that look worst.
func (a *Analysis) suspects() []*decision {
	decisions := slices.DeleteFunc(a.decisions, func(d *decision) bool { return d.regret() == 0 })
	return largest(decisions, maxSuspects, (*decision).regret, func(d *decision) bool { return d.side == a.side && !d.delegated })
}
