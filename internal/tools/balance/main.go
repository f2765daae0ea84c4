// Balance measures and tunes the game. Its subcommands print the balance figures in docs/measurements.md.
//
//	go run ./internal/tools/balance --help
package main

import (
	"os"

	"github.com/spf13/cobra"

	"tournament-duel/internal/tools/balance/calibration"
	"tournament-duel/internal/tools/balance/chiefteams"
	"tournament-duel/internal/tools/balance/gauntlet"
	"tournament-duel/internal/tools/balance/masks"
	"tournament-duel/internal/tools/balance/road"
)

func main() {
	root := &cobra.Command{Use: "balance", Short: "Measure and tune the game", SilenceUsage: true}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(
		trialsCommand("arena", "Measure what upgrades and each stat are worth in Arena", arenaTrials()),
		trialsCommand("bait", "Measure whether a false habit can trap the chief", baitTrials()),
		masks.Command(),
		road.Command(),
		gauntlet.Command(),
		calibration.Command(),
		chiefteams.Command(),
	)
	if root.Execute() != nil {
		os.Exit(1)
	}
}
