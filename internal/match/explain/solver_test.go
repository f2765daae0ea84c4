package explain

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	proved   = "exact values checked by brute force"
	unproved = "exact values too large to check"
)

// A solver finds a side's chance of winning by a round, with no help from the searches that it checks.
type solver struct {
	side    duel.Side
	byRound int
	budget  int // positions left
}

// solves wants value to find a chance for a side by some round up to the last, unless that takes too long to tell.
func (a *audit) solves(chance float64, side duel.Side, first, last int, value func(*solver) float64) {
	a.Helper()
	s := solver{side: side, budget: 20_000}
	for s.byRound = first; s.byRound <= last; s.byRound++ {
		found := value(&s)
		switch {
		case s.budget < 0:
			a.seen[unproved]++
			return
		case math.Abs(found-chance) < 1e-9:
			a.seen[proved]++
			return
		}
	}
	a.want(false, "the exact value is right", chance, side, first, last)
}

func (s *solver) value(m duel.Match, choices ...duel.Choice) float64 {
	for _, choice := range choices {
		if err := m.Advance(choice); err != nil {
			panic(err)
		}
	}
	s.budget--
	winner, over := m.Winner()
	switch next := m.Next(); {
	case s.budget < 0, m.Round() > s.byRound, over && winner != s.side:
		return 0
	case over:
		return 1
	case next.Phase == duel.Ordering:
		side := largerSide(&m)
		return s.best(side, ordersOf(m, side), func(order duel.Choice) float64 { return s.shuffled(m, order) })
	default:
		// The choice with the best preview goes first, only to save time.
		view := m.View(next.Side)
		options, likely := m.AppendChoices(nil), bot.Quick(&view, nil)
		options[slices.Index(options, likely)] = options[0]
		options[0] = likely
		return s.best(next.Side, options, func(c duel.Choice) float64 { return s.value(m, c) })
	}
}

func (s *solver) best(chooser duel.Side, options []duel.Choice, value func(duel.Choice) float64) float64 {
	better, ideal := math.Min, 0.0
	if chooser == s.side {
		better, ideal = math.Max, 1
	}
	best := 1 - ideal
	for i := 0; i < len(options) && best != ideal && s.budget >= 0; i++ {
		best = better(best, value(options[i]))
	}
	return best
}

// shuffled returns the mean value of an order against each of the rival's.
func (s *solver) shuffled(m duel.Match, order duel.Choice) (mean float64) {
	side := order.Fighters()[0].Side()
	replies := ordersOf(m, side.Rival())
	for _, reply := range replies {
		both := [2]duel.Choice{reply, reply}
		both[side] = order
		mean += s.value(m, both[:]...) / float64(len(replies))
	}
	return mean
}

func largerSide(m *duel.Match) duel.Side {
	if len(m.Standing(duel.Team2)) > len(m.Standing(duel.Team1)) {
		return duel.Team2
	}
	return duel.Team1
}

func ordersOf(m duel.Match, side duel.Side) []duel.Choice {
	if side == duel.Team2 {
		_ = m.Advance(m.AppendChoices(nil)[0]) // any order of Team 1's, to be asked for Team 2's
	}
	return m.AppendChoices(nil)
}
