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
	for _, monday := range []Date{date(t, "2027-03-01"), date(t, "1969-12-29")} {
		for day, want := range []Difficulty{Easy, Easy, Medium, Medium, Hard, Hard, Fiendish} {
			if d := monday + Date(day); d.Difficulty() != want {
				t.Errorf("%v is %v, want %v", d, d.Difficulty(), want)
			}
		}
	}
}

func TestShare(t *testing.T) {
	for got, want := range map[string]string{
		Share(date(t, "2027-03-01"), 1, 1): "Tournament Duel puzzle 2027-03-01 (Easy): solved at the first try.",
		Share(date(t, "2027-03-07"), 3, 7): "Tournament Duel puzzle 2027-03-07 (Fiendish): solved in 3 tries. 7 days in a row.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
