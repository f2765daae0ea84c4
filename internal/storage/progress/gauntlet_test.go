package progress

import (
	"maps"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/store"
)

// ended returns a run that won so many fights for the same points each, and lost the next if there was one.
func ended(terms gauntlet.Terms, cleared, points int) *gauntlet.Run {
	run := &gauntlet.Run{Terms: terms, Phase: gauntlet.Won}
	for i := range min(cleared+1, gauntlet.Length) {
		fight := gauntlet.Fight{Points: points}
		if i%gauntlet.StageLength == gauntlet.StageLength-1 {
			fight.Rival.Boss = gauntlet.Bosses()[2*(i/gauntlet.StageLength)].Key
		}
		if i == cleared {
			fight.Points = 0
			run.Phase = gauntlet.Lost
		}
		run.Fights = append(run.Fights, fight)
	}
	return run
}

// Players' saves hold these names and numbers.
func TestARunKeepsItsStoredForm(t *testing.T) {
	s := newStore()
	run := ended(gauntlet.Daily(date(t, "2027-03-01")), gauntlet.Length, 200)
	run.Team = []gauntlet.Member{{Recruit: roster.Recruit{Name: "Owl"}}}
	run.Totems = []duel.Power{duel.Conch.Usual()}
	Load(s).NoteRun(run)
	want := Bests{
		"gauntlet.furthest": 9, "gauntlet.tier.1": 180009, "gauntlet.tier.1.won": 1, "gauntlet.day.2027-03-01": 180009,
		"gauntlet.mask.Owl": 1, "gauntlet.totem.conch": 1,
		"gauntlet.boss.mudmother": 1, "gauntlet.boss.mudmother.beaten": 1,
		"gauntlet.boss.glass-fox": 1, "gauntlet.boss.glass-fox.beaten": 1,
		"gauntlet.boss.pale-widow": 1, "gauntlet.boss.pale-widow.beaten": 1,
	}
	if got := Stored(s).Get(); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestStagesUnlockAndWinsOpenTiers(t *testing.T) {
	p := Load(newStore())
	for _, tc := range []struct {
		tier    gauntlet.Tier
		cleared int
		unlocks gauntlet.Unlocks
		open    gauntlet.Tier
	}{{1, 2, 0, 1}, {1, 3, 1, 1}, {1, 8, 2, 1}, {1, 0, 2, 1}, {1, 9, 3, 2}, {2, 8, 3, 2}, {3, 9, 3, 4}, {5, 9, 3, 5}} {
		p.NoteRun(ended(gauntlet.Terms{Tier: tc.tier}, tc.cleared, 100))
		if p.Unlocks() != tc.unlocks || p.OpenTier() != tc.open {
			t.Errorf("after %+v: %d unlocks, and tier %d is open", tc, p.Unlocks(), p.OpenTier())
		}
	}
}

func TestARunUnderWayMeetsThingsButHasNoResult(t *testing.T) {
	p := Load(newStore())
	day := date(t, "2027-03-01")
	run, err := gauntlet.New(gauntlet.Daily(day))
	if err == nil {
		passedOver := run.Starters[2].Name
		p.NoteRun(run)
		err = run.Start(0, 1)
		p.NoteRun(run)
		if totem, _ := gauntlet.TotemOf(run.Rivals[1].Prize.Totem.Kind); !p.MetMask(passedOver) || !p.MetTotem(totem) {
			t.Errorf("it has not met %s and %s", passedOver, totem.Key)
		}
	}
	if _, ok := p.DailyRun(day); ok || err != nil {
		t.Fatalf("it has a result, or %v", err)
	}
	run.Abandon()
	p.NoteRun(run)
	if result, ok := p.DailyRun(day); !ok || result != (Result{}) {
		t.Errorf("abandoned, it has %+v, %v", result, ok)
	}
}

func TestAnImportKeepsTheBestOfBothDevices(t *testing.T) {
	here, there := newStore(), newStore()
	day := date(t, "2027-03-01")
	Load(here).NoteRun(ended(gauntlet.Daily(day), 4, 300))
	Load(there).NoteRun(ended(gauntlet.Daily(day), 5, 100))
	im, err := here.BeginImport(string(there.Export()), []store.Collection{Stored(here)})
	for err == nil && im.Done() < 1 {
		im.Step()
	}
	if err != nil {
		t.Fatal(err)
	}
	p := Load(here)
	daily, _ := p.DailyRun(day)
	best, _ := p.BestRun(gauntlet.FirstTier)
	if want := (Result{Score: 1200, Cleared: 4}); daily != want || best != want || best.Won() {
		t.Errorf("the day has %+v, and the tier %+v", daily, best)
	}
	if first, second := gauntlet.Bosses()[0], gauntlet.Bosses()[2]; !p.BeatBoss(first) || !p.MetBoss(second) || p.BeatBoss(second) {
		t.Errorf("the bosses are wrong in %v", Stored(here).Get())
	}
}
