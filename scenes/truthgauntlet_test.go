package scenes

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// Totems and bosses' rules can act on a fighter from outside its own lane.
func TestTheLanesTellWhatTotemsAndBossesTake(t *testing.T) {
	t.Parallel()
	for seed, rule := range []duel.PowerKind{duel.Gore, duel.Mud, duel.Brand} {
		game := dealtGame(duel.Masks, uint64(seed))
		game.Record.Scenario = &record.Scenario{Sides: [2]record.Situation{
			{Powers: []duel.Power{duel.Lance.Usual(), duel.Echo.Usual(), duel.Sting.Usual()}},
			{OwnPowers: [duel.TeamSize]duel.Power{rule.Usual()}, Shown: duel.TeamSize},
		}}
		d := veteran(t)
		d.app.Begin(game)
		for d.Await("lock", "rematch") == "lock" {
			checkRound(t, d)
		}
	}
}
