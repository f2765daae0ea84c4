// Road plays each rival of the campaign many times, and prints the table in docs/playing/campaign.md.
//
// Usage:
//
//	go run ./internal/tools/road [-games N] [-seed N] [KEY...]
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"tournament-duel/internal/modes/campaign"
)

func main() {
	log.SetFlags(0)
	games := flag.Int("games", 200, "matches for each figure")
	seed := flag.Uint64("seed", 1, "the seed of the whole run")
	flag.Parse()
	if *games < 1 {
		log.Fatal("-games must be at least 1")
	}
	fmt.Println("| Rival | With the idea | Without it | Defaults | Sloppy defaults | Rounds | Second star | Third star |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, rival := range campaign.Rivals() {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), rival.Key) {
			continue
		}
		lesson := lessons()[rival.Key]
		row := "| " + rival.Name
		var results [4]result
		for i, p := range [...]pupil{lesson.idea, lesson.control, {}, {sloppy: true}} {
			var err error
			results[i], err = p.measure(rival, *games, *seed)
			if err != nil {
				log.Fatalf("%s: %v", rival.Key, err)
			}
			row += fmt.Sprintf(" | %.0f%%", results[i].percent(0))
		}
		idea := results[0]
		fmt.Printf("%s | %.1f | %.0f%% | %.0f%% |\n", row, idea.meanRounds(), idea.percent(1), idea.percent(2))
	}
}

// A result sums up a pupil's matches against one rival.
type result struct {
	games, rounds int
	// stars counts the matches that earned each star. The first is for winning.
	stars [3]int
}

func (r result) percent(star int) float64 { return 100 * float64(r.stars[star]) / float64(r.games) }
func (r result) meanRounds() float64      { return float64(r.rounds) / float64(r.games) }

func (p pupil) measure(rival campaign.Rival, games int, seed uint64) (result, error) {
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
