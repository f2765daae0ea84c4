package gauntlet

import (
	"encoding/json"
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
		var out strings.Builder
		var got struct{ Games, Wins int }
		s := series{player: tc.player, tier: gauntlet.FirstTier, unlocks: gauntlet.AllUnlocks, games: tc.games, seed: 1}
		if err := measure(&out, s, true); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(out.String()), &got); err != nil || got.Games != tc.games || got.Wins < tc.least || got.Wins > tc.most {
			t.Errorf("%s won %d of %d: %v", tc.player, got.Wins, got.Games, err)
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
		if err := measure(&strings.Builder{}, s, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
