package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// A Habit is a rule for choosing secret orders. The lower levels each follow
// one, and the chief looks for all of them in its rival.
type Habit int

// The habits. Those before HardestFirst work from the orders of past rounds.
const (
	Steady Habit = iota
	Reversing
	FirstToBack
	LastToFront
	Alternating
	Copying
	LeastHurtFirst
	HardestFirst
	HealthiestFirst
	WeakestFirst
	SturdiestFirst
	FastestFirst
	HabitCount
)

// ElderShufflesOneIn is how rarely the elder hides its habit behind a shuffle.
const ElderShufflesOneIn = 4

// order returns how the habit would order one side's standing fighters, and
// false if it needs more of the past than there is.
func (h Habit) order(standing []duel.Fighter, past *history) ([]duel.FighterID, bool) {
	if h < HardestFirst && len(h.model(standing[0].ID.Side(), past)) == 0 {
		return nil, false
	}
	return ids(slices.SortedFunc(slices.Values(standing), func(a, b duel.Fighter) int {
		return cmp.Or(cmp.Compare(h.rank(a, past), h.rank(b, past)), cmp.Compare(a.ID, b.ID))
	})), true
}

// model returns the past order that the habit works from, if it is one of those that do.
func (h Habit) model(side duel.Side, past *history) []duel.Fighter {
	switch h {
	case Alternating:
		return past.beforeLast[side]
	case Copying:
		return past.last[side.Rival()]
	default:
		return past.last[side]
	}
}

// rank is lower for a fighter that the habit sends out earlier.
func (h Habit) rank(f duel.Fighter, past *history) int {
	model := h.model(f.ID.Side(), past)
	place := slices.IndexFunc(model, func(old duel.Fighter) bool { return old.ID.Slot() == f.ID.Slot() })
	if place < 0 {
		place = len(model)
	}
	switch h {
	case Reversing:
		return -place
	case FirstToBack:
		return (place + len(model) - 1) % len(model)
	case LastToFront:
		return (place + 1) % len(model)
	case LeastHurtFirst:
		return model[place].HP - f.HP
	case HardestFirst:
		return -f.Attack
	case HealthiestFirst:
		return -f.HP
	case WeakestFirst:
		return f.HP
	case SturdiestFirst:
		return -f.Defense
	case FastestFirst:
		return -f.Speed
	default:
		return place
	}
}

// Habit returns the rule behind the leader's secret orders, and false if it follows none.
// With powers the warrior follows it only as far as they allow, and the elder not at all.
func (l *Leader) Habit() (Habit, bool) {
	habits := l.level.profile().habits
	if len(habits) == 0 {
		return 0, false
	}
	return habits[l.random(habitStream).IntN(len(habits))], true
}

func (l *Leader) followHabit(view *duel.View, rng *rand.Rand) duel.Choice {
	h, _ := l.Habit()
	order, ok := h.order(standing(&view.Match, view.Side), &l.memory.history)
	if !ok || l.level == Elder && rng.IntN(ElderShufflesOneIn) == 0 {
		return shuffle(&view.Match, rng)
	}
	return duel.Order(order...)
}

// orderOrShuffle returns the habit's order for the side to choose, or a shuffle if the habit has no past to go by.
func (h Habit) orderOrShuffle(m *duel.Match, past *history, rng *rand.Rand) duel.Choice {
	if order, ok := h.order(standing(m, m.Next().Side), past); ok {
		return duel.Order(order...)
	}
	return shuffle(m, rng)
}

func standing(m *duel.Match, side duel.Side) []duel.Fighter { return fighters(m, m.Standing(side)) }

func fighters(m *duel.Match, ids []duel.FighterID) []duel.Fighter {
	found := make([]duel.Fighter, len(ids))
	for i, id := range ids {
		found[i] = m.Fighter(id)
	}
	return found
}

func ids(fighters []duel.Fighter) []duel.FighterID {
	numbers := make([]duel.FighterID, len(fighters))
	for i, f := range fighters {
		numbers[i] = f.ID
	}
	return numbers
}
