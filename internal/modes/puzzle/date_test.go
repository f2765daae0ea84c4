package puzzle

import (
	"testing"
	"time"
)

func TestTheDateIsTheOneOnThePlayersWall(t *testing.T) {
	instant := time.Date(2027, 3, 1, 11, 0, 0, 0, time.UTC)
	for hours, want := range map[int]string{-12: "2027-02-28", 0: "2027-03-01", 14: "2027-03-02"} {
		if got := DateOf(instant.In(time.FixedZone("", hours*60*60))).String(); got != want {
			t.Errorf("at UTC%+d it is %s, want %s", hours, got, want)
		}
	}
}

func TestDifficultyRisesFromMondayToSunday(t *testing.T) {
	for _, monday := range []Date{-3, 4} {
		for day, want := range []string{"Easy", "Easy", "Medium", "Medium", "Hard", "Hard", "Fiendish"} {
			if d := monday + Date(day); d.Difficulty() != want {
				t.Errorf("%v is %v, want %v", d, d.Difficulty(), want)
			}
		}
	}
}
