package sim

import (
	"errors"
	"reflect"
	"runtime"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

func TestEveryLevelPlaysEveryRuleSetLegally(t *testing.T) {
	for _, set := range append(duel.RuleSets(), duel.Advanced.WithPowers(), duel.Arena.WithPowers()) {
		for _, level := range append(bot.Levels(), bot.Baselines()...) {
			series := Series{Rules: set.Rules(), A: Leader(level, 200), B: Leader(bot.Novice, 0), Games: 2, Seed: 1}
			if report, err := series.Play(t.Context(), nil); err != nil || report.Games != series.Games {
				t.Errorf("%v under %v: %d games, error %v", level, set, report.Games, err)
			}
		}
	}
}

func TestStrongerLevelsWin(t *testing.T) {
	if testing.Short() {
		t.Skip("the chief's searches take seconds")
	}
	for _, tc := range []struct {
		set  duel.RuleSet
		a, b bot.Level
	}{
		{duel.Arena, bot.Warrior, bot.Novice},
		{duel.Arena, bot.Elder, bot.Warrior},
		{duel.Basic, bot.Chief, bot.Fixed},
		{duel.Advanced, bot.Chief, bot.Fixed},
		{duel.Masks, bot.Warrior, bot.Novice},
		{duel.Masks, bot.Elder, bot.Warrior},
		{duel.Masks, bot.Chief, bot.Shuffle},
	} {
		series := Series{Rules: tc.set.Rules(), A: Leader(tc.a, 0), B: Leader(tc.b, 0), Games: 40, Seed: 1, Mirror: true}
		if report, err := series.Play(t.Context(), nil); err != nil || 100*report.AWins < 65*report.Games {
			t.Errorf("%+v: A wins %d of %d, error %v", tc, report.AWins, report.Games, err)
		}
	}
}

func TestASeriesDoesNotDependOnTheNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	series := Series{Rules: duel.Arena.Rules(), A: Leader(bot.Warrior, 0), B: Leader(bot.Warrior, 0), Games: 50, Seed: 2}
	var reports []Report
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		report, err := series.Play(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		reports = append(reports, report)
	}
	if !reflect.DeepEqual(reports[0], reports[1]) {
		t.Errorf("the reports differ: %+v", reports)
	}
}

func TestInvalidRulesFailTheSeries(t *testing.T) {
	series := Series{A: Leader(bot.Novice, 0), B: Leader(bot.Novice, 0), Games: 3}
	if _, err := series.Play(t.Context(), nil); !errors.Is(err, duel.ErrRules) {
		t.Errorf("got %v", err)
	}
}
