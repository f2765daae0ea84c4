package puzzle

import (
	"math"
	"slices"

	"tournament-duel/duel"
)

// A taste scores the preview of a duel for one side.
type taste func(duel.Outcome, duel.Side) int

// bestTrade is the greedy player's taste: a defeat outweighs any damage. The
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

// hardestBlow is the taste of a player who does not look at what comes back.
func hardestBlow(o duel.Outcome, side duel.Side) int { return o.Damage[side] }

// appeal scores a choice by the coming duel alone. A call is scored against its worst answer.
func (t taste) appeal(m *duel.Match, c duel.Choice) int {
	next := m.Next()
	switch next.Phase {
	case duel.Upgrading:
		return t(m.PreviewUpgrade(next.Fighter, next.Opponent, c.Stat()), next.Side)
	case duel.Answering:
		return t(m.Preview(c.Fighters()[0], next.Opponent), next.Side)
	}
	worst := math.MaxInt
	for _, answer := range next.Side.Rival().Fighters() {
		if m.Fresh(answer) {
			worst = min(worst, t(m.Preview(c.Fighters()[0], answer), next.Side))
		}
	}
	return worst
}

// ranked returns the legal choices, the most appealing first.
func (t taste) ranked(m *duel.Match) []duel.Choice {
	choices := m.AppendChoices(make([]duel.Choice, 0, maxChoices))
	slices.SortStableFunc(choices, func(a, b duel.Choice) int { return t.appeal(m, b) - t.appeal(m, a) })
	return choices
}

// favourite returns the first of [taste.ranked], without the cost of sorting.
func (t taste) favourite(m *duel.Match) (best duel.Choice) {
	highest := math.MinInt
	for _, c := range m.AppendChoices(make([]duel.Choice, 0, maxChoices)) {
		if appeal := t.appeal(m, c); appeal > highest {
			best, highest = c, appeal
		}
	}
	return best
}

// scorns reports whether another choice appeals more than c does.
func (t taste) scorns(m *duel.Match, c duel.Choice) bool {
	return t.appeal(m, c) < t.appeal(m, t.favourite(m))
}

// greedy returns the choice with the best preview.
func greedy(m *duel.Match) duel.Choice { return taste(bestTrade).favourite(m) }
