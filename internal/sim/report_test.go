package sim

import "testing"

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
