package cli

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"tournament-duel/internal/cli/campusconsole"
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/campus/interpreter"
)

func campusCommand() *cobra.Command {
	var (
		setup campus.Setup
		world string
		seed  int
		dice  *rand.Rand
		game  *campus.Game
	)
	newGame := func(name string) (*campus.Game, error) {
		setup.Name = name
		return campus.New(setup, dice)
	}
	cmd := &cobra.Command{
		Use:   "campus",
		Short: "Play Campus in the terminal",
		Long:  "Play Campus in the terminal.\n\n" + interpreter.Help,
		Args:  cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) (err error) {
			if !cmd.Flags().Changed("seed") {
				seed = rand.Int()
			}
			setup.World = campus.World(strings.ToLower(world))
			dice = rand.New(rand.NewPCG(0, uint64(seed)))
			game, err = newGame(setup.Name)
			return err
		},
		RunE: action(func(cmd *cobra.Command) error {
			return campusconsole.Play(game, newGame, cmd.InOrStdin(), cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&world, "world", string(campus.Story), "the world, `story|classic`")
	cmd.Flags().StringVar(&setup.Name, "name", campus.DefaultName, "your `NAME`")
	cmd.Flags().StringVar(&setup.Start, "start", "", "the `PLACE` to start in, instead of a random one")
	cmd.Flags().Var((*decimalFlag)(&seed), "seed", "repeat the same luck")
	return cmd
}
