package gauntlet

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// How hard search thinks. These keep a run to about a tenth of a second.
const (
	// ordersPlayedOut is how many of a round's best forecasts it plays to the end of the fight, and playouts how often each.
	ordersPlayedOut = 5
	playouts        = 3
	// ordersSampled is how many orders it looks at in each round of an imagined fight.
	ordersSampled = 5
)

// search imagines whole fights, for its orders and for its purchases.
type search struct{ rng *rand.Rand }

func (p search) order(view *duel.View) duel.Choice {
	guesses := guessOrders(view)
	type candidate struct {
		order duel.Choice
		lead  float64
	}
	var candidates []candidate
	for _, order := range view.AppendChoices(nil) {
		c := candidate{order: order}
		for i := range guesses {
			c.lead += forecast(&guesses[i], order)
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.lead, a.lead) })
	luck := p.rng.Uint32()
	return best(candidates[:min(len(candidates), ordersPlayedOut)], func(c candidate) float64 {
		total := c.lead / float64(len(guesses))
		for i := range playouts * len(guesses) {
			after := guesses[i%len(guesses)]
			_ = after.Advance(c.order) // it is legal
			total += playOut(after, luck+uint32(i))
		}
		return total
	}).order
}

// guessOrders returns the match after each order that the rival can have given.
func guessOrders(view *duel.View) []duel.Match {
	shown, before := view.ShownOrder(), view.BeforeOrders()
	var guesses []duel.Match
	for _, order := range before.AppendChoices(nil) {
		if slices.Equal(order.Fighters()[:len(shown)], shown) {
			guess := before
			_ = guess.Advance(order) // it is legal
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// playOut imagines the rest of a fight, and returns its margin. The same luck gives the rivals and the player the same dice.
func playOut(m duel.Match, luck uint32) float64 {
	dice := rand.NewPCG(uint64(luck), 0)
	legal := make([]duel.Choice, 0, duel.MaxChoices)
	for m.Next().Phase != duel.Over {
		_ = m.Advance(gauntlet.RivalOrder(luck, &m)) // it is legal
		legal = m.AppendChoices(legal[:0])
		chosen, most := m, math.Inf(-1)
		for i := range min(len(legal), ordersSampled) {
			j := i + int(dice.Uint64()%uint64(len(legal)-i))
			legal[i], legal[j] = legal[j], legal[i]
			after := m
			_ = after.Advance(legal[i])
			if l := lead(&after); l > most {
				chosen, most = after, l
			}
		}
		m = chosen
	}
	return margin(&m)
}

// margin says how well a fight has ended: by the HP that the winner has left, and a good deal for winning.
func margin(m *duel.Match) float64 {
	const winWorth = 15
	winner, _ := m.Winner()
	worth := winWorth
	for _, id := range m.Standing(winner) {
		worth += m.Fighter(id).HP
	}
	if winner != gauntlet.PlayerSide {
		return -float64(worth)
	}
	return float64(worth)
}
