package gauntlet

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"tournament-duel/duel"
)

// The file has what release 24388d1 stored in each phase of a run. Never change it.
func TestEveryVersion1RunOpensWithItsScore(t *testing.T) {
	file, err := os.ReadFile("testdata/saves-v1.jsonl")
	must(t, err)
	for line := range bytes.Lines(file) {
		var old runV1
		must(t, json.Unmarshal(line, &old))
		score := 0
		for _, fight := range old.Fights {
			score += fight.Points
		}
		r, err := FromVersion1(line)
		must(t, err)
		r = reload(t, r)
		if r.Score() != score || r.Tier != old.Tier {
			t.Errorf("a run that was %s has %d points, not %d", old.Phase, r.Score(), score)
		}
		if r.Over() && (r.Team[0].Recruit != old.Team[0].Recruit || len(r.Totems) != len(old.Totems) || len(r.Rounds()) < len(old.Fights)) {
			t.Errorf("a finished run has lost its team, its totems or its replays: %+v", r)
		}
		if !r.Over() && (r.Phase != Shopping || r.Rules.Set != duel.Masks) {
			t.Errorf("a run that was %s is %s under %v", old.Phase, r.Phase, r.Rules)
		}
		for !r.Over() {
			must(t, step(r))
		}
		if score > 0 && reload(t, r).Replays() {
			t.Error("its link claims to replay")
		}
	}
}
