package bot

import (
	"math/rand/v2"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

func ruleSets() []duel.RuleSet { return []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} }

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// opening starts a match between the first eight recruits of a pool.
func opening(tb testing.TB, rules duel.Rules, seed uint64) duel.Match {
	tb.Helper()
	var teams [2]roster.Team
	draft := roster.DraftFor(rules.Set, seed)
	for i, recruit := range draft.Pool[:2*duel.TeamSize] {
		teams[i%2][i/2] = recruit
	}
	return start(tb, draft.Powers.Setup(rules, teams))
}

func start(tb testing.TB, setup duel.Setup) duel.Match {
	tb.Helper()
	m, err := duel.Start(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// play finishes a match between two leaders, showing each finished thought to watch.
func play(tb testing.TB, m *duel.Match, leaders [2]*Leader, watch func(*Thought)) {
	tb.Helper()
	for m.Next().Phase != duel.Over {
		view := m.View(m.Next().Side)
		thought := leaders[view.Side].Think(&view)
		choice := finish(thought, 1000)
		watch(thought)
		events, err := m.Apply(choice)
		if err != nil {
			tb.Fatal(err)
		}
		for _, leader := range leaders {
			leader.Observe(events...)
		}
	}
}

func finish(t *Thought, positionsPerStep int) duel.Choice {
	for {
		if choice, done := t.Step(positionsPerStep); done {
			return choice
		}
	}
}
