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

// patternEvidence is the evidence that one side's orders follow a habit.
//
// A pattern may be bait, shown only so that the reply to it can be countered.
// So the chief acts on one by chance, more often the longer it has held, and
// a baiter cannot tell in which round to spring the trap.
type patternEvidence struct {
	// odds is, for each habit, the odds against a shuffle having matched its
	// present run of orders.
	odds [HabitCount]int
	// runs counts the orders in each of those runs.
	runs [HabitCount]int
	// trust grows while a pattern holds, and drops further each time one breaks.
	trust, breaks int
}

// pattern returns the habit with the best evidence, and whether that is convincing.
func (r *patternEvidence) pattern() (Habit, bool) {
	odds := slices.Max(r.odds[:])
	return Habit(slices.Index(r.odds[:], odds)), odds >= convincing
}

// learn weighs the order that the side has just played.
func (r *patternEvidence) learn(order []duel.Fighter, past *history) {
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

// A prediction is what the chief expects of its rival's coming order.
type prediction struct {
	Hunch
	// foreseen is the order that the pattern gives, if one is found.
	foreseen []duel.FighterID
	// confidence is the chance of acting on that, out of fullTrust.
	confidence int
}

func (l *Leader) predict(view *duel.View) prediction {
	rival := view.Side.Rival()
	evidence := &l.memory.evidence[rival]
	habit, found := evidence.pattern()
	s := prediction{Hunch: Hunch{Found: found, Habit: habit, Run: evidence.runs[habit]}}
	if found {
		s.foreseen, _ = habit.order(standing(&view.Match, rival), &l.memory.history)
		s.confidence = min(max(evidence.trust+1, 0), fullTrust)
	}
	return s
}

// decide draws lots for whether to act on the pattern, and returns a hunch that expects an order if so.
func (s prediction) decide(rng *rand.Rand) Hunch {
	hunch := s.Hunch
	if s.Found && rng.IntN(fullTrust) < s.confidence {
		hunch.Expected = s.foreseen
	}
	return hunch
}

// shuffleOrCounter shuffles, unless the rival's order can be foreseen and trusted.
func (l *Leader) shuffleOrCounter(view *duel.View, rng *rand.Rand) (duel.Choice, Hunch) {
	hunch := l.predict(view).decide(rng)
	if hunch.Expected != nil {
		return Counter(view, duel.Order(hunch.Expected...)), hunch
	}
	order := shuffle(&view.Match, rng)
	if duels := len(view.Standing(view.Side.Rival())); duels < len(order.Fighters()) {
		hunch.Resting = order.Fighters()[duels:]
	}
	return order, hunch
}

// Counter returns the order for the view's side that does best if its rival's
// is the given one, which must be legal. It plays out one round for each order.
func Counter(view *duel.View, rivalOrder duel.Choice) duel.Choice {
	table := newOrderTable(view, []duel.Choice{rivalOrder})
	table.fill()
	return table.bestAgainst(0)
}
