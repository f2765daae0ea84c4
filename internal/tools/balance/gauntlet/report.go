package gauntlet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
)

// A report sums up a series. Shares are in percent.
type report struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	// Losses counts the runs that ended at each fight.
	Losses [gauntlet.Length]int `json:"losses"`
	// Stages has the share of their fights that each stage's easier bands, harder bands and bosses won.
	Stages [gauntlet.Stages][3]float64 `json:"stages"`
	// Rounds is the median of all fights.
	Rounds int `json:"rounds"`
	// Harder is the share of fights against bands that were with the harder one.
	Harder float64 `json:"harder"`
	// Rivals has the share of its fights that each band and each boss won.
	Rivals map[string]float64 `json:"rivals"`

	// Goals has the share of runs that would earn each unlock.
	Goals [gauntlet.AllUnlocks]float64 `json:"goals"`

	// The rest is about the winning runs. Minutes and Scores are the 5th percentile, the median and the 95th.
	Minutes    [3]float64 `json:"minutes"`
	Scores     [3]int     `json:"scores"`
	TotemsHeld int        `json:"totemsHeld"`
	// HiredLate is the share that recruited or raised a fighter after the third fight.
	HiredLate float64                `json:"hiredLate"`
	Masks     map[string]float64     `json:"masks"`
	Builds    map[string]float64     `json:"builds"`
	Totems    map[string]totemReport `json:"totems"`
}

type totemReport struct {
	// Bought is the share that bought it, of all the runs that were offered it.
	Bought float64 `json:"bought"`
	// Held is the share of winners that ended with it.
	Held float64 `json:"held"`
}

func newReport(histories []history) report {
	r := report{Games: len(histories), Totems: map[string]totemReport{}}
	var fights []gauntlet.Fight
	var winners []history
	for _, h := range histories {
		fights = append(fights, h.Fights...)
		if h.Phase == gauntlet.Won {
			winners = append(winners, h)
		} else {
			r.Losses[h.Cleared()]++
		}
	}
	r.addFights(fights)
	r.addStages(histories)
	r.addWinners(winners)
	for unlocks := range gauntlet.AllUnlocks {
		goal, _ := unlocks.Next()
		r.Goals[unlocks] = percent(count(histories, func(h history) bool { return goal.MetBy(h.Run) }), r.Games)
	}
	for _, totem := range gauntlet.Totems() {
		offered := count(histories, func(h history) bool { return h.offered[totem.Kind] })
		r.Totems[totem.Key()] = totemReport{
			Bought: percent(count(histories, func(h history) bool { return h.bought[totem.Kind] }), offered),
			Held:   percent(count(winners, func(h history) bool { return h.Holds(totem.Kind) }), r.Wins),
		}
	}
	return r
}

func (r *report) addFights(fights []gauntlet.Fight) {
	var rounds []int
	met, won := map[string]int{}, map[string]int{}
	for _, fight := range fights {
		end, _ := fight.Record.Replay(nil) // a run writes down only legal choices
		rounds = append(rounds, end.Round())
		met[fight.Rival.Name()]++
		if !fight.Won() {
			won[fight.Rival.Name()]++
		}
	}
	r.Rounds = spread(rounds)[1]
	bands := count(fights, func(f gauntlet.Fight) bool { return f.Rival.Boss == "" })
	r.Harder = percent(count(fights, func(f gauntlet.Fight) bool { return f.Rival.Harder }), bands)
	r.Rivals = map[string]float64{}
	for name := range met {
		r.Rivals[name] = percent(won[name], met[name])
	}
}

func (r *report) addStages(histories []history) {
	var met, won [gauntlet.Stages][3]int
	for _, h := range histories {
		for i, fight := range h.Fights {
			stage, kind := i/gauntlet.StageLength, 0
			if fight.Rival.Harder {
				kind = 1
			} else if fight.Rival.Boss != "" {
				kind = 2
			}
			met[stage][kind]++
			if !fight.Won() {
				won[stage][kind]++
			}
			r.Stages[stage][kind] = percent(won[stage][kind], met[stage][kind])
		}
	}
}

func (r *report) addWinners(winners []history) {
	r.Wins = len(winners)
	r.Masks, r.Builds = map[string]float64{}, map[string]float64{}
	var lengths []float64
	var scores, totems []int
	for _, h := range winners {
		lengths = append(lengths, minutes(h))
		scores = append(scores, h.Score())
		totems = append(totems, len(h.Totems))
		r.Builds[buildOf(h.Run)] += percent(1, r.Wins)
	}
	r.Minutes, r.Scores, r.TotemsHeld = spread(lengths), spread(scores), spread(totems)[1]
	r.HiredLate = percent(count(winners, func(h history) bool { return h.hiredLate }), r.Wins)
	for _, name := range roster.Names() {
		r.Masks[name.Key()] = percent(count(winners, func(h history) bool { return h.Wears(name) }), r.Wins)
	}
}

func (r report) String() string {
	bought, held := map[string]float64{}, map[string]float64{}
	for key, totem := range r.Totems {
		bought[key], held[key] = totem.Bought, totem.Held
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Won %d of %d runs (%.1f%%). Lost at each fight: %v\n", r.Wins, r.Games, percent(r.Wins, r.Games), r.Losses)
	fmt.Fprintf(&text, "By stage, the easier bands, the harder bands and the boss won %.0f percent.\n", r.Stages)
	fmt.Fprintf(&text, "The median fight has %d rounds. %.0f%% of the bands chosen were the harder.\n", r.Rounds, r.Harder)
	fmt.Fprintf(&text, "Each goal was met by %.0f percent.\n", r.Goals)
	fmt.Fprintf(&text, "Winners take %.1f minutes and score %v (5%%, median, 95%%).\n", r.Minutes, r.Scores)
	fmt.Fprintf(&text, "The median winner holds %d totems, and %.0f%% hire after the third fight.\n", r.TotemsHeld, r.HiredLate)
	fmt.Fprintf(&text, "Rivals won: %s\nIn winning teams: %s\nWinning builds: %s\n", shares(r.Rivals), shares(r.Masks), shares(r.Builds))
	fmt.Fprintf(&text, "Bought when offered: %s\nHeld by winners: %s\n", shares(bought), shares(held))
	return text.String()
}

// shares lists percentages by name, the largest first.
func shares(all map[string]float64) string {
	names := slices.Sorted(maps.Keys(all))
	slices.SortStableFunc(names, func(a, b string) int { return int(100*all[b]) - int(100*all[a]) })
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %.0f%%", name, all[name])
	}
	return strings.Join(names, ", ")
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// spread sorts the values, and returns their 5th percentile, their median and their 95th.
func spread[T int | float64](values []T) (percentiles [3]T) {
	slices.Sort(values)
	for i, p := range [3]int{5, 50, 95} {
		if len(values) > 0 {
			percentiles[i] = values[len(values)*p/100]
		}
	}
	return percentiles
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
