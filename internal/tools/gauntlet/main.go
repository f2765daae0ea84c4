// Gauntlet plays many runs, and prints the figures in docs/playing/gauntlet.md.
//
// Usage:
//
//	go run ./internal/tools/gauntlet [-player random|greedy|search] [-tier N] [-games N] [-seed S]
//		[-unlocks N] [-combo MASK+TOTEM] [-json]
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"tournament-duel/internal/modes/gauntlet"
)

func main() {
	log.SetFlags(0)
	var s series
	flag.StringVar(&s.player, "player", "search", "who plays: random, greedy or search")
	flag.IntVar((*int)(&s.tier), "tier", int(gauntlet.FirstTier), "the tier, from 1 to 5")
	flag.IntVar((*int)(&s.unlocks), "unlocks", int(gauntlet.AllUnlocks), "the steps unlocked, from 0 to 3")
	flag.IntVar(&s.games, "games", 200, "how many runs")
	flag.Uint64Var(&s.seed, "seed", 1, "the seed of the whole series")
	combo := flag.String("combo", "", "compare a mask and a totem together and apart, as in Viper+fang")
	asJSON := flag.Bool("json", false, "print JSON")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q", flag.Arg(0))
	}
	if err := measure(os.Stdout, s, *combo, *asJSON); err != nil {
		log.Fatal(err)
	}
}

func measure(out io.Writer, s series, combo string, asJSON bool) error {
	if s.games < 1 {
		return errors.New("-games must be at least 1")
	}
	var result fmt.Stringer
	var err error
	if combo == "" {
		result, err = s.play()
	} else {
		result, err = s.compare(combo)
	}
	if err != nil {
		return err
	}
	if asJSON {
		return json.NewEncoder(out).Encode(result)
	}
	_, err = fmt.Fprint(out, result)
	return err
}
