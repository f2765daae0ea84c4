package record

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// uneven returns a match that uses all that a scenario can hold, before its first choice.
func uneven(rng *rand.Rand) Record {
	set := duel.Advanced.WithPowers()
	r := Record{ID: rng.Uint32(), Rules: set.Rules(), Masks: roster.UsualPowers(set), Scenario: &Scenario{SaveCoins: rng.IntN(2) == 0}}
	for side := range r.Built {
		situation := &r.Scenario.Sides[side]
		for slot, name := range roster.Deal(rng, 1+rng.IntN(duel.TeamSize)) {
			stats := roster.Roll(rng)
			stats.HP += 100
			r.Built[side][slot] = roster.Recruit{Name: name, Stats: stats}
			situation.Wounds[slot] = rng.IntN(100)
		}
		for range rng.IntN(3) {
			situation.Powers = append(situation.Powers, r.Masks[rng.IntN(len(r.Masks))])
		}
	}
	r.Scenario.Sides[rng.IntN(2)].Shown = rng.IntN(duel.TeamSize + 1)
	return r
}

func TestVersion2KeepsEverything(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range sweep(400) {
		for _, want := range []Record{
			played(t, rng, duel.Advanced.WithPowers(), 10), played(t, rng, duel.Arena.WithPowers(), 10), playedOn(t, rng, uneven(rng), 10),
		} {
			text := Link{Purpose: Replay, Record: want}.At(site)
			got, err := ParseLink(text)
			if diff := cmp.Diff(want, got.Record, cmpopts.EquateEmpty()); err != nil || diff != "" || !strings.Contains(text, "=td2-") || len(text) >= 400 {
				t.Fatalf("%s: %v\n%s", text, err, diff)
			}
		}
	}
}

func TestAMasksRecordKeepsItsOwnNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for seed := range uint64(20) {
		dealt := New(duel.Masks.Rules(), false, seed)
		dealt.Masks[rng.IntN(len(dealt.Masks))].Amount++ // as if it were made with another tuning
		dealt.Built[duel.Team1][0].HP++
		drafted := New(duel.Masks.Rules(), true, seed)
		drafted.Picks = []uint8{9, 1, 2, 3, 4, 5, 6, 7}
		raised := dealt
		raised.Scenario = &Scenario{}
		raised.Scenario.Sides[duel.Team2].Raises[1] = MaxRaises
		raised.Scenario.Sides[duel.Team2].OwnPowers[1] = duel.Power{Kind: duel.Rally, Amount: 9}
		for _, opening := range []Record{dealt, drafted, raised} {
			want := playedOn(t, rng, opening, 10)
			got, err := parse(want.String())
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" || !strings.HasPrefix(want.String(), "td3-") {
				t.Fatalf("%v: %v\n%s", want, err, diff)
			}
		}
		if m, _ := raised.Start(); m.Power(6).Amount != 9 || m.Power(5) != raised.Masks.Of(raised.Built[duel.Team2][0].Name) {
			t.Errorf("the raised team has %v and %v", m.Power(5), m.Power(6))
		}
	}
	if blank := (Record{Rules: duel.Masks.Rules()}); blank.Validate() == nil {
		t.Error("a match of Masks may have its teams built")
	}
}

func TestANewRecordIsWrittenWithTheUsualPowers(t *testing.T) {
	r := Record{Rules: duel.Masks.Rules(), Pool: roster.DraftFor(duel.Masks, 1).Pool}
	got, err := parse(r.String())
	if err != nil || got.Masks.Of("Boar") != duel.Charge.Usual() || !got.SameTerms(&r) {
		t.Errorf("got %v, %v", got.Masks, err)
	}
	got.Masks[0].Amount++
	if got.SameTerms(&r) {
		t.Error("another tuning counts as the same")
	}
}

func TestVersion2RefusalsNameTheCause(t *testing.T) {
	forged := func(purpose Purpose, change func(*Record)) string {
		r := uneven(rand.New(rand.NewPCG(5, 5)))
		change(&r)
		return Link{Purpose: purpose, Record: r}.At(site)
	}
	for _, tc := range []struct{ cause, text string }{
		{"do not fit", strings.Replace(forged(Replay, func(*Record) {}), "td2", "td1", 1)},
		{"do not fit", strings.Replace(sample(t).String(), "td1", "td2", 1)},
		{"Bear: invalid rules: unknown power", forged(Replay, func(r *Record) { r.Masks[0].Kind = 200 })},
		{"amount of Warts", forged(Replay, func(r *Record) { r.Scenario.Sides[0].Powers = []duel.Power{{Kind: duel.Warts}} })},
		{"all of its HP", forged(Replay, func(r *Record) { r.Scenario.Sides[0].Wounds[0] = 999 })},
		{"both teams", forged(Replay, func(r *Record) { r.Built[0] = roster.Team{} })},
		{"two fighters", forged(Replay, func(r *Record) { r.Built[0][1] = r.Built[0][0] })},
		{"only be replayed", forged(Turn, func(*Record) {})},
	} {
		if _, err := ParseLink(tc.text); err == nil || !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("want %q, got %v", tc.cause, err)
		}
	}
}

func TestFixturesAreWrittenAgainByteForByte(t *testing.T) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		text, err := os.ReadFile("testdata/" + file.Name())
		if err != nil {
			t.Fatal(err)
		}
		if link, err := ParseLink(string(text)); err != nil || !strings.Contains(string(text), link.Record.String()) {
			t.Errorf("%s becomes %v: %v", file.Name(), link.Record, err)
		}
	}
}
