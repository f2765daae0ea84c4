package progress

import (
	"maps"
	"testing"
	"time"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/store"
)

func newStore() *store.Store { return store.New(store.Memory{}, time.Now) }

func date(t *testing.T, text string) puzzle.Date {
	t.Helper()
	d, err := puzzle.ParseDate(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// Players' saves hold these names and numbers.
func TestScoresKeepTheirStoredForm(t *testing.T) {
	s := newStore()
	day := date(t, "2027-03-01")
	var world semester.World
	p := Load(s)
	p.Learn(FirstLesson)
	p.Learn(BuildingLesson)
	p.Learn(ArenaLesson)
	p.Award(campaign.Rivals()[0], campaign.Stars{true, false, true})
	p.Try(day)
	p.Solve(day)
	p.FinishTerm(world, semester.Score{Grade: 2, Fun: 3})
	p.Graduate(campus.Story, 40)
	want := Bests{
		"first-lesson": 1, "building-lesson": 1, "arena-lesson": 1,
		"rival-pim-1": 1, "rival-pim-3": 1, "puzzle-2027-03-01": 1, "puzzle-2027-03-01-tries": 1,
		"semester." + world.ID(): 203, "campus.story.fastest": 999_960,
	}
	if got := Stored(s).Get(); !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestLessonsAreLearnedOneByOne(t *testing.T) {
	s := newStore()
	Load(s).Learn(ArenaLesson)
	if p := Load(s); !p.Learned(ArenaLesson) || p.Learned(FirstLesson) {
		t.Errorf("the scores are %v", p.scores)
	}
}

func TestTheFirstReleasesLessonTaughtPlayingAndBuilding(t *testing.T) {
	s := newStore()
	Load(s).Learn("lesson")
	if p := Load(s); !p.Learned(FirstLesson) || !p.Learned(BuildingLesson) || p.Learned(ArenaLesson) {
		t.Errorf("the scores are %v", p.scores)
	}
}

func TestStarsAddUpOverMatches(t *testing.T) {
	p := Load(newStore())
	pim := campaign.Rivals()[0]
	for _, stars := range []campaign.Stars{{true, false, true}, {}, {true, true, false}} {
		p.Award(pim, stars)
	}
	if earned, all := p.StarCount(); p.Stars(pim) != (campaign.Stars{true, true, true}) || earned != 3 || all != 27 {
		t.Errorf("Pim has %v, and the road %d of %d", p.Stars(pim), earned, all)
	}
}

func TestTheRoadOpensRivalByRival(t *testing.T) {
	p := Load(newStore())
	rivals := campaign.Rivals()
	last := len(rivals) - 1
	p.Award(rivals[last], campaign.Stars{true}) // as an imported file may have it
	for place, rival := range rivals[:last] {
		if p.Reached() != place {
			t.Fatalf("with %d rivals beaten, the road is open to %d", place, p.Reached())
		}
		p.Award(rival, campaign.Stars{true})
	}
	if p.Reached() != len(campaign.Rivals()) {
		t.Error("the road is not won with every rival beaten")
	}
}

func TestTriesStopCountingOnceSolved(t *testing.T) {
	p := Load(newStore())
	day := date(t, "2027-03-01")
	p.Try(day)
	p.Try(day)
	p.Solve(day)
	p.Try(day)
	if p.tries(day) != 2 || p.tries(day+1) != 0 {
		t.Errorf("the day took %d tries, and the next %d", p.tries(day), p.tries(day+1))
	}
}

func TestStreak(t *testing.T) {
	s := newStore()
	Load(s).achieve(Bests{"puzzle-2028-02-26": 1, "puzzle-2028-02-27": 0, "puzzle-2028-02-28": 1, "puzzle-2028-02-29": 3, "puzzle-2028-03-01": 1})
	for today, want := range map[string]int{"2028-02-25": 0, "2028-02-28": 1, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 0} {
		if got := Load(s).Streak(date(t, today)); got != want {
			t.Errorf("on %s the streak is %d, want %d", today, got, want)
		}
	}
}

func TestTheBestTermHasTheBestGradeAndThenTheMostFun(t *testing.T) {
	p := Load(newStore())
	var world semester.World
	if best, ok := p.BestTerm(world); ok {
		t.Errorf("the best is %v before any term", best)
	}
	for _, score := range []semester.Score{{Grade: 2, Fun: 1}, {Grade: 2, Fun: 4}, {Grade: 1, Fun: 9}} {
		p.FinishTerm(world, score)
	}
	if best, _ := p.BestTerm(world); best != (semester.Score{Grade: 2, Fun: 4}) {
		t.Errorf("the best is %+v", best)
	}
}

func TestTheFastestGraduationIsKeptForEachWorld(t *testing.T) {
	p := Load(newStore())
	for _, ticks := range []int{60, 40, 50} {
		p.Graduate(campus.Story, ticks)
	}
	if ticks, ok := p.FastestGraduation(campus.Story); !ok || ticks != 40 {
		t.Errorf("the fastest took %d ticks", ticks)
	}
	if _, ok := p.FastestGraduation(campus.Classic); ok {
		t.Error("a graduation counts in another world")
	}
}
