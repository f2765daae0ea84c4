package review

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	// fewestOrders is the least from which a player is called hard to predict.
	fewestOrders = 4
	// loyalty is how often a player who has a habit is taken to follow it.
	loyalty = 0.7
	// convincing is the odds against a shuffle at which a habit is named. A dozen
	// habits are tried, so a player who shuffles is accused under one time in twenty.
	convincing = 250
)

// A Pattern is how predictable a side's secret orders were.
type Pattern struct {
	// Found is whether a habit explains the orders far better than shuffling does.
	Found bool
	// Orders counts those that could be judged. If Found, Fits of them follow Habit.
	Orders, Fits int
	Habit        bot.Habit
}

// TooFewOrders reports whether finding no habit says nothing about the side.
func (p *Pattern) TooFewOrders() bool { return p.Orders < fewestOrders }

func findPattern(sightings []bot.Sighting) *Pattern {
	var best evidence
	orders := 0
	for _, sighting := range sightings {
		e := weigh(sighting)
		orders = max(orders, e.orders)
		if e.logOdds > best.logOdds {
			best = e
		}
	}
	if best.logOdds < math.Log(convincing) {
		return &Pattern{Orders: orders}
	}
	return &Pattern{Found: true, Orders: best.orders, Fits: best.fits, Habit: best.habit}
}

// evidence is how well one habit explains a side's orders.
type evidence struct {
	habit        bot.Habit
	fits, orders int
	// logOdds compares a player who mostly follows the habit with one who always shuffles.
	logOdds float64
}

func weigh(s bot.Sighting) evidence {
	e := evidence{habit: s.Habit}
	possible := 1.0
	for fighters := 2; fighters <= duel.TeamSize; fighters++ { // a lone fighter has only one order
		fits, misses := s.Fits[fighters], s.Misses[fighters]
		possible *= float64(fighters)
		e.fits += fits
		e.orders += fits + misses
		e.logOdds += float64(fits)*math.Log(loyalty*possible+1-loyalty) + float64(misses)*math.Log(1-loyalty)
	}
	return e
}
