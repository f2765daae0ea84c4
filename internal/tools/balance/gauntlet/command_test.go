package gauntlet

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/modes/gauntlet"
)

// The bounds are loose, for so few runs. They catch a retune of the masks that has left the Gauntlet behind.
func TestThoughtWinsRuns(t *testing.T) {
	for _, tc := range []struct {
		player             string
		games, least, most int
	}{{"random", 100, 0, 6}, {"greedy", 100, 15, 50}, {"habit", 10, 0, 7}, {"search", 10, 7, 10}} {
		s := series{player: tc.player, tier: gauntlet.FirstTier, unlocks: gauntlet.AllUnlocks, games: tc.games, seed: 1}
		runs, err := s.play()
		wins := count(runs, func(h history) bool { return h.Phase == gauntlet.Won })
		if err != nil || len(runs) != tc.games || wins < tc.least || wins > tc.most {
			t.Errorf("%s won %d of %d: %v", tc.player, wins, len(runs), err)
		}
	}
}

func TestEveryTotemIsOfOneTheme(t *testing.T) {
	for _, totem := range gauntlet.Totems() {
		if n := count(themes(), func(th theme) bool { return slices.Contains(th.totems, totem.Kind) }); n != 1 {
			t.Errorf("%v is of %d themes", totem.Kind, n)
		}
	}
}

func TestABadSeriesIsRefusedByName(t *testing.T) {
	for want, s := range map[string]series{
		"--games":  {player: "random", tier: 1},
		"--player": {player: "oracle", tier: 1, games: 1},
		"tier":     {player: "random", tier: 6, games: 1},
	} {
		if _, err := s.play(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
