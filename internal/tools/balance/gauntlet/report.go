package gauntlet

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
)

// A report sums up a series. Shares are in percent.
type report struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	// Losses counts the runs that ended at each fight.
	Losses [gauntlet.Length]int `json:"losses"`
	// Rounds is the median of all fights.
	Rounds int `json:"rounds"`
	// Minutes are the 5th percentile, the median and the 95th of winning runs.
	Minutes [3]float64 `json:"minutes"`
	// Hard is the share of ordinary fights that were with the hard rival.
	Hard float64 `json:"hard"`
	// Masks has each one's share of winning teams.
	Masks  map[roster.Name]float64 `json:"masks"`
	Totems map[string]totemReport  `json:"totems"`
	// Bosses has the share of its fights that each one won.
	Bosses map[string]float64 `json:"bosses"`
}

type totemReport struct {
	Offers int     `json:"offers"`
	Taken  float64 `json:"taken"`
	// Shift is how many points more often a run is won once it is offered the
	// totem, than are all the runs that come as far as that offer.
	Shift float64 `json:"shift"`
}

func newReport(histories []history) report {
	r := report{Games: len(histories), Masks: map[roster.Name]float64{}, Totems: map[string]totemReport{}}
	var fights []gauntlet.Fight
	var winners []history
	var lengths []float64
	for _, h := range histories {
		fights = append(fights, h.Fights...)
		if h.Phase == gauntlet.Won {
			winners = append(winners, h)
			lengths = append(lengths, minutes(h.Run))
		} else {
			r.Losses[h.Cleared()]++
		}
	}
	r.Wins = len(winners)
	r.Minutes = [3]float64{percentile(lengths, 5), percentile(lengths, 50), percentile(lengths, 95)}
	r.addFights(fights)
	for _, name := range roster.Names() {
		r.Masks[name] = percent(count(winners, func(h history) bool { return h.Wears(name) }), r.Wins)
	}
	for _, totem := range gauntlet.Totems() {
		r.Totems[totem.Key] = r.reportTotem(histories, totem.Kind)
	}
	return r
}

func (r *report) addFights(fights []gauntlet.Fight) {
	var rounds []int
	ranks := map[gauntlet.Rank]int{}
	for _, fight := range fights {
		end, _ := fight.Record.Replay(nil) // a run writes down only legal choices
		rounds = append(rounds, end.Round())
		ranks[fight.Rival.Rank]++
	}
	r.Rounds = percentile(rounds, 50)
	r.Hard = percent(ranks[gauntlet.HardRank], ranks[gauntlet.HardRank]+ranks[gauntlet.EasyRank])
	r.Bosses = map[string]float64{}
	for _, boss := range gauntlet.Bosses() {
		met := count(fights, func(f gauntlet.Fight) bool { return f.Rival.Boss == boss.Key })
		won := count(fights, func(f gauntlet.Fight) bool { return f.Rival.Boss == boss.Key && !f.Won() })
		r.Bosses[boss.Key] = percent(won, met)
	}
}

func (r *report) reportTotem(histories []history, kind duel.PowerKind) totemReport {
	var t totemReport
	taken := 0
	for _, h := range histories {
		for _, o := range h.offers {
			if o.totem != kind {
				continue
			}
			t.Offers++
			if o.taken {
				taken++
			}
			if h.Phase == gauntlet.Won {
				t.Shift += 100
			}
			t.Shift -= r.chanceAfter(o.cleared)
		}
	}
	t.Taken = percent(taken, t.Offers)
	t.Shift /= math.Max(float64(t.Offers), 1)
	return t
}

// chanceAfter returns the share that were won, of the runs that cleared so many fights.
func (r *report) chanceAfter(cleared int) float64 {
	runs := r.Wins
	for _, lost := range r.Losses[cleared:] {
		runs += lost
	}
	return percent(r.Wins, runs)
}

func (r report) String() string {
	text := fmt.Sprintf("Won %d of %d runs (%.1f%%). Lost at each fight: %v\n", r.Wins, r.Games, percent(r.Wins, r.Games), r.Losses)
	text += fmt.Sprintf("The median fight has %d rounds. %.0f%% of rivals chosen were hard.\n", r.Rounds, r.Hard)
	text += fmt.Sprintf("A win takes %.1f minutes, and nine in ten from %.1f to %.1f.\n", r.Minutes[1], r.Minutes[0], r.Minutes[2])
	var masks, bosses, totems []string
	for _, name := range roster.Names() {
		masks = append(masks, fmt.Sprintf("%s %.0f%%", name, r.Masks[name]))
	}
	for _, boss := range gauntlet.Bosses() {
		bosses = append(bosses, fmt.Sprintf("%s %.0f%%", boss.Key, r.Bosses[boss.Key]))
	}
	for _, totem := range gauntlet.Totems() {
		t := r.Totems[totem.Key]
		totems = append(totems, fmt.Sprintf("%-10s %7d %4.0f%% %+6.1f\n", totem.Key, t.Offers, t.Taken, t.Shift))
	}
	text += fmt.Sprintf("In winning teams: %s\nBosses won: %s\n", strings.Join(masks, ", "), strings.Join(bosses, ", "))
	return text + "Totem      Offered Taken  Shift\n" + strings.Join(totems, "")
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// percentile sorts the values, and returns zero if there are none.
func percentile[T int | float64](values []T, p int) T {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)*p/100]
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
