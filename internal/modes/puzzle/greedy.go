package puzzle

import (
	"math"
	"slices"

	"tournament-duel/duel"
)

// A measure scores the preview of a duel for one side.
type measure func(duel.Outcome, duel.Side) int

// bestTrade is the greedy player's measure: a defeat outweighs any damage. The
// leaders judge alike today, but they may change and this may not.
func bestTrade(o duel.Outcome, side duel.Side) int {
	lead := o.Damage[side] - o.Damage[side.Rival()]
	switch {
	case o.Fallen == 0:
		return lead
	case o.Fallen.Side() == side:
		return lead - duel.Budget
	default:
		return lead + duel.Budget
	}
}

// hardestBlow is the measure of a player who does not look at what comes back.
func hardestBlow(o duel.Outcome, side duel.Side) int { return o.Damage[side] }

// appeal scores a choice by the coming duel alone. A call is scored against its worst answer.
func (score measure) appeal(m *duel.Match, c duel.Choice) int {
	next := m.Next()
	switch next.Phase {
	case duel.Upgrading:
		return score(m.PreviewUpgrade(next.Fighter, next.Opponent, c.Stat()), next.Side)
	case duel.Answering:
		return score(m.Preview(c.Fighters()[0], next.Opponent), next.Side)
	}
	worst := math.MaxInt
	for _, answer := range next.Side.Rival().Fighters() {
		if m.Fresh(answer) {
			worst = min(worst, score(m.Preview(c.Fighters()[0], answer), next.Side))
		}
	}
	return worst
}

// ranked returns the legal choices, the most appealing first.
func (score measure) ranked(m *duel.Match) []duel.Choice {
	choices := m.AppendChoices(make([]duel.Choice, 0, maxChoices))
	slices.SortStableFunc(choices, func(a, b duel.Choice) int { return score.appeal(m, b) - score.appeal(m, a) })
	return choices
}

// favourite returns the first of [measure.ranked], without the cost of sorting.
func (score measure) favourite(m *duel.Match) (best duel.Choice) {
	highest := math.MinInt
	for _, c := range m.AppendChoices(make([]duel.Choice, 0, maxChoices)) {
		if appeal := score.appeal(m, c); appeal > highest {
			best, highest = c, appeal
		}
	}
	return best
}

// prefersAnother reports whether another choice appeals more than c does.
func (score measure) prefersAnother(m *duel.Match, c duel.Choice) bool {
	return score.appeal(m, c) < score.appeal(m, score.favourite(m))
}

// greedy returns the choice with the best preview.
func greedy(m *duel.Match) duel.Choice { return measure(bestTrade).favourite(m) }
