package bot

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tournament-duel/duel"
)

// A habit is a rule for choosing secret orders. The lower levels each follow
// one, and the chief looks for all of them in its rival.
type habit int

const (
	steady habit = iota
	reversing
	firstToBack
	lastToFront
	alternating
	copying
	leastHurtFirst
	hardestFirst
	healthiestFirst
	weakestFirst
	sturdiestFirst
	fastestFirst
	habitCount
)

// elderShufflesOneIn is how rarely the elder hides its habit behind a shuffle.
const elderShufflesOneIn = 4

// String completes a sentence about a leader.
func (h habit) String() string {
	return [habitCount]string{
		steady:          "keeps the same order every round",
		reversing:       "reverses its order every round",
		firstToBack:     "moves its first fighter to the back every round",
		lastToFront:     "moves its last fighter to the front every round",
		alternating:     "switches between two orders",
		copying:         "copies the order that the other team used the round before",
		leastHurtFirst:  "sends first the fighters who lost the least HP the round before",
		hardestFirst:    "sends its fighters out by attack, highest first",
		healthiestFirst: "sends its fighters out by HP, highest first",
		weakestFirst:    "sends its fighters out by HP, lowest first",
		sturdiestFirst:  "sends its fighters out by defense, highest first",
		fastestFirst:    "sends its fighters out by speed, highest first",
	}[h]
}

// order returns how the habit would order one side's standing fighters, and
// false if it needs more of the past than there is.
func (h habit) order(standing []duel.Fighter, past *history) ([]duel.FighterID, bool) {
	if h < hardestFirst && len(h.model(standing[0].ID.Side(), past)) == 0 {
		return nil, false
	}
	return ids(slices.SortedFunc(slices.Values(standing), func(a, b duel.Fighter) int {
		return cmp.Or(h.rank(a, past)-h.rank(b, past), int(a.ID-b.ID))
	})), true
}

// model returns the past order that the habit works from, if it is one of those that do.
func (h habit) model(side duel.Side, past *history) []duel.Fighter {
	switch h {
	case alternating:
		return past.beforeLast[side]
	case copying:
		return past.last[side.Rival()]
	default:
		return past.last[side]
	}
}

// rank is lower for a fighter that the habit sends out earlier.
func (h habit) rank(f duel.Fighter, past *history) int {
	model := h.model(f.ID.Side(), past)
	place := slices.IndexFunc(model, func(old duel.Fighter) bool { return old.ID.Slot() == f.ID.Slot() })
	if place < 0 {
		place = len(model)
	}
	switch h {
	case reversing:
		return -place
	case firstToBack:
		return (place + len(model) - 1) % len(model)
	case lastToFront:
		return (place + 1) % len(model)
	case leastHurtFirst:
		return model[place].HP - f.HP
	case hardestFirst:
		return -f.Attack
	case healthiestFirst:
		return -f.HP
	case weakestFirst:
		return f.HP
	case sturdiestFirst:
		return -f.Defense
	case fastestFirst:
		return -f.Speed
	default:
		return place
	}
}

// Habit returns one sentence that reveals how the leader chooses its secret orders.
func (l *Leader) Habit() string {
	subject := "The " + strings.ToLower(l.level.String())
	switch h, ok := l.habit(); {
	case l.level == Chief:
		return subject + " has no habit: it shuffles until it finds a pattern in your orders, and then punishes it."
	case l.level == Elder:
		return fmt.Sprintf("%s %v, but shuffles about one round in %d.", subject, h, elderShufflesOneIn)
	case ok:
		return fmt.Sprintf("%s %v.", subject, h)
	default:
		return subject + " leader has no habit."
	}
}

func (l *Leader) habit() (habit, bool) {
	habits := l.level.profile().habits
	if len(habits) == 0 {
		return 0, false
	}
	return habits[l.dice(habitDice).IntN(len(habits))], true
}

func (l *Leader) followHabit(view *duel.View, rng *rand.Rand) duel.Choice {
	h, _ := l.habit()
	order, ok := h.order(standing(&view.Match, view.Side), &l.memory.history)
	if !ok || l.level == Elder && rng.IntN(elderShufflesOneIn) == 0 {
		return shuffle(&view.Match, rng)
	}
	return duel.Order(order...)
}

func standing(m *duel.Match, side duel.Side) []duel.Fighter {
	var fighters []duel.Fighter
	for _, id := range m.Standing(side) {
		fighters = append(fighters, m.Fighter(id))
	}
	return fighters
}

func ids(fighters []duel.Fighter) []duel.FighterID {
	numbers := make([]duel.FighterID, len(fighters))
	for i, f := range fighters {
		numbers[i] = f.ID
	}
	return numbers
}
