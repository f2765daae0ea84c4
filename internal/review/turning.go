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

// turningPoints returns the largest swings, in the order in which they happened.
func (a *Analysis) turningPoints() []TurningPoint {
	var points []TurningPoint
	for _, r := range a.rounds {
		if a.swung(r.fielded, r.paired) {
			points = append(points, a.turnByLuck(r))
		}
	}
	for _, d := range a.decisions {
		if a.swung(d.outcomes[d.best()], d.outcomes[asPlayed]) {
			points = append(points, a.turnByChoice(d))
		}
	}
	ownChoice := func(p TurningPoint) bool { return !p.Luck && p.Side == a.side }
	points = largest(points, maxTurningPoints, TurningPoint.swing, ownChoice)
	slices.SortStableFunc(points, func(p, q TurningPoint) int { return cmp.Compare(p.Index, q.Index) })
	return points
}

// swung reports whether two ratings differ by enough to mention, and by more than noise.
func (a *Analysis) swung(before, after *rating) bool {
	noise := standardErrors * math.Sqrt(before.variance+after.variance)
	return math.Abs(a.chance(after).Value-a.chance(before).Value) >= max(leastSwing, noise)
}

func (a *Analysis) turnByLuck(r *round) TurningPoint {
	unlucky := duel.Team1
	if r.paired.chance.Value > r.fielded.chance.Value {
		unlucky = duel.Team2
	}
	return TurningPoint{
		Round:  r.number,
		Index:  r.index,
		Luck:   true,
		Side:   unlucky,
		Before: a.chance(r.fielded),
		After:  a.chance(r.paired),
		Reason: r.pairings(unlucky),
	}
}

func (a *Analysis) turnByChoice(d *decision) TurningPoint {
	best := d.best()
	return TurningPoint{
		Round:     d.round.number,
		Index:     d.index,
		Side:      d.side,
		Better:    d.options[best],
		ForcesWin: d.outcomes[best].chance == certain(d.side),
		Before:    a.chance(d.outcomes[best]),
		After:     a.chance(d.outcomes[asPlayed]),
		Reason:    d.reason(d.options[best]),
	}
}

// largest returns the n largest items. If any item is the player's own, the
// largest such is among them, since that is the one to learn from.
func largest[T any](items []T, n int, size func(T) float64, own func(T) bool) []T {
	slices.SortFunc(items, func(a, b T) int { return cmp.Compare(size(b), size(a)) })
	if first := slices.IndexFunc(items, own); first >= n {
		items[n-1] = items[first]
	}
	return items[:min(n, len(items))]
}
