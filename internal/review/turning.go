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
	// errors is how many standard errors a move must exceed, not to be taken for noise.
	errors = 2.5
)

// best returns the index of the option that leaves the chooser best off.
func (d *decision) best() int {
	best := 0
	for option := range d.options {
		if d.worth(option) > d.worth(best) {
			best = option
		}
	}
	return best
}

func (d *decision) worth(option int) float64 { return d.outcomes[option].chance.seenBy(d.side).Value }

// regret returns the chance that the chooser gave away.
func (d *decision) regret() float64 { return d.worth(d.best()) - d.worth(0) }

// suspects returns the decisions that look worst.
func suspects(decisions []*decision, side duel.Side) []*decision {
	decisions = slices.DeleteFunc(decisions, func(d *decision) bool { return d.regret() == 0 })
	return largest(decisions, maxSuspects, (*decision).regret, func(d *decision) bool { return d.side == side })
}

// largest returns the n largest items. If any item is the player's own, the
// largest such is among them, since that is the one to learn from.
func largest[T any](items []*T, n int, size func(*T) float64, own func(*T) bool) []*T {
	slices.SortFunc(items, func(a, b *T) int { return cmp.Compare(size(b), size(a)) })
	if first := slices.IndexFunc(items, own); first >= n {
		items[n-1] = items[first]
	}
	return items[:min(n, len(items))]
}

func (a *Analysis) turningPoints() []TurningPoint {
	var found []*TurningPoint
	consider := func(p TurningPoint, before, after *rating) {
		p.Before, p.After, p.story.reader = before.chance.seenBy(a.side), after.chance.seenBy(a.side), a.side
		if p.swing() >= max(leastSwing, errors*math.Sqrt(before.variance+after.variance)) {
			found = append(found, &p)
		}
	}
	for _, r := range a.rounds {
		unlucky := duel.Team1
		if r.paired.chance.Value > r.fielded.chance.Value {
			unlucky = duel.Team2
		}
		consider(TurningPoint{Round: r.number, Index: r.index, Luck: true, Side: unlucky, story: story{round: r}}, r.fielded, r.paired)
	}
	for _, d := range a.decisions {
		p := TurningPoint{Round: d.round.number, Index: d.index, Side: d.side, Better: d.options[d.best()], story: story{round: d.round, decision: d}}
		consider(p, d.outcomes[d.best()], d.outcomes[0])
	}
	var points []TurningPoint
	for _, p := range largest(found, maxTurningPoints, (*TurningPoint).swing, func(p *TurningPoint) bool { return !p.Luck && p.Side == a.side }) {
		at := slices.IndexFunc(points, func(later TurningPoint) bool { return later.Index > p.Index })
		if at < 0 {
			at = len(points)
		}
		points = slices.Insert(points, at, *p)
	}
	return points
}
