package gauntlet

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

func short(player string, games int) series {
	return series{player: player, tier: gauntlet.FirstTier, unlocks: gauntlet.AllUnlocks, games: games, seed: 1}
}

// The bounds are loose, for so few runs. They catch a retune of the masks that has left the Gauntlet behind.
func TestThoughtWinsRuns(t *testing.T) {
	for _, tc := range []struct {
		player             string
		games, least, most int
	}{{"random", 100, 0, 6}, {"greedy", 100, 10, 45}, {"search", 8, 6, 8}} {
		var out strings.Builder
		var got struct{ Games, Wins int }
		if err := measure(&out, short(tc.player, tc.games), "", true); err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(out.String()), &got); err != nil || got.Games != tc.games || got.Wins < tc.least || got.Wins > tc.most {
			t.Errorf("%s won %d of %d: %v", tc.player, got.Wins, got.Games, err)
		}
	}
}

func TestATrialHoldsItsPartsAlwaysOrNever(t *testing.T) {
	for game := range uint64(80) {
		s := short("greedy", 1)
		s.trial = trial{mask: "Viper", totem: duel.Fang, withMask: game&1 != 0, withTotem: game&2 != 0}
		h, err := s.playRun(rand.New(rand.NewPCG(1, game)))
		if err != nil {
			t.Fatal(err)
		}
		for _, fight := range h.Fights {
			if fight.Record.Built[gauntlet.PlayerSide].Has("Viper") != s.trial.withMask || h.Holds(duel.Fang) != s.trial.withTotem {
				t.Fatalf("%+v fought with %v and %v", s.trial, fight.Record.Built[gauntlet.PlayerSide], h.Totems)
			}
		}
	}
}

func TestAShiftIsMeasuredAgainstRunsThatCameAsFar(t *testing.T) {
	r := report{Wins: 1, Losses: [gauntlet.Length]int{0: 8, 5: 1}}
	won := history{&gauntlet.Run{Phase: gauntlet.Won}, []offer{{totem: duel.Fang, cleared: 4, taken: true}}}
	if got, want := r.reportTotem([]history{won}, duel.Fang), (totemReport{Offers: 1, Taken: 100, Shift: 50}); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	tooHard := short("random", 1)
	tooHard.tier = 6
	for cause, err := range map[string]error{
		"-player": measure(nil, short("oracle", 1), "", false),
		"-games":  measure(nil, short("random", 0), "", false),
		"-combo":  measure(nil, short("random", 1), "Viper", false),
		"tier":    measure(nil, tooHard, "", false),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
