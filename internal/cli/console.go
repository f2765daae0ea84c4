package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/console"
)

func consoleCommand() *cobra.Command {
	rules := duel.Rules{Set: duel.Advanced, Coins: duel.DefaultCoins}
	cmd := &cobra.Command{
		Use:   "console",
		Short: "Play a match in the terminal",
		Long: fmt.Sprintf(`Play a match in the terminal, answering for both teams.

A fighter is a line of four numbers, "HP attack defense speed", such as
"100 20 10 10". HP + %d x (attack + defense + speed) may be at most %d.
An order lists the undefeated fighters: 1 to 4 in Team 1, 5 to 8 in Team 2.`, duel.StatCost, duel.Budget),
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return rules.Validate() },
		RunE: action(func(cmd *cobra.Command) error {
			return console.Play(rules, cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
	cmd.Flags().Var((*ruleSetFlag)(&rules.Set), "rules", "the rule set")
	cmd.Flags().Var((*decimalFlag)(&rules.Coins), "coins", fmt.Sprintf("coins per round, from 0 to %d", duel.MaxCoins))
	return cmd
}

type ruleSetFlag duel.RuleSet

func (f *ruleSetFlag) Type() string   { return "basic|advanced" }
func (f *ruleSetFlag) String() string { return strings.ToLower(duel.RuleSet(*f).String()) }

func (f *ruleSetFlag) Set(value string) error {
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced} {
		if strings.EqualFold(value, set.String()) {
			*f = ruleSetFlag(set)
			return nil
		}
	}
	return errors.New("the rules are basic or advanced")
}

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
