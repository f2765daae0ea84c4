package gauntlet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
)

// report prints what some runs add up to.
func report(runs []history) {
	var fights []gauntlet.Fight
	var winners []history
	var losses [gauntlet.Length]int
	for _, h := range runs {
		fights = append(fights, h.Fights...)
		if h.Phase == gauntlet.Won {
			winners = append(winners, h)
		} else {
			losses[h.Cleared()]++
		}
	}
	fmt.Printf("Won %d of %d runs (%.1f%%). Lost at each fight: %v\n", len(winners), len(runs), percent(len(winners), len(runs)), losses)
	reportStages(runs)
	reportFights(fights)
	reportGoals(runs)
	reportWinners(winners)
	reportRivals(fights)
	reportTeams(winners)
	reportTotems(runs, winners)
}

func reportStages(runs []history) {
	const easier, harder, boss = 0, 1, 2
	var fights [gauntlet.Stages][3][]gauntlet.Fight
	for _, h := range runs {
		for i, fight := range h.Fights {
			stage, kind := i/gauntlet.StageLength, easier
			if fight.Rival.Harder {
				kind = harder
			} else if fight.Rival.Boss != "" {
				kind = boss
			}
			fights[stage][kind] = append(fights[stage][kind], fight)
		}
	}
	var won [gauntlet.Stages][3]float64
	for stage := range fights {
		for kind := range fights[stage] {
			won[stage][kind] = share(fights[stage][kind], rivalWon)
		}
	}
	fmt.Printf("By stage, the easier bands, the harder bands and the boss won %.0f percent.\n", won)
}

func rivalWon(fight gauntlet.Fight) bool { return !fight.Won() }

func reportFights(fights []gauntlet.Fight) {
	rounds := spread(fights, func(f gauntlet.Fight) int {
		end, _ := f.Record.Replay(nil) // a run writes down only legal choices
		return end.Round()
	})
	bands := count(fights, func(f gauntlet.Fight) bool { return f.Rival.Boss == "" })
	harder := count(fights, func(f gauntlet.Fight) bool { return f.Rival.Harder })
	fmt.Printf("The median fight has %d rounds. %.0f%% of the bands chosen were the harder.\n", rounds[median], percent(harder, bands))
}

func reportGoals(runs []history) {
	var met []float64
	for unlocks := range gauntlet.AllUnlocks {
		goal, _ := unlocks.Next()
		met = append(met, share(runs, func(h history) bool { return goal.MetBy(h.Run) }))
	}
	fmt.Printf("Each goal was met by %.0f percent.\n", met)
}

func reportWinners(winners []history) {
	fmt.Printf("Winners take %.1f minutes and score %v (5%%, median, 95%%).\n", spread(winners, minutes), spread(winners, history.Score))
	totems := spread(winners, func(h history) int { return len(h.Totems) })
	hiredLate := share(winners, func(h history) bool { return h.hiredLate })
	fmt.Printf("The median winner holds %d totems, and %.0f%% hire after the third fight.\n", totems[median], hiredLate)
}

func reportRivals(fights []gauntlet.Fight) {
	byRival := map[string][]gauntlet.Fight{}
	for _, fight := range fights {
		byRival[fight.Rival.Name()] = append(byRival[fight.Rival.Name()], fight)
	}
	won := map[string]float64{}
	for name, fights := range byRival {
		won[name] = share(fights, rivalWon)
	}
	printShares("Rivals won", won)
}

func reportTeams(winners []history) {
	masks, builds := map[string]float64{}, map[string]float64{}
	for _, name := range roster.Names() {
		masks[name.Key()] = share(winners, func(h history) bool { return h.Wears(name) })
	}
	for _, h := range winners {
		builds[buildOf(h.Run)] += percent(1, len(winners))
	}
	printShares("In winning teams", masks)
	printShares("Winning builds", builds)
}

func reportTotems(runs, winners []history) {
	bought, held := map[string]float64{}, map[string]float64{}
	for _, totem := range gauntlet.Totems() {
		offered := count(runs, func(h history) bool { return h.offered[totem.Kind] })
		bought[totem.Key()] = percent(count(runs, func(h history) bool { return h.bought[totem.Kind] }), offered)
		held[totem.Key()] = share(winners, func(h history) bool { return h.Holds(totem.Kind) })
	}
	printShares("Bought when offered", bought)
	printShares("Held by winners", held)
}

// printShares lists percentages by name, the largest first.
func printShares(title string, all map[string]float64) {
	names := slices.Sorted(maps.Keys(all))
	slices.SortStableFunc(names, func(a, b string) int { return int(100*all[b]) - int(100*all[a]) })
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %.0f%%", name, all[name])
	}
	fmt.Printf("%s: %s\n", title, strings.Join(names, ", "))
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// share returns the percentage that match.
func share[T any](all []T, match func(T) bool) float64 { return percent(count(all, match), len(all)) }

// median is its index in a spread.
const median = 1

// spread returns the 5th percentile of a measure, its median and its 95th.
func spread[T any, N int | float64](all []T, measure func(T) N) [3]N {
	if len(all) == 0 {
		return [3]N{}
	}
	var values []N
	for _, one := range all {
		values = append(values, measure(one))
	}
	slices.Sort(values)
	return [3]N{values[len(all)*5/100], values[len(all)/2], values[len(all)*95/100]}
}

func count[T any](all []T, match func(T) bool) int {
	n := 0
	for _, one := range all {
		if match(one) {
			n++
		}
	}
	return n
}
