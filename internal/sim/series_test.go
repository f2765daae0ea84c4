package sim

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
)

func TestEveryLevelPlaysEveryRuleSetLegally(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} {
		for _, level := range append(bot.Levels(), bot.Baselines()...) {
			series := Series{Rules: set.Rules(), A: Leader(level, 200), B: Leader(bot.Novice, 0), Games: 6, Seed: 1}
			if report, err := series.Play(nil); err != nil || report.Games != series.Games {
				t.Errorf("%v under %v: %d games, error %v", level, set, report.Games, err)
			}
		}
	}
}
