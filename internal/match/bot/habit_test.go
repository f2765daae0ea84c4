package bot

import (
	"slices"
	"testing"

	"tournament-duel/duel"
)

func TestHabitsOrderAsTheySay(t *testing.T) {
	fighters := func(hp int, numbers ...duel.FighterID) (order []duel.Fighter) {
		for _, id := range numbers {
			order = append(order, duel.Fighter{ID: id, Stats: duel.Stats{HP: hp}})
		}
		return order
	}
	past := history{
		last:       lineups{fighters(100, 3, 1, 4, 2), fighters(100, 8, 7, 5, 6)},
		beforeLast: lineups{fighters(100, 2, 1, 3, 4), fighters(100, 5, 6, 7, 8)},
	}
	past.last[duel.Team1][0].HP = 200
	now := []duel.Fighter{
		{ID: 1, Stats: duel.Stats{HP: 70, Attack: 1, Defense: 3, Speed: 2}},
		{ID: 2, Stats: duel.Stats{HP: 80, Attack: 4, Defense: 1, Speed: 2}},
		{ID: 3, Stats: duel.Stats{HP: 90, Attack: 2, Defense: 2, Speed: 1}},
		{ID: 4, Stats: duel.Stats{HP: 60, Attack: 3, Defense: 4, Speed: 9}},
	}
	for h, want := range [HabitCount][]duel.FighterID{
		Steady:          {3, 1, 4, 2},
		Reversing:       {2, 4, 1, 3},
		FirstToBack:     {1, 4, 2, 3},
		LastToFront:     {2, 3, 1, 4},
		Alternating:     {2, 1, 3, 4},
		Copying:         {4, 3, 1, 2},
		LeastHurtFirst:  {2, 1, 4, 3},
		HardestFirst:    {2, 4, 3, 1},
		HealthiestFirst: {3, 2, 1, 4},
		WeakestFirst:    {4, 1, 2, 3},
		SturdiestFirst:  {4, 1, 3, 2},
		FastestFirst:    {4, 1, 2, 3},
	} {
		if got, ok := Habit(h).order(now, &past); !ok || !slices.Equal(got, want) {
			t.Errorf("habit %d orders %v, want %v", h, got, want)
		}
	}
}

func TestTheChiefFindsTheHabitThatALeaderReveals(t *testing.T) {
	for _, level := range []Level{Novice, Warrior} {
		for seed := range uint64(20) {
			m, rival := opening(t, duel.Basic.Rules(), seed), New(level, seed)
			habit, _ := rival.Habit()
			var expected []duel.FighterID
			revealed, foreseen := false, 0
			play(t, &m, [2]*Leader{New(Chief, seed), rival}, func(thought *Thought) {
				if thought.view.Side == duel.Team1 {
					expected = thought.hunch.Expected
					revealed = revealed || thought.hunch.Found && thought.hunch.Habit == habit
				} else if slices.Equal(expected, thought.choice.Fighters()) {
					foreseen++
				}
			})
			if foreseen < 2 {
				t.Errorf("seed %d: the chief foresaw %d orders of habit %d", seed, foreseen, habit)
			}
			if !revealed && habit != HardestFirst && habit != HealthiestFirst { // which can pass for steady
				t.Errorf("seed %d: the chief never named habit %d", seed, habit)
			}
		}
	}
}

func TestTheChiefSeldomSeesAPatternInShuffles(t *testing.T) {
	orders, acted := 0, 0
	for seed := range uint64(50) {
		m := opening(t, duel.Basic.Rules(), seed)
		play(t, &m, [2]*Leader{New(Chief, seed), New(Random, seed+100)}, func(thought *Thought) {
			if thought.view.Side == duel.Team1 {
				orders++
			}
			if thought.hunch.Expected != nil {
				acted++
			}
		})
	}
	if 20*acted > orders {
		t.Errorf("the chief acted on a pattern in %d of %d orders", acted, orders)
	}
}
