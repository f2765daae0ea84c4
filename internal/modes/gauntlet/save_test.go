package gauntlet

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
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
	for seed := range 15 {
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
	}
}

// The fixtures were saved under other numbers than any release has had. Never write them again.
func fixtures(tb testing.TB) []string {
	tb.Helper()
	data, err := os.ReadFile("testdata/saves-v1.jsonl")
	must(tb, err)
	return strings.Fields(string(data))
}

func TestASaveOutlivesARetune(t *testing.T) {
	for _, text := range fixtures(t) {
		r, err := load(text)
		must(t, err)
		if got := save(t, r); got != text {
			t.Errorf("opening changed it:\n got %s\nwant %s", got, text)
		}
		totem, masks, score := r.Totems[0], r.Masks, r.Score()
		if totem == Usual(totem.Kind) || masks == begin(t, r.Terms).Masks {
			t.Fatal("the fixture has today's numbers")
		}
		playUntil(t, r, func(r *Run) bool {
			must(t, r.Validate())
			return false
		})
		if last := r.Fight().Record; last.Scenario.Sides[PlayerSide].Powers[0] != totem || last.Masks != masks || r.Score() < score {
			t.Errorf("it went on without its own numbers: %s", save(t, r))
		}
		if _, err := ParseLink(r.Link(site)); !errors.Is(err, ErrOtherNumbers) {
			t.Errorf("its link gives %v", err)
		}
	}
}

func TestValidateNamesWhatIsWrong(t *testing.T) {
	text := save(t, reach(t, FirstTier, at(Rewarding, 4)))
	for cause, spoil := range map[string]func(*Run){
		"newer version":      func(r *Run) { r.Version++ },
		"run is garbled":     func(r *Run) { *r = Run{} },
		"tier must be":       func(r *Run) { r.Tier = LastTier + 1 },
		"unlocks must be":    func(r *Run) { r.Unlocks = -1 },
		"not the daily run":  func(r *Run) { r.Day = 20000 },
		"do not fit":         func(r *Run) { r.Phase = Won },
		"team is garbled":    func(r *Run) { r.Team = nil },
		"garbled wounds":     func(r *Run) { r.Team[0].Wounds = r.Team[0].HP },
		"two fighters":       func(r *Run) { r.Team[0] = r.Team[1] },
		"stats out of range": func(r *Run) { r.Team[0].Speed = -1 },
		"is no totem":        func(r *Run) { r.Totems = r.Boss.Powers },
		"coins or points":    func(r *Run) { r.Coins = -1 },
		"rival is garbled":   func(r *Run) { r.Boss.Boss = "nobody" },
		"reward is garbled":  func(r *Run) { r.Rewards[0].Kind = "gold" },
		"has no record":      func(r *Run) { r.Fights[0].Record.Scenario = nil },
	} {
		r, err := load(text)
		must(t, err)
		spoil(r)
		if err := r.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

// playsOn fails if a text opens as a run that cannot be shown, or played to its end.
func playsOn(t *testing.T, text string) {
	r, err := load(text)
	if err != nil {
		return
	}
	playUntil(t, r, func(r *Run) bool {
		r.Met()
		r.Boss.Name()
		r.Link(site)
		return false
	})
}

func TestAGarbledSaveIsRefusedOrPlaysOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	values := []string{"0", "-1", "1", "5", "40", "99999999", "null", `""`, `"boss"`, `"won"`, `"starting"`, `"Owl"`}
	for _, text := range fixtures(t) {
		places := regexp.MustCompile(`:(\d+|"[^"]*")`).FindAllStringIndex(text, -1)
		for range 200 {
			place := places[rng.IntN(len(places))]
			playsOn(t, text[:place[0]+1]+values[rng.IntN(len(values))]+text[place[1]:])
		}
	}
}

func FuzzSave(f *testing.F) {
	for _, text := range fixtures(f) {
		f.Add(text)
	}
	f.Fuzz(playsOn)
}
