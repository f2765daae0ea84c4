package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/console"
	"tournament-duel/internal/match/bot"
)

// freshSeeds keeps a seed that was not given short enough to type again.
const freshSeeds = 1_000_000

func (p Program) consoleCommand() *cobra.Command {
	var setup console.Setup
	var coins, seed int
	var recordPath string
	var friend *friendFlags
	set := duel.Advanced
	cmd := &cobra.Command{
		Use:   "console",
		Short: "Play a match in the terminal",
		Long: fmt.Sprintf(`Play a match in the terminal. You answer for each team that has no computer leader.

A fighter is a line of four numbers, "HP attack defense speed", such as
"100 20 10 10". HP + %d x (attack + defense + speed) may be at most %d.
An order lists the undefeated fighters: 1 to 4 in Team 1, 5 to 8 in Team 2.
Under Masks the teams are dealt or drafted, and nobody builds one.
Arena and Masks begin with a short lesson. There, or against a computer, ? asks for a hint.`, duel.StatCost, duel.Budget),
		Example: "  " + name + " console --rules masks --team2 novice\n  " + name + " console --rules arena --invite",
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			setup.Rules = set.Rules()
			setup.Seed = uint64(seed)
			if cmd.Flags().Changed("coins") {
				setup.Rules.Coins = coins
			}
			if cmd.Flags().Changed("record") && recordPath == "" {
				return errors.New("--record needs the name of a file")
			}
			return errors.Join(setup.Rules.Validate(), checkTeams(setup), friend.check(cmd, setup))
		},
		RunE: action(func(cmd *cobra.Command) error {
			switch {
			case cmd.Flags().Changed("seed"):
			case friend.live():
				setup.Seed = rand.Uint64()
			case !setup.Plain():
				setup.Seed = rand.Uint64N(freshSeeds)
				cmd.PrintErrf("To play this match again, add --seed %d\n", setup.Seed)
			}
			if recordPath == "" {
				return friend.play(setup, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
			}
			file, err := openRecordFile(recordPath)
			if err != nil {
				return err
			}
			setup.Keep = file.keep
			return errors.Join(friend.play(setup, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr()), file.close())
		}),
	}
	flags := cmd.Flags()
	flags.Var(ruleSetFlag(&set), "rules", "the rule set")
	flags.Var((*decimalFlag)(&coins), "coins", fmt.Sprintf("coins per round, from 0 to %d (default %d, or %d in Arena)",
		duel.MaxCoins, duel.DefaultCoins, duel.Arena.Rules().Coins))
	for side := range duel.Side(2) {
		level := wordFlag[bot.Level]{&setup.Levels[side], bot.Levels(), "LEVEL"}
		flags.Var(level, fmt.Sprint("team", int(side)+1), fmt.Sprintf("a computer leader for %v: %s", side, alternatives(level.names())))
	}
	flags.BoolVar(&setup.Build, "build", false, "in Arena, build the teams instead of drafting them")
	flags.BoolVar(&setup.Draft, "draft", false, "in Masks, draft the teams instead of having them dealt")
	flags.Var((*decimalFlag)(&seed), "seed", "the seed of the deal or the draft, and the computer leaders (default: a new one)")
	flags.StringVar(&recordPath, "record", "", "write the match to `FILE`, for replay or the window")
	friend = p.addFriendFlags(cmd)
	return cmd
}

// checkTeams refuses a way to form teams that the rules do not have.
func checkTeams(setup console.Setup) error {
	masks := setup.Rules.Set == duel.Masks
	switch {
	case setup.Build && masks:
		return errors.New("--build does not go with --rules masks, where teams are dealt or drafted")
	case setup.Draft && !masks:
		return errors.New("--draft needs --rules masks")
	}
	return nil
}
