package review

import (
	"fmt"
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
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

// habitSentence says how predictable a side's orders were.
func habitSentence(sightings []bot.Sighting) string {
	var best evidence
	orders := 0
	for _, sighting := range sightings {
		e := weigh(sighting)
		orders = max(orders, e.orders)
		if e.logOdds > best.logOdds {
			best = e
		}
	}
	switch {
	case best.logOdds >= math.Log(convincing):
		return fmt.Sprintf("You were predictable: %d of %d orders fit a leader who %s.", best.fits, best.orders, best.habit)
	case orders < fewestOrders:
		return "You gave too few orders to tell how predictable you are."
	}
	return fmt.Sprintf("You were hard to predict: no habit fits your %d orders much better than chance.", orders)
}

// evidence is how well one habit explains a side's orders.
type evidence struct {
	habit        string
	fits, orders int
	// logOdds compares a player who mostly follows the habit with one who always shuffles.
	logOdds float64
}

func weigh(s bot.Sighting) evidence {
	e, possible := evidence{habit: s.Habit}, 1.0
	for fighters := 2; fighters <= duel.TeamSize; fighters++ { // a lone fighter has only one order
		fits, misses := s.Fits[fighters], s.Misses[fighters]
		possible *= float64(fighters)
		e.fits, e.orders = e.fits+fits, e.orders+fits+misses
		e.logOdds += float64(fits)*math.Log(loyalty*possible+1-loyalty) + float64(misses)*math.Log(1-loyalty)
	}
	return e
}
