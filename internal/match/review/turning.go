package review

import (
	"cmp"
	"math"
	"slices"

	"tournament-duel/duel"
)

const (
	maxTurningPoints = 3
	// leastSwing is the smallest move in the chances that is worth a mention.
	leastSwing = 0.04
	// standardErrors is how many of them a move must exceed, not to be taken for noise.
	standardErrors = 2.5
)

// A turn is a turning point whose reason may still be in the making.
type turn struct {
	TurningPoint
	// These are set only for a call, an answer or an upgrade.
	decision        *decision
	instead, risked *tracer
}

// findTurns returns the largest swings, in the order in which they happened.
func (a *Analysis) findTurns() []turn {
	var turns []turn
	for _, r := range a.rounds {
		if swung(r.beforeLuck(), r.paired) {
			turns = append(turns, a.turnByLuck(r))
		}
	}
	for _, d := range a.decisions {
		if swung(d.outcomes[d.best()], d.outcomes[asPlayed]) {
			turns = append(turns, a.turnByChoice(d))
		}
	}
	turns = largest(turns, maxTurningPoints, turn.swing, func(t turn) bool { return t.ChosenBy(a.side) })
	slices.SortStableFunc(turns, func(t, u turn) int { return cmp.Compare(t.At.Index, u.At.Index) })
	return turns
}

// swung reports whether two ratings differ by enough to mention, and by more than noise.
func swung(before, after *rating) bool {
	noise := standardErrors * math.Sqrt(before.variance+after.variance)
	return math.Abs(after.chance.Value-before.chance.Value) >= max(leastSwing, noise)
}

func (a *Analysis) turnByLuck(r *round) turn {
	unlucky := duel.Team1
	if r.paired.chance.Value > r.beforeLuck().chance.Value {
		unlucky = duel.Team2
	}
	return turn{TurningPoint: TurningPoint{
		Round:  r.number,
		At:     Moment{Index: r.index},
		Luck:   true,
		Side:   unlucky,
		Before: a.chance(r.beforeLuck()),
		After:  a.chance(r.paired),
		Reason: r.pairings(unlucky),
	}}
}

func (a *Analysis) turnByChoice(d *decision) turn {
	best := d.best()
	t := turn{TurningPoint: TurningPoint{
		Round:     d.round.number,
		At:        Moment{Index: d.index},
		Side:      d.side,
		Delegated: d.delegated,
		Better:    d.options[best],
		ForcesWin: d.outcomes[best].chance == certain(d.side),
		Before:    a.chance(d.outcomes[best]),
		After:     a.chance(d.outcomes[asPlayed]),
	}}
	if d.secret() {
		t.Reason = d.wrongOrder(t.Better)
		return t
	}
	t.decision = d
	t.instead = newTracer(d.match, t.Better)
	t.risked = newTracer(d.match, d.options[asPlayed])
	return t
}

// withReason returns the turning point, once its lines have been traced.
func (t turn) withReason() TurningPoint {
	if t.decision != nil {
		t.Reason = t.decision.wrongChoice(t.instead, t.risked)
	}
	return t.TurningPoint
}

// largest returns the n largest items, except that half the places, rounded
// up, go first to the player's own, since those are the ones to learn from.
func largest[T any](items []T, n int, size func(T) float64, own func(T) bool) []T {
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(size(b), size(a)) })
	var favored, others []T
	for _, item := range items {
		if own(item) && len(favored) < (n+1)/2 {
			favored = append(favored, item)
		} else {
			others = append(others, item)
		}
	}
	return slices.Concat(favored, others)[:min(n, len(items))]
}
