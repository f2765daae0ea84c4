package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestSimulateReportsInJSON(t *testing.T) {
	args := strings.Fields("simulate --rules arena --a warrior --b random --teams mirror --games 40 --seed 3 --json")
	status, stdout, stderr := run("", args...)
	var got struct {
		Games     int `json:"games"`
		AWins     int `json:"a_wins"`
		Team1Wins int `json:"team1_wins"`
		Median    int `json:"rounds_median"`
		P99       int `json:"rounds_p99"`
	}
	if err := json.Unmarshal([]byte(stdout), &got); err != nil || status != exitOK {
		t.Fatalf("status %d, %v in:\n%s", status, err, stdout)
	}
	if got.Games != 40 || got.AWins < 36 || got.Team1Wins < 16 || got.Team1Wins > 24 || got.Median < 1 || got.P99 < got.Median {
		t.Errorf("implausible report: %+v", got)
	}
	if lines := strings.Count(stderr, "\n"); lines != 10 {
		t.Errorf("%d lines of progress, want 10:\n%s", lines, stderr)
	}
	if _, again, _ := run("", args...); again != stdout {
		t.Errorf("the same seed gave\n%s\nand then\n%s", stdout, again)
	}
}
