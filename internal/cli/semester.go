package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"tournament-duel/internal/cli/semesterconsole"
	"tournament-duel/internal/extras/semester"
)

// randomWorld is the value of --world that makes a world out of the seed.
const randomWorld = "random"

type semesterOptions struct {
	seed     int
	noEvents bool
	// world is nil until the command line has named one.
	world *semester.World
}

func semesterCommand() *cobra.Command {
	var (
		options   semesterOptions
		worldName string
	)
	cmd := &cobra.Command{
		Use:   "semester [FILE]",
		Short: "Play Semester in the terminal",
		Long: `Play Semester in the terminal: thirteen weeks to collect work and fun.

FILE is a world: ten lines of ten characters, with S for the student, w for
work, f for fun, and a space or a dot for an empty cell.
The result is written to ` + semester.StatsFile + ` in the current folder.`,
		Args: cobra.MaximumNArgs(1),
		PreRunE: func(cmd *cobra.Command, files []string) (err error) {
			if !cmd.Flags().Changed("seed") {
				options.seed = rand.Int()
			}
			if worldName == "" {
				return nil
			}
			if len(files) > 0 {
				return errors.New("give either FILE or --world, not both")
			}
			options.world, err = builtInWorld(worldName, uint64(options.seed))
			return err
		},
		RunE: action(options.play),
	}
	cmd.Flags().Var((*decimalFlag)(&options.seed), "seed", "repeat the same luck, and the same random world")
	cmd.Flags().BoolVar(&options.noEvents, "no-events", false, "turn off the random events")
	cmd.Flags().StringVar(&worldName, "world", "", "play the built-in world `NAME`: "+worldNames())
	return cmd
}

func (o *semesterOptions) play(cmd *cobra.Command) error {
	console := semesterconsole.New(cmd.InOrStdin(), cmd.OutOrStdout())
	world, err := o.chooseWorld(cmd.Flags().Args(), console)
	if err != nil {
		return err
	}
	dice := semester.FairDice(rand.New(rand.NewPCG(0, uint64(o.seed))))
	if o.noEvents {
		dice = semester.NoEvents
	}
	return console.Play(world, dice)
}

func (o *semesterOptions) chooseWorld(files []string, console *semesterconsole.Console) (semester.World, error) {
	switch {
	case o.world != nil:
		return *o.world, nil
	case len(files) > 0:
		return semesterconsole.ReadWorld(files[0])
	}
	return console.AskWorld(semester.Designs()[0])
}

func builtInWorld(name string, seed uint64) (*semester.World, error) {
	if strings.EqualFold(name, randomWorld) {
		return new(semester.RandomWorld(seed)), nil
	}
	for _, design := range semester.Designs() {
		if strings.EqualFold(name, design.ID) || strings.EqualFold(name, design.Name) {
			return &design.World, nil
		}
	}
	return nil, fmt.Errorf("no world is called %q: choose %s", name, worldNames())
}

func worldNames() string {
	var names []string
	for _, design := range semester.Designs() {
		names = append(names, design.ID)
	}
	return alternatives(append(names, randomWorld))
}
