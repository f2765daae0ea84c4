package bot

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

const (
	// convincing is the odds against chance at which a run of orders counts as
	// a pattern. Two orders of a full team reach it.
	convincing = 500
	// maxOdds keeps long runs from overflowing.
	maxOdds = 1 << 24
	// fullTrust is the trust at which the chief acts on a pattern every round.
	fullTrust = 4
)

// A reading is the evidence that one side's orders follow a habit.
//
// A pattern may be bait, shown only so that the reply to it can be countered.
// So the chief acts on one by chance, more often the longer it has held, and
// a baiter cannot tell in which round to spring the trap.
type reading struct {
	// odds is, for each habit, the odds against a shuffle having matched its
	// present run of orders.
	odds [HabitCount]int
	// runs counts the orders in each of those runs.
	runs [HabitCount]int
	// trust grows while a pattern holds, and drops further each time one breaks.
	trust, breaks int
}

// pattern returns the habit with the best evidence, and whether that is convincing.
func (r *reading) pattern() (Habit, bool) {
	odds := slices.Max(r.odds[:])
	return Habit(slices.Index(r.odds[:], odds)), odds >= convincing
}

// learn weighs the order that the side has just played.
func (r *reading) learn(order []duel.Fighter, past *history) {
	expected, found := r.pattern()
	possible := 1
	for n := range order {
		possible *= n + 1
	}
	for h := range HabitCount {
		if foreseen, ok := h.order(order, past); ok && slices.Equal(foreseen, ids(order)) {
			r.odds[h] = min(max(r.odds[h], 1)*possible, maxOdds)
			r.runs[h]++
		} else {
			r.odds[h] = 0
			r.runs[h] = 0
		}
	}
	switch {
	case found && r.odds[expected] > 0:
		r.trust++
	case found:
		r.breaks++
		r.trust = min(r.trust-fullTrust*r.breaks, 0)
	}
}

// outwit shuffles, unless the rival's order can be foreseen and trusted.
func (l *Leader) outwit(view *duel.View, rng *rand.Rand) (duel.Choice, Hunch) {
	rival := view.Side.Rival()
	reading := &l.memory.readings[rival]
	habit, found := reading.pattern()
	hunch := Hunch{Found: found, Habit: habit, Run: reading.runs[habit]}
	if !found || rng.IntN(fullTrust) > reading.trust {
		order := shuffle(&view.Match, rng)
		if duels := len(view.Standing(rival)); duels < len(order.Fighters()) {
			hunch.Resting = order.Fighters()[duels:]
		}
		return order, hunch
	}
	hunch.Expected, _ = habit.order(standing(&view.Match, rival), &l.memory.history)
	return Counter(view, duel.Order(hunch.Expected...)), hunch
}

// Counter returns the order for the view's side that does best if its rival's
// is the given one, which must be legal. It plays out one round for each order.
func Counter(view *duel.View, rivalOrder duel.Choice) duel.Choice {
	start := view.BeforeOrders()
	var orders [2]duel.Choice
	orders[view.Side.Rival()] = rivalOrder
	return maxBy(ordersOf(&start, view.Side), func(order duel.Choice) int {
		orders[view.Side] = order
		m := start
		playRound(&m, orders)
		return evaluate(&m, view.Side)
	})
}

// ordersOf returns a side's legal orders in a match where neither is locked.
func ordersOf(start *duel.Match, side duel.Side) []duel.Choice {
	m := *start
	if first := m.Next().Side; first != side {
		advance(&m, duel.Order(m.Standing(first)...))
	}
	return m.AppendChoices(nil)
}

// playRound plays a round with these orders, by side, in which everyone buys what does most for the coming duel.
func playRound(m *duel.Match, orders [2]duel.Choice) {
	for range orders {
		advance(m, orders[m.Next().Side])
	}
	for m.Next().Phase == duel.Upgrading {
		advance(m, bestBuy(m))
	}
}
