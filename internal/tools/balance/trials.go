package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

// A trial is a series in which a scripted player leans on, or neglects, one part of the game.
type trial struct {
	name   string
	series sim.Series
}

// trialsCommand returns a command that prints how often each trial's player wins.
func trialsCommand(name, about string, trials []trial) *cobra.Command {
	return &cobra.Command{Use: name, Short: about, Args: cobra.NoArgs, RunE: func(command *cobra.Command, _ []string) error {
		for _, t := range trials {
			report, err := t.series.Play(command.Context(), nil)
			if err != nil {
				return err
			}
			fmt.Printf("%-56s wins %v of %d\n", t.name, report.Rate(report.AWins), report.Games)
		}
		return nil
	}}
}

func arenaTrials() []trial {
	drafted := func(a, b sim.Entrant) sim.Series {
		return sim.Series{Rules: duel.Arena.Rules(), A: a, B: b, Games: 2000, Seed: 1}
	}
	warrior := sim.Leader(bot.Warrior, 0)
	trials := []trial{
		{"never upgrading, against a warrior", drafted(newMiser, warrior)},
		{"reading the previews, against a novice", drafted(newNewcomer, sim.Leader(bot.Novice, 0))},
		{"reading the previews, against a warrior", drafted(newNewcomer, warrior)},
	}
	for _, s := range []struct {
		name string
		stat stat
	}{
		{"HP", func(s *duel.Stats) *int { return &s.HP }},
		{"attack", func(s *duel.Stats) *int { return &s.Attack }},
		{"defense", func(s *duel.Stats) *int { return &s.Defense }},
		{"speed", func(s *duel.Stats) *int { return &s.Speed }},
	} {
		trials = append(trials,
			trial{"drafting only for " + s.name + ", against random picks", drafted(pickingMost(s.stat), pickingAtRandom)},
			trial{"drafting blind to " + s.name + ", against a warrior", drafted(pickingBlind(s.stat), warrior)},
		)
	}
	return trials
}

func baitTrials() []trial {
	var trials []trial
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced} {
		for _, rounds := range []int{2, 3, 4, 6, 9} {
			trials = append(trials, trial{
				fmt.Sprintf("%v: baiting the chief for %d rounds at a time", set, rounds),
				sim.Series{Rules: set.Rules(), A: baiting(rounds), B: sim.Leader(bot.Chief, baitEffort), Games: 1000, Seed: 1, Mirror: true},
			})
		}
	}
	return trials
}
