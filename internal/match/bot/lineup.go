package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// placementScore scores an order by the powers that it turns on, whatever the rival's is.
func placementScore(m *duel.Match, order duel.Choice) int {
	score := 0
	for _, cue := range m.AppendCues(make([]duel.Cue, 0, duel.TeamSize), order.Fighters()) {
		if cue.NeedsWin {
			score += cue.Power.Amount
		} else {
			score += 2 * cue.Power.Amount
		}
	}
	return score
}

// bestLineUp returns the one of some orders that turns on most powers. Of equals it takes the one nearest to a usual order.
func bestLineUp(m *duel.Match, orders []duel.Choice, usual duel.Choice) duel.Choice {
	return nearestBest(orders, usual, func(order duel.Choice) int { return placementScore(m, order) })
}

// warriorOrder is [bestLineUp] among all the orders of the side to choose.
func warriorOrder(m *duel.Match, usual duel.Choice) duel.Choice {
	return bestLineUp(m, m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices)), usual)
}

// noviceOrder is the opposite of [warriorOrder]: it turns on fewest powers.
func noviceOrder(m *duel.Match, usual duel.Choice) duel.Choice {
	return nearestBest(m.AppendChoices(nil), usual, func(order duel.Choice) int { return -placementScore(m, order) })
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
	if !m.Rules().HasPowers() || len(m.Standing(m.Next().Side)) == 1 {
		return shuffle(m, rng)
	}
	var shuffles [4]duel.Choice
	for i := range shuffles {
		shuffles[i] = shuffle(m, rng)
	}
	return maxBy(shuffles[:], func(order duel.Choice) int { return placementScore(m, order) })
}
