// Package calibration reviews simulated matches, and counts how often the positions that got each rating were really won.
package calibration

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/match/roster"
)

// Command returns the subcommand "calibration".
func Command() *cobra.Command {
	command := &cobra.Command{
		Use: "calibration [RULES...]", Short: "Compare the review's chances with how matches end", Args: cobra.OnlyValidArgs,
	}
	for _, set := range duel.RuleSets() {
		command.ValidArgs = append(command.ValidArgs, strings.ToLower(set.String()))
	}
	games := command.Flags().Uint64("games", 1000, "matches for each row")
	seed := command.Flags().Uint64("seed", 1, "the seed of the whole run")
	command.RunE = func(_ *cobra.Command, rules []string) error { return printTable(rules, *games, *seed) }
	return command
}

// printTable prints two rows for each of the named rule sets, or for all if none is named.
func printTable(rules []string, games, seed uint64) error {
	fmt.Println("| Rules | Leaders | Rated 60% | Rated 70% | Rated 80% | Rated 90% |")
	fmt.Println("|---|---|--:|--:|--:|--:|")
	for _, set := range duel.RuleSets() {
		if len(rules) > 0 && !slices.Contains(rules, strings.ToLower(set.String())) {
			continue
		}
		for _, level := range []bot.Level{bot.Warrior, bot.Elder} {
			var t tally
			for game := range games {
				match, err := simulate(set, level, rand.New(rand.NewPCG(seed, game)))
				if err != nil {
					return err
				}
				t.add(chances(match))
			}
			fmt.Printf("| %v | %v | %v | %v | %v | %v |\n", set, level, t[6], t[7], t[8], t[9])
		}
	}
	return nil
}

// simulate plays a match between two leaders of a level. They draft under
// Arena, are dealt teams under Masks, and otherwise each takes four ready-made fighters at random.
func simulate(set duel.RuleSet, level bot.Level, rng *rand.Rand) (record.Record, error) {
	match := record.Record{Rules: set.Rules()}
	if set == duel.Arena || set == duel.Masks {
		match = record.New(set.Rules(), set == duel.Arena, rng.Uint64())
	} else {
		presets := roster.Presets()
		for i, preset := range rng.Perm(len(presets))[:2*duel.TeamSize] {
			match.Built[i/duel.TeamSize][i%duel.TeamSize] = presets[preset].Recruit
		}
	}
	match.Levels = [2]bot.Level{level, level}
	s, err := play.Open(&play.Game{Record: match, Seed: rng.Uint64()}, play.Terms{})
	for err == nil && s.Stage() != play.Finished {
		err = s.Act()
	}
	if err != nil {
		return record.Record{}, err
	}
	return s.Record, nil
}

// chances returns Team 1's graph.
func chances(match record.Record) []review.Chance {
	graph := review.NewGraph(match)
	graph.Step(math.MaxInt)
	return graph.Chances(duel.Team1)
}

// A tally has a band for each tenth that a rating can round to.
type tally [11]band

type band struct{ positions, won int }

// add counts each round of a finished match for the side that was rated ahead.
func (t *tally) add(graph []review.Chance) {
	rounds, end := graph[:len(graph)-1], graph[len(graph)-1]
	for _, chance := range rounds {
		b := &t[int(math.Round(10*max(chance.Value, 1-chance.Value)))]
		b.positions++
		if (chance.Value > 0.5) == (end.Value == 1) {
			b.won++
		}
	}
}

func (b band) String() string {
	return fmt.Sprintf("%.1f%% of %d", 100*float64(b.won)/float64(max(b.positions, 1)), b.positions)
}
