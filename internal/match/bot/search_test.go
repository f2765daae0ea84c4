package bot

import (
	"testing"

	"tournament-duel/duel"
)

// bruteForce returns who wins with best play, by trying every line to its end.
// It gives up, and returns false, when it runs out of positions.
func bruteForce(m duel.Match, positions *int) (duel.Side, bool) {
	if winner, over := m.Winner(); over {
		return winner, true
	}
	side := m.Next().Side
	winner := side.Rival()
	for _, choice := range m.AppendChoices(make([]duel.Choice, 0, maxOpenChoices)) {
		if *positions--; *positions < 0 {
			return 0, false
		}
		next := m
		advance(&next, choice)
		result, solved := bruteForce(next, positions)
		if !solved {
			return 0, false
		}
		if result == side {
			winner = side
		}
	}
	return winner, true
}

func TestEndgamesAgreeWithBruteForce(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Arena, duel.Arena.WithPowers()} {
		t.Run(set.String(), func(t *testing.T) { compareEndgames(t, set) })
	}
}

func compareEndgames(t *testing.T, set duel.RuleSet) {
	const smallTree = 5000
	wantPositions := 5000
	if testing.Short() {
		wantPositions = 500
	}
	wantCritical := wantPositions / 10 // positions in which one choice wins and another loses
	compared, critical := 0, 0
	for seed := uint64(0); compared < wantPositions || critical < wantCritical; seed++ {
		m, rng := opening(t, set.Rules(), seed), seeded(seed)
		for ; m.Next().Phase != duel.Over; advance(&m, anyChoice(&m, rng)) {
			choices := m.AppendChoices(nil)
			if len(choices) == 1 || len(m.Standing(duel.Team1))+len(m.Standing(duel.Team2)) > 4 {
				continue
			}
			side, positions := m.Next().Side, smallTree
			winning := map[duel.Choice]bool{}
			for _, choice := range choices {
				next := m
				advance(&next, choice)
				if winner, solved := bruteForce(next, &positions); solved && winner == side {
					winning[choice] = true
				}
			}
			if positions < 0 {
				continue
			}
			compared++
			if len(winning) > 0 && len(winning) < len(choices) {
				critical++
			}

			view := m.View(side)
			thought := New(Chief, seed).Think(&view)
			choice := finish(thought, 1000)
			score := thought.work.(*search).score
			if _, proven := decidedBy(score); !proven || score > 0 != (len(winning) > 0) || score > 0 && !winning[choice] {
				t.Fatalf("seed %d, round %d: chose %v with score %d, but the winning choices are %v", seed, m.Round(), choice, score, winning)
			}
		}
	}
	t.Logf("%d positions, %d of them critical", compared, critical)
}

func TestThinkingAllocatesNothingPerPosition(t *testing.T) {
	for _, tc := range []struct {
		level Level
		set   duel.RuleSet
	}{{Chief, duel.Arena}, {Chief, duel.Arena.WithPowers()}, {Chief, duel.Masks}, {Flat, duel.Arena}, {Flat, duel.Advanced}} {
		m := opening(t, tc.set.Rules(), 1)
		view := m.View(duel.Team1)
		thought := New(tc.level, 1).Think(&view)
		allocations := testing.AllocsPerRun(19, func() { thought.Step(1000) }) // the mean hides one by the runtime
		if allocations != 0 || thought.Positions() != 20_000 {
			t.Errorf("%+v: %v allocations in %d positions", tc, allocations, thought.Positions())
		}
	}
}

// BenchmarkChiefChoice times the slowest kind of choice: a whole search with all eight fighters standing.
func BenchmarkChiefChoice(b *testing.B) { benchmarkChief(b, opening(b, duel.Arena.Rules(), 1)) }

// BenchmarkChiefOrder times the slowest kind of order: the first of a match of Masks.
func BenchmarkChiefOrder(b *testing.B) { benchmarkChief(b, opening(b, duel.Masks.Rules(), 1)) }

func benchmarkChief(b *testing.B, m duel.Match) {
	view := m.View(duel.Team1)
	positions := 0
	for b.Loop() {
		thought := New(Chief, 1).Think(&view)
		finish(thought, 10_000)
		positions += thought.Positions()
	}
	b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
}
