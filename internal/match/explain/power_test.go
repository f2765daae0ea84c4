package explain

import (
	"strings"
	"testing"

	"tournament-duel/duel"
)

func TestEveryPowerHasWordsForWhatItDid(t *testing.T) {
	name := func(id duel.FighterID) string { return map[duel.FighterID]string{1: "Stag", 5: "Owl"}[id] }
	for kind := duel.Charge; kind.Usual().Validate() == nil; kind++ {
		e := duel.Triggered{Power: kind.Usual(), Effect: kind.Effect(), Amount: 137, Owner: duel.Fighter{ID: 1}, Target: duel.Fighter{ID: 5, Stats: duel.Stats{HP: 200}}}
		if got := Trigger(e, name); !strings.HasPrefix(got, "Stag's "+kind.String()) || !strings.Contains(got, "Owl") || !strings.Contains(got, "137") && e.Effect < duel.StrikesFirst {
			t.Errorf("%v: %q", kind, got)
		}
	}
}
