package puzzle

import (
	"slices"

	"tournament-duel/duel"
)

// A judge rates the forecast of one round as a player might, from the match that it leads to. Higher looks better.
// The computer leaders' estimate is not used, so that tuning it changes no puzzle.
type judge func(after *duel.Match) int

// byTrade counts the fighters and then the HP that each side has left.
func byTrade(after *duel.Match) int { return strength(after, Player) - strength(after, Rivals) }

// byHarm looks only at the rivals.
func byHarm(after *duel.Match) int { return -strength(after, Rivals) }

func strength(m *duel.Match, side duel.Side) int {
	const fighterWorth = 1000 // more than any HP
	total := 0
	for _, id := range m.Standing(side) {
		total += fighterWorth + m.Fighter(id).HP
	}
	return total
}

func (j judge) rate(m *duel.Match, order duel.Choice) int {
	after := new(solver).after(*m, order)
	return j(&after)
}

// best returns the order whose forecast looks best.
func (j judge) best(m *duel.Match) duel.Choice {
	return slices.MaxFunc(m.AppendChoices(nil), func(a, b duel.Choice) int { return j.rate(m, a) - j.rate(m, b) })
}

// overlooks reports whether another order's forecast looks strictly better.
func (j judge) overlooks(m *duel.Match, order duel.Choice) bool {
	return j.rate(m, j.best(m)) > j.rate(m, order)
}

// BestForecast returns the first order that looks best after one round.
func (p Puzzle) BestForecast() duel.Choice {
	m := p.Match()
	return judge(byTrade).best(&m)
}
