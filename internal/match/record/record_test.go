package record

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

const site = "https://some-studio.github.io/tournament-duel/"

// sweep returns how many cases a long test tries: a tenth of them under -short.
func sweep(cases uint64) uint64 {
	if testing.Short() {
		return cases / 10
	}
	return cases
}

// played returns a match of random choices that stops after so many rounds.
func played(t testing.TB, rng *rand.Rand, set duel.RuleSet, rounds int) Record {
	t.Helper()
	r := Record{ID: rng.Uint32(), Rules: set.Rules(), Levels: [2]bot.Level{Person, bot.Level(rng.IntN(5))}}
	r.Masks = roster.UsualPowers(set)
	if r.Rules.HasCallOuts() {
		r.Pool = roster.DraftFor(set, rng.Uint64()).Pool
		for _, index := range rng.Perm(roster.PoolSize)[:2*duel.TeamSize] {
			r.Picks = append(r.Picks, uint8(index))
		}
	} else {
		for side := range r.Built {
			r.Built[side] = roster.Enlist(duel.Team{roster.Roll(rng), roster.Roll(rng), roster.Roll(rng), roster.Roll(rng)}, roster.Team{}, rng)
		}
	}
	return playedOn(t, rng, r, rounds)
}

func playedOn(t testing.TB, rng *rand.Rand, r Record, rounds int) Record {
	t.Helper()
	m, err := r.Replay(nil)
	for err == nil && m.Next().Phase != duel.Over && m.Round() <= rounds {
		choices := m.AppendChoices(nil)
		choice := choices[rng.IntN(len(choices))]
		r.Note(&m, choice)
		err = m.Advance(choice)
	}
	if again, replayErr := r.Replay(nil); err != nil || replayErr != nil || again != m {
		t.Fatalf("the record does not lead to its match: %v, %v", err, replayErr)
	}
	return r
}

func sample(t testing.TB) Record { return played(t, rand.New(rand.NewPCG(1, 1)), duel.Advanced, 10) }

func TestLinksKeepEverythingAndStayShort(t *testing.T) {
	rng, longest := rand.New(rand.NewPCG(2, 2)), 0
	for i := range sweep(1500) {
		want := Link{Purpose: Replay, Record: played(t, rng, duel.RuleSets()[i%3], 10)}
		text := want.At(site)
		got, err := ParseLink(text)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatalf("%s: %v\n%s", text, err, diff)
		}
		longest = max(longest, len(text))
	}
	if t.Logf("the longest ten-round link has %d characters", longest); longest >= 400 {
		t.Fail()
	}
}

func TestEveryCutIsNamed(t *testing.T) {
	for _, r := range []Record{sample(t), uneven(rand.New(rand.NewPCG(1, 1)))} {
		link := Link{Purpose: Replay, Record: r}.At("")
		for end := len("#rep"); end < len(link); end++ {
			if _, err := ParseLink(link[:end]); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%q: %v", link[:end], err)
			}
		}
	}
}

