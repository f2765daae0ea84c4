package bot

import (
	"fmt"
	"hash/fnv"
	"testing"

	"tournament-duel/duel"
)

func TestStepsKeepToTheirBoundAndDoNotChangeTheChoice(t *testing.T) {
	const effort, step = 500, 7
	for _, level := range []Level{Chief, Flat} {
		leader := New(level, 1).WithEffort(effort)
		m := opening(t, duel.Arena.Rules(), 1)
		for m.Next().Phase != duel.Over {
			view := m.View(m.Next().Side)
			thought := leader.Think(&view)
			var choice duel.Choice
			for steps, done := 1, false; !done; steps++ {
				choice, done = thought.Step(step)
				if trial := m; trial.Advance(choice) != nil || thought.Positions() > min(steps*step, effort) {
					t.Fatalf("%v: %v after %d positions in %d steps", level, choice, thought.Positions(), steps)
				}
			}
			if whole := leader.Choose(&view); whole != choice {
				t.Fatalf("%v: chose %v in steps, but %v at one go", level, choice, whole)
			}
			advance(&m, choice)
		}
	}
}

func TestAnOrderWithPowersDoesNotDependOnItsSteps(t *testing.T) {
	const step = 7
	m := opening(t, duel.Masks.Rules(), 1)
	view := m.View(duel.Team1)
	for _, leader := range []*Leader{New(Elder, 2), New(Chief, 1)} {
		thought := leader.Think(&view)
		early, done := thought.Step(step)
		if trial := m; done || thought.Positions() != step || trial.Advance(early) != nil {
			t.Errorf("%v: %v after %d positions", leader.Level(), early, thought.Positions())
		}
		if choice, whole := finish(thought, step), leader.Choose(&view); choice != whole {
			t.Errorf("%v: chose %v in steps, but %v at one go", leader.Level(), choice, whole)
		}
	}
}

func TestALeaderCanBeRebuiltFromTheEvents(t *testing.T) {
	for _, level := range Levels() {
		m := opening(t, duel.Advanced.Rules(), 2)
		leaders := [2]*Leader{New(level, 1), New(Fixed, 2)}
		var past []duel.Event
		for m.Next().Phase != duel.Over {
			view := m.View(m.Next().Side)
			choice := leaders[view.Side].Choose(&view)
			if view.Side == duel.Team1 {
				rebuilt := New(level, 1)
				rebuilt.Observe(past...)
				if again := rebuilt.Choose(&view); again != choice {
					t.Fatalf("%v, round %d: chose %v, and %v when rebuilt", level, m.Round(), choice, again)
				}
			}
			events, err := m.Apply(choice)
			if err != nil {
				t.Fatal(err)
			}
			past = append(past, events...)
			leaders[duel.Team1].Observe(events...)
			leaders[duel.Team2].Observe(events...)
		}
	}
}

// A digest changes with any tuning. Its worth is in being the same on every platform.
func TestASeedGivesTheSameGamesEverywhere(t *testing.T) {
	if got, want := digestOfGames(t, ruleSets()...), uint32(0x6aa46167); got != want {
		t.Errorf("the games' digest is %#x, want %#x", got, want)
	}
	if got, want := digestOfGames(t, duel.Masks), uint32(0x162922d7); got != want {
		t.Errorf("under Masks the games' digest is %#x, want %#x", got, want)
	}
}

func digestOfGames(t *testing.T, sets ...duel.RuleSet) uint32 {
	t.Helper()
	digest := fnv.New32()
	for _, set := range sets {
		for _, level := range append(Levels(), Random, Fixed, Flat) {
			m := opening(t, set.Rules(), 3)
			leaders := [2]*Leader{New(level, 4).WithEffort(500), New(Warrior, 5)}
			_, _ = fmt.Fprint(digest, leaders[duel.Team1].Team(set.Rules()))
			play(t, &m, leaders, func(thought *Thought) {
				_, _ = fmt.Fprint(digest, thought.choice.Fighters(), thought.choice.Stat())
			})
		}
	}
	return digest.Sum32()
}

func TestLeadersCopeWithAnyNumberOfCoins(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Advanced, duel.Arena, duel.Arena.WithPowers()} {
		for _, coins := range []int{0, duel.MaxCoins} {
			rules := set.Rules()
			rules.Coins = coins
			m := opening(t, rules, 6)
			play(t, &m, [2]*Leader{New(Chief, 1).WithEffort(500), New(Novice, 2)}, func(thought *Thought) {
				if thought.Positions() > 500 {
					t.Fatalf("%+v: %d positions", rules, thought.Positions())
				}
			})
		}
	}
}

func TestTeamsAreLegalAndUseTheWholeBudget(t *testing.T) {
	for _, set := range ruleSets() {
		for _, level := range append(Levels(), Baselines()...) {
			for seed := range uint64(200) {
				for _, s := range New(level, seed).Team(set.Rules()) {
					if err := s.Validate(); err != nil || s.Cost() != duel.Budget {
						t.Fatalf("%v under %v builds %+v: %v", level, set, s, err)
					}
				}
			}
		}
	}
}
