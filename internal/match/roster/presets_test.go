package roster_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

func TestPresetsUseTheWholeBudget(t *testing.T) {
	var recruits []roster.Recruit
	for _, preset := range roster.Presets() {
		if recruits = append(recruits, preset.Recruit); preset.Cost() != duel.Budget {
			t.Errorf("%s costs %d", preset.Name, preset.Cost())
		}
	}
	if err := roster.Check(recruits); err != nil || len(recruits) != len(roster.Names()) {
		t.Errorf("%d presets for %d names: %v", len(recruits), len(roster.Names()), err)
	}
}

func TestRolledFightersAreLegal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		if stats := roster.Roll(rng); stats.Validate() != nil || stats.Cost() != duel.Budget {
			t.Fatalf("rolled %+v", stats)
		}
	}
}

func TestReadyTeamsAreEvenAndFinishInAboutTenRounds(t *testing.T) {
	const games = 300
	rng, ready := rand.New(rand.NewPCG(1, 1)), roster.ReadyTeams()
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced} {
		for i, own := range ready {
			rival, wins := ready[(i+1)%len(ready)], 0
			var rounds []int
			for range games {
				m, err := duel.Start(roster.Powers{}.Setup(set.Rules(), [2]roster.Team{own.Team, rival.Team}))
				for err == nil && m.Next().Phase != duel.Over {
					view := m.View(m.Next().Side)
					err = m.Advance(bot.Quick(&view, rng))
				}
				if err != nil {
					t.Fatal(err)
				}
				if winner, _ := m.Winner(); winner == duel.Team1 {
					wins++
				}
				rounds = append(rounds, m.Round())
			}
			slices.Sort(rounds)
			if median, share := rounds[games/2], 100*wins/games; median < 8 || median > 12 || share < 25 || share > 75 {
				t.Errorf("%v: %s beats %s %d%% of the time, in a median of %d rounds", set, own.Title, rival.Title, share, median)
			}
		}
	}
}
