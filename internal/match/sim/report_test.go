package sim

import (
	"maps"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

func TestRatesHaveWilsonIntervals(t *testing.T) {
	for wins, want := range map[int]string{
		0:   "0.0% (0.0 to 3.7)",
		50:  "50.0% (40.4 to 59.6)",
		100: "100.0% (96.3 to 100.0)",
	} {
		if got := (Report{Games: 100}).Rate(wins).String(); got != want {
			t.Errorf("%d of 100: got %s, want %s", wins, got, want)
		}
	}
}

func TestRoundsArePercentiles(t *testing.T) {
	var report Report
	for rounds := 200; rounds > 0; rounds-- {
		report.add(result{rounds: rounds})
	}
	if median, p99 := report.Rounds(50), report.Rounds(99); median != 100 || p99 != 198 {
		t.Errorf("the median is %d and the 99th percentile %d", median, p99)
	}
}

func TestAReportCountsFirstFallsAndMasks(t *testing.T) {
	game := result{winner: duel.Team2, teams: [2]roster.Team{{{Name: "Fox"}, {Name: "Owl"}}, {{Name: "Fox"}}}}
	game.observe(1, []duel.Event{duel.Triggered{Owner: duel.Fighter{ID: 2}}, duel.DuelEnded{}})
	game.observe(2, []duel.Event{duel.DuelEnded{Outcome: duel.Outcome{Fallen: 1}}})
	game.observe(3, []duel.Event{duel.DuelEnded{Outcome: duel.Outcome{Fallen: 2}}})
	var report Report
	report.add(game)
	want := map[roster.Name]MaskReport{"Fox": {Teams: 2, Wins: 1}, "Owl": {Teams: 1, Fired: 1}}
	if report.FirstFall(50) != 2 || !maps.Equal(report.Masks, want) {
		t.Errorf("the first fall is in round %d, and the masks are %v", report.FirstFall(50), report.Masks)
	}
}
