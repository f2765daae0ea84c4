package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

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
		flags.Var(level, fmt.Sprint("team", int(side)+1), fmt.Sprintf("a computer leader for %v: %s", side, level.list()))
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

func ruleSetFlag(set *duel.RuleSet) wordFlag[duel.RuleSet] {
	flag := wordFlag[duel.RuleSet]{value: set, options: duel.RuleSets()}
	flag.placeholder = strings.Join(flag.names(), "|")
	return flag
}

// A word is a value that is typed as its name. Its zero value stands for none.
type word interface {
	comparable
	fmt.Stringer
}

// A wordFlag takes one of a few values by name, in any case.
type wordFlag[W word] struct {
	value       *W
	options     []W
	placeholder string
}

func (f wordFlag[W]) Type() string { return f.placeholder }

func (f wordFlag[W]) String() string {
	var none W
	if *f.value == none {
		return ""
	}
	return lower(*f.value)
}

func (f wordFlag[W]) Set(value string) error {
	for _, option := range f.options {
		if strings.EqualFold(value, option.String()) {
			*f.value = option
			return nil
		}
	}
	return errors.New("it must be " + f.list())
}

func (f wordFlag[W]) names() []string {
	var names []string
	for _, option := range f.options {
		names = append(names, lower(option))
	}
	return names
}

// list returns the options as "a, b or c".
func (f wordFlag[W]) list() string {
	names := f.names()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

func lower(s fmt.Stringer) string { return strings.ToLower(s.String()) }

// decimalFlag is an int flag that reads "020" as twenty, where the library's reads octal.
type decimalFlag int

func (f *decimalFlag) Type() string   { return "N" }
func (f *decimalFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *decimalFlag) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil {
		return errors.Unwrap(err)
	}
	*f = decimalFlag(n)
	return nil
}

func notNegative(flag string, n int) error {
	if n < 0 {
		return fmt.Errorf("--%s cannot be negative, but is %d", flag, n)
	}
	return nil
}
