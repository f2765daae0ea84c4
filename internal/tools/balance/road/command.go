// Package road plays each rival of the campaign many times, to see that its idea is what beats it.
package road

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"tournament-duel/internal/modes/campaign"
)

// Command returns the subcommand "road".
func Command() *cobra.Command {
	command := &cobra.Command{Use: "road [RIVAL...]", Short: "Play the rivals of Road to Chief with and without their ideas", Args: cobra.OnlyValidArgs}
	for _, rival := range campaign.Rivals() {
		command.ValidArgs = append(command.ValidArgs, rival.Key)
	}
	games := command.Flags().Int("games", 200, "matches for each figure")
	seed := command.Flags().Uint64("seed", 1, "the seed of the whole run")
	command.RunE = func(_ *cobra.Command, keys []string) error { return printTable(keys, *games, *seed) }
	return command
}

// printTable prints a row for each of the named rivals, or for all if none is named.
func printTable(keys []string, games int, seed uint64) error {
	if games < 1 {
		return errors.New("--games must be at least 1")
	}
	fmt.Println("| Rival | With the idea | Without it | Defaults | Sloppy defaults | Rounds | Second star | Third star |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, rival := range campaign.Rivals() {
		if len(keys) > 0 && !slices.Contains(keys, rival.Key) {
			continue
		}
		lesson := lessons()[rival.Key]
		row := "| " + rival.Name
		var results [4]result
		for i, p := range [...]script{lesson.idea, lesson.control, {}, {sloppy: true}} {
			var err error
			results[i], err = p.measure(rival, games, seed)
			if err != nil {
				return fmt.Errorf("%s: %w", rival.Key, err)
			}
			row += fmt.Sprintf(" | %.0f%%", results[i].percent(0))
		}
		idea := results[0]
		fmt.Printf("%s | %.1f | %.0f%% | %.0f%% |\n", row, idea.meanRounds(), idea.percent(1), idea.percent(2))
	}
	return nil
}

// A result sums up a script's matches against one rival.
type result struct {
	games, rounds int
	// stars counts the matches that earned each star. The first is for winning.
	stars [3]int
}

func (r result) percent(star int) float64 { return 100 * float64(r.stars[star]) / float64(r.games) }
func (r result) meanRounds() float64      { return float64(r.rounds) / float64(r.games) }

func (p script) measure(rival campaign.Rival, games int, seed uint64) (result, error) {
	r := result{games: games}
	for game := range uint64(games) {
		match, err := p.play(rival.Game(), rand.New(rand.NewPCG(seed, game)))
		if err != nil {
			return r, err
		}
		end, _ := match.Record.Replay(nil) // a session writes down only legal choices
		r.rounds += end.Round()
		for star, earned := range rival.Stars(match) {
			if earned {
				r.stars[star]++
			}
		}
	}
	return r, nil
}
