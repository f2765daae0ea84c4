package gauntlet

import (
	"encoding/json"
	"testing"
)

func save(tb testing.TB, r *Run) string {
	tb.Helper()
	data, err := json.Marshal(r)
	must(tb, err)
	return string(data)
}

func load(text string) (*Run, error) {
	var r Run
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return nil, err
	}
	return &r, r.Validate()
}

func TestAReloadAtEveryDecisionChangesNothing(t *testing.T) {
	for seed := range 30 {
		want := save(t, playUntil(t, begin(t, someTerms(seed)), never))
		reloaded := playUntil(t, begin(t, someTerms(seed)), func(r *Run) bool {
			loaded, err := load(save(t, r))
			must(t, err)
			*r = *loaded
			return false
		})
		if got := save(t, reloaded); got != want {
			t.Fatalf("seed %d:\n got %s\nwant %s", seed, got, want)
		}
		linked, err := ParseLink(reloaded.Link("https://example.com/"))
		must(t, err)
		if save(t, linked) != want {
			t.Fatalf("seed %d: its link leads to another run", seed)
		}
	}
}
