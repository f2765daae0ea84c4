package progress

import (
	"maps"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/store"
)

// ended returns a run that won so many fights for the same points each, and lost the next if there was one.
func ended(terms gauntlet.Terms, cleared, points int) *gauntlet.Run {
	run := &gauntlet.Run{Terms: terms, Phase: gauntlet.Won}
	for i := range min(cleared+1, gauntlet.Length) {
		fight := gauntlet.Fight{Points: points, Record: record.Record{Scenario: &record.Scenario{}}}
		if i%gauntlet.StageLength == gauntlet.StageLength-1 {
			fight.Rival.Boss = gauntlet.Bosses()[i-i%gauntlet.StageLength].Key
		}
		if i == cleared {
			fight.Points = 0
			run.Phase = gauntlet.Lost
		}
		run.Fights = append(run.Fights, fight)
	}
	return run
}

// finish notes a run that has ended, twice as any reopening of it does.
func finish(p *Progress, run *gauntlet.Run) News {
	news := p.NewsOf(run)
	p.NoteRun(run, news)
	p.NoteRun(run, news)
	return news
}

// Players' saves hold these names and numbers.
func TestARunKeepsItsStoredForm(t *testing.T) {
	s := newStore()
	run := ended(gauntlet.Daily(date(t, "2027-03-01")), gauntlet.Length, 200)
	run.Team = []gauntlet.Member{{Recruit: roster.Recruit{Name: "Owl"}}}
	run.Totems = []duel.Power{duel.Torch.Usual()}
	finish(Load(s), run)
	want := Bests{
		"gauntlet.unlocks": 1, "gauntlet.tier.1": 180009, "gauntlet.tier.1.won": 1, "gauntlet.day.2027-03-01": 180009,
		"gauntlet.mask.Owl": 1, "gauntlet.totem.torch": 1,
		"gauntlet.boss.mudmother": 1, "gauntlet.boss.mudmother.beaten": 1,
		"gauntlet.boss.glass-fox": 1, "gauntlet.boss.glass-fox.beaten": 1,
		"gauntlet.boss.pale-widow": 1, "gauntlet.boss.pale-widow.beaten": 1,
	}
	if got := Stored(s).Get(); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestARunMeetsOneGoalAndOpensOneTier(t *testing.T) {
	p := Load(newStore())
	for _, tc := range []struct {
		tier    gauntlet.Tier
		cleared int
		unlocks gauntlet.Unlocks
		open    gauntlet.Tier
	}{{1, 2, 0, 1}, {2, 9, 1, 2}, {1, 9, 1, 2}, {2, 8, 1, 2}, {5, 9, 1, 3}, {3, 9, 1, 4}} {
		finish(p, ended(gauntlet.Terms{Tier: tc.tier}, tc.cleared, 100))
		if p.Unlocks() != tc.unlocks || p.OpenTier() != tc.open {
			t.Errorf("after %+v: %d unlocks, and tier %d is open", tc, p.Unlocks(), p.OpenTier())
		}
	}
}

func TestANewBestBeatsWhatStandsAsTheRunEnds(t *testing.T) {
	p := Load(newStore())
	terms := gauntlet.Terms{Tier: gauntlet.FirstTier}
	finish(p, ended(terms, 1, 100))
	daily := finish(p, ended(gauntlet.Daily(date(t, "2027-03-01")), 1, 303))
	if left := finish(p, ended(terms, 1, 214)); !daily.Best || left.Best {
		t.Errorf("303 gives %+v, and then 214 gives %+v", daily, left)
	}
}

func TestAVersion1WinnerKeepsEveryTotem(t *testing.T) {
	p := Load(newStore())
	p.achieve(Bests{"gauntlet.furthest": gauntlet.Length})
	p.MigrateUnlocks()
	for _, kind := range []duel.PowerKind{duel.Whetstone, duel.Boulder, duel.Bow, duel.Campfire, duel.Phoenix, duel.Scarab} {
		if totem, _ := gauntlet.TotemOf(kind); totem.Needs > p.Unlocks() {
			t.Errorf("%v is locked again", kind)
		}
	}
}

func TestARunUnderWayMeetsThingsButHasNoResult(t *testing.T) {
	p := Load(newStore())
	day := date(t, "2027-03-01")
	run, err := gauntlet.New(gauntlet.Daily(day))
	if err != nil {
		t.Fatal(err)
	}
	p.NoteRun(run, News{})
	if _, ok := p.DailyRun(day); ok || !p.MetMask(run.Offers[0].Recruit.Name) {
		t.Fatal("it has a result, or has not met what is on offer")
	}
	run.Abandon()
	finish(p, run)
	if result, ok := p.DailyRun(day); !ok || result != (Result{}) {
		t.Errorf("abandoned, it has %+v, %v", result, ok)
	}
}

func TestAnImportKeepsTheBestOfBothDevices(t *testing.T) {
	here, there := newStore(), newStore()
	day := date(t, "2027-03-01")
	finish(Load(here), ended(gauntlet.Daily(day), 4, 300))
	finish(Load(there), ended(gauntlet.Daily(day), 5, 100))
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
	if want := (Result{Score: 1200, Cleared: 4}); daily != want || best != want {
		t.Errorf("the day has %+v, and the tier %+v", daily, best)
	}
	if first, second := gauntlet.Bosses()[0], gauntlet.Bosses()[3]; !p.BeatBoss(first) || !p.MetBoss(second) || p.BeatBoss(second) {
		t.Errorf("the bosses are wrong in %v", Stored(here).Get())
	}
}