func TestEveryAlterationIsRefused(t *testing.T) {
	text := sample(t).String()
	for i := len("td1-0000"); i <= len(text); i++ {
		for _, letter := range alphabet + "019" {
			altered := text[:i] + string(letter) + text[min(i+1, len(text)):]
			if _, err := ParseLink(altered); altered != text && (err == nil || !strings.Contains(err.Error(), "altered")) {
				t.Fatalf("%c at %d: %v", letter, i, err)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	forged := func(purpose Purpose, change func(*Record)) string {
		r := sample(t)
		change(&r)
		return Link{Purpose: purpose, Record: r}.At(site)
	}
	for cause, text := range map[string]string{
		"empty":                  " \n",
		"no Tournament Duel":     "https://example.org/#about-us",
		"what it is for":         "#trn=" + sample(t).String(),
		"garbled":                "#replay=yesterday",
		"newer version":          "#replay=td4-anything",
		"limit of 512 KiB":       strings.Repeat("a", MaxText+1),
		"do not fit":             wrap(1, []byte{1, 2, 3, 4, 2}),
		"choice 3, in round 2":   forged(Replay, func(r *Record) { r.Choices[2] = 29 }),
		"after the match":        forged(Replay, func(r *Record) { r.Choices = append(r.Choices, make([]uint8, 5000)...) }),
		"the budget":             forged(Replay, func(r *Record) { r.Built[1][2].HP++ }),
		"two fighters":           forged(Replay, func(r *Record) { r.Built[0][1].Name = r.Built[0][0].Name }),
		"coins per round":        forged(Replay, func(r *Record) { r.Rules.Coins = 1001 }),
		"unknown leader":         forged(Replay, func(r *Record) { r.Levels[0] = bot.Flat }),
		"teams are not complete": forged(Replay, func(r *Record) { r.Built[0] = roster.Team{} }),
		"nothing to replay":      forged(Replay, func(r *Record) { r.Built[0], r.Choices = roster.Team{}, nil }),
		"a challenge must":       forged(Challenge, func(*Record) {}),
		"only an Arena match":    forged(Turn, func(*Record) {}),
		"already taken": forged(Replay, func(r *Record) {
			*r = Record{Rules: duel.Arena.Rules(), Pool: roster.DraftFor(duel.Arena, 1).Pool, Picks: []uint8{3, 3}}
		}),
	} {
		if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

// Nothing hurts, and every coin is spent: no match can have more choices.
func TestLongestMatchFitsTheLimit(t *testing.T) {
	r := sample(t).Before(0)
	r.Rules.Coins = duel.MaxCoins
	for _, recruit := range r.recruits(hasTeam1 | hasTeam2) {
		recruit.Stats = duel.Stats{HP: duel.Budget}
	}
	m, err := r.Replay(nil)
	for err == nil && m.Next().Phase != duel.Over {
		choice := duel.Buy(duel.Defense)
		if m.Next().Phase == duel.Ordering {
			choice = duel.Order(m.Standing(m.Next().Side)...)
		}
		r.Note(&m, choice)
		err = m.Advance(choice)
	}
	if _, parseErr := ParseLink(r.String()); err != nil || parseErr != nil || len(r.String()) > MaxText/2 {
		t.Errorf("%d choices take %d bytes: %v, %v", len(r.Choices), len(r.String()), err, parseErr)
	}
}

// These files are what version 1 wrote, and must open for good. Never change them.
func TestVersion1StillOpens(t *testing.T) {
	for file, want := range map[string]string{
		"v1-basic.txt":    "{Basic 20 {0 0 0}} [Level(0) Warrior] Team 1 in 15 with {Toad {240 16 1 9}} {3 {1 16 1 9} 0 0}",
		"v1-advanced.txt": "{Advanced 20 {0 0 0}} [Level(0) Chief] Team 2 in 19 with {Fox {190 25 6 0}} {5 {22 26 3 5} 90 0}",
		"v1-arena.txt":    "{Arena 30 {3 2 2}} [Level(0) Level(0)] Team 2 in 6 with {Owl {175 13 9 4}} {6 {47 10 10 3} 68 1}",
	} {
		text, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		link, err := ParseLink(string(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := summary(&link.Record); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}

func summary(r *Record) string {
	m, _ := r.Replay(nil)
	teams, _ := r.Teams()
	winner, _ := m.Winner()
	survivor := m.Standing(winner)[0]
	return fmt.Sprint(r.Rules, r.Levels, " ", winner, " in ", m.Round(), " with ", teams[winner][survivor.Slot()], m.Fighter(survivor))
}

func FuzzParseLink(f *testing.F) {
	f.Add(Link{Purpose: Turn, Record: sample(f)}.At(site))
	f.Add("#replay=td1-000a")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := ParseLink(text); err == nil && link.Record.Validate() != nil {
			t.Errorf("an invalid record came out of %q", text)
		}
	})
}

// FuzzParseBinary gets past the checksum, as a forger would.
func FuzzParseBinary(f *testing.F) {
	rng := rand.New(rand.NewPCG(3, 3))
	records := []Record{playedOn(f, rng, uneven(rng), 4)}
	for _, set := range append(duel.RuleSets(), duel.Arena.WithPowers()) {
		records = append(records, played(f, rng, set, 4))
	}
	for _, r := range records {
		f.Add(r.version(), r.appendBinary(nil))
	}
	f.Fuzz(func(t *testing.T, version int, data []byte) {
		r, err := parse(wrap(version, data))
		if err != nil {
			return
		}
		if again, err := parse(r.String()); err != nil || !cmp.Equal(r, again) {
			t.Errorf("%v does not survive being written again: %v", r, err)
		}
	})
}
