// Package gauntlet has scripted players make many runs of the Gauntlet.
package gauntlet

import (
	"github.com/spf13/cobra"

	"tournament-duel/internal/modes/gauntlet"
)

// Command returns the subcommand "gauntlet".
func Command() *cobra.Command {
	command := &cobra.Command{Use: "gauntlet", Short: "Play many runs of the Gauntlet", Args: cobra.NoArgs}
	var s series
	flags := command.Flags()
	flags.StringVar(&s.player, "player", "search", "who plays: random, greedy, habit or search")
	flags.IntVar((*int)(&s.tier), "tier", int(gauntlet.FirstTier), "the tier, from 1 to 5")
	flags.IntVar((*int)(&s.unlocks), "unlocks", int(gauntlet.AllUnlocks), "the goals met, from 0 to 10")
	flags.IntVar(&s.games, "games", 200, "how many runs")
	flags.Uint64Var(&s.seed, "seed", 1, "the seed of the whole series")
	command.RunE = func(*cobra.Command, []string) error {
		runs, err := s.play()
		if err == nil {
			report(runs)
		}
		return err
	}
	return command
}
