package campus

import (
	"slices"
	"testing"
)

// followAdvice plays at most so many steps, and returns how many it took.
func followAdvice(t *testing.T, g *Game, limit int) int {
	t.Helper()
	for steps := range limit {
		if g.over() {
			return steps
		}
		advice := Advise(g.World(), g.Look(), g.Journal())
		if err := g.Do(advice.Command); err != nil {
			t.Fatalf("%+v is impossible: %v", advice, err)
		}
	}
	return limit
}

func TestFollowingTheAdviceWinsMostStoryGames(t *testing.T) {
	t.Parallel()
	const games = 1000
	for world, atLeast := range map[World]int{Story: 700, Classic: 1} {
		var outcomes [Doomed + 1]int
		var lengths []int
		for seed := range uint64(games) {
			g := newGame(t, world, seed)
			steps := followAdvice(t, g, 2000)
			if outcomes[g.Outcome()]++; g.Outcome() == Graduated {
				lengths = append(lengths, steps)
			}
		}
		if outcomes[Graduated] < atLeast || outcomes[Playing] > 0 {
			t.Fatalf("%s: %d of %d games were won and %d never ended", world, outcomes[Graduated], games, outcomes[Playing])
		}
		slices.Sort(lengths)
		t.Logf("%s: %d graduated (median %d commands), %d died, %d lost the professor",
			world, outcomes[Graduated], lengths[len(lengths)/2], outcomes[Died], outcomes[Doomed])
	}
}

func TestAdviceAboutATroll(t *testing.T) {
	s := newScene(t, 3, Stage, entry{"suzy", Stage, &Troll{}}, entry{Diploma, Stage, &MobileThing{}}, entry{"chair", "gym", &Weapon{damage: 5}})
	advise := func() Advice { return Advise(Story, s.Look(), s.Journal()) }
	equal(t, advise(), Advice{Command{Verb: Take, Object: Diploma}, TakeDiploma})
	s.give(Diploma, "me")
	equal(t, advise(), Advice{Command{Verb: Go, Object: "down"}, Flee})
	s.give("chair", "suzy")
	equal(t, advise(), Advice{Command{Verb: Take, Object: "chair"}, TakeWeapon})
	s.give("chair", "me")
	equal(t, advise(), Advice{Command{Verb: Hit, Object: "suzy"}, Fight})
}
