// Package masks measures the balance of Masks.
package masks

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

// A survey prints figures, each from a series of its own.
type survey struct {
	seed  uint64
	games int
}

// chiefShare is how many times fewer games a series with the chief has.
const chiefShare = 5

// Command returns the command that prints every figure of Masks, or the parts that are named.
func Command() *cobra.Command {
	var s survey
	parts := map[string]func(){
		"warriors": s.warriors, "openings": s.openings, "levels": s.levels, "scripts": s.scripts, "deals": s.deals,
	}
	names := slices.Sorted(maps.Keys(parts))
	command := &cobra.Command{
		Use: fmt.Sprintf("masks %v", names), Short: "Measure the balance of Masks",
		ValidArgs: names, Args: cobra.OnlyValidArgs,
		RunE: func(_ *cobra.Command, chosen []string) error {
			if s.games < chiefShare {
				return fmt.Errorf("--games must be at least %d", chiefShare)
			}
			if len(chosen) == 0 {
				chosen = names
			}
			for _, name := range chosen {
				parts[name]()
			}
			return nil
		},
	}
	command.Flags().Uint64Var(&s.seed, "seed", 1, "the seed of every series")
	command.Flags().IntVar(&s.games, "games", 2000, "games in a series; one with the chief has a fifth as many")
	return command
}

// series returns one between two leaders who draft their teams.
func (s *survey) series(a, b sim.Entrant) sim.Series {
	return sim.Series{Rules: duel.Masks.Rules(), A: a, B: b, Games: s.games, Seed: s.seed}
}

// play plays a series. Its teams and choices are legal by construction, so an error is a bug.
func play(series sim.Series) sim.Report {
	report, err := series.Play(context.Background(), nil)
	check(err)
	return report
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func leader(level bot.Level) sim.Entrant { return sim.Leader(level, 0) }
