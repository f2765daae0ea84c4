package bot

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

func TestPlayoutsCountTheirSidesWinsWithTheSameSeeds(t *testing.T) {
	const playouts = 40
	team := []roster.Name{"Stag", "Lynx", "Owl", "Hare"}
	lead := func(side duel.Side, rivals []roster.Name) (lead int) {
		m := start(t, wearingMasks(team, rivals))
		r := newPlayoutRunner(side, 1)
		for r.begin(&m, playouts, &lead); !r.finished(); {
			r.visit()
		}
		return lead
	}
	if got := lead(duel.Team1, team[:1]); got != playouts {
		t.Errorf("four against one lead by %d of %d", got, playouts)
	}
	if one, two := lead(duel.Team1, team), lead(duel.Team2, team); one != -two || max(one, two) == playouts {
		t.Errorf("between equal teams the sides lead by %d and %d", one, two)
	}
}
