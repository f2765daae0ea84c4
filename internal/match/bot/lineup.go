package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// cueWorth scores an order by the powers that it turns on, whatever the rival's is.
func cueWorth(m *duel.Match, order duel.Choice) int {
	worth := 0
	for _, cue := range m.AppendCues(make([]duel.Cue, 0, duel.TeamSize), order.Fighters()) {
		if cue.NeedsWin {
			worth += cue.Power.Amount
		} else {
			worth += 2 * cue.Power.Amount
		}
	}
	return worth
}

// LineUp returns the one of some orders that turns on most. Of equals it takes
// the one that leaves most of a usual order in place.
func LineUp(m *duel.Match, orders []duel.Choice, usual duel.Choice) duel.Choice {
	return nearestBest(orders, usual, func(order duel.Choice) int { return cueWorth(m, order) })
}

// warriorOrder is the warrior's way with powers: it keeps to its usual order as far as they allow.
func warriorOrder(m *duel.Match, usual duel.Choice) duel.Choice {
	return LineUp(m, m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices)), usual)
}

// squander is the novice's mistake under Masks: it is [LineUp] for the order that turns on least.
func squander(m *duel.Match, usual duel.Choice) duel.Choice {
	return nearestBest(m.AppendChoices(nil), usual, func(order duel.Choice) int { return -cueWorth(m, order) })
}

// nearestBest returns, of the orders that are worth most, the one that leaves most of a usual order in place.
func nearestBest(orders []duel.Choice, usual duel.Choice, worth func(duel.Choice) int) duel.Choice {
	return maxBy(orders, func(order duel.Choice) int {
		inPlace := 0
		for place, id := range order.Fighters() {
			if id == usual.Fighters()[place] {
				inPlace++
			}
		}
		return worth(order)*(duel.TeamSize+1) + inPlace
	})
}

// quickOrder shuffles, and with powers keeps whichever of a few shuffles turns on most.
func quickOrder(m *duel.Match, rng *rand.Rand) duel.Choice {
	if !m.Rules().HasPowers() {
		return shuffle(m, rng)
	}
	var shuffles [4]duel.Choice
	for i := range shuffles {
		shuffles[i] = shuffle(m, rng)
	}
	return maxBy(shuffles[:], func(order duel.Choice) int { return cueWorth(m, order) })
}
