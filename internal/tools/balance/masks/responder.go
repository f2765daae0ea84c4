package masks

import (
	"math"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

// A reply chooses an order against a rival who draws its own from a mix.
type reply func(view *duel.View, mix []bot.Odds) duel.Choice

// responder knows the chief's method, but not its random numbers. It has a chief of its own think
// in the rival's seat, and replies to that one's odds.
type responder struct {
	*bot.Leader
	reply reply
}

func responding(r reply) sim.Entrant {
	return func(seed uint64) sim.Player { return responder{bot.New(bot.Chief, seed), r} }
}

func (r responder) Choose(view *duel.View) duel.Choice {
	m, chief := view.BeforeOrders(), view.Side.Rival()
	if m.Next().Side != chief {
		check(m.Advance(duel.Order(m.Standing(view.Side)...))) // any order will do, since it is secret
	}
	chiefsView := m.View(chief)
	thought := r.Think(&chiefsView)
	thought.Step(math.MaxInt)
	return r.reply(view, thought.Odds())
}

// replyByPlayouts does not share the chief's estimate, and so can profit from its errors.
func replyByPlayouts(view *duel.View, mix []bot.Odds) duel.Choice {
	const playouts = 16 // for each pair of orders
	orders := view.AppendChoices(nil)
	wins := make([]int, len(orders))
	for i, order := range orders {
		for _, odds := range mix {
			var both [2]duel.Choice
			both[view.Side] = order
			both[view.Side.Rival()] = odds.Order
			after := view.BeforeOrders()
			for range both {
				check(after.Advance(both[after.Next().Side]))
			}
			for seed := range uint64(playouts) {
				if sim.PlayOut(after, rand.New(rand.NewPCG(seed, 0))) == view.Side {
					wins[i] += odds.Weight
				}
			}
		}
	}
	return orders[slices.Index(wins, slices.Max(wins))]
}
