package gauntlet

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/internal/match/record"
)

const site = "https://example.com/duel/"

func TestALinkReplaysItsRunAtAnyPoint(t *testing.T) {
	for seed := range 20 {
		moves := seed * 4
		r := playUntil(t, begin(t, someTerms(seed)), func(r *Run) bool { return len(r.Moves) >= moves })
		if seed%2 == 0 {
			r.Abandon()
		}
		linked, err := ParseLink(r.Share() + " " + r.Link(site) + " Can you beat it?")
		must(t, err)
		if save(t, linked) != save(t, r) {
			t.Fatalf("seed %d: its link leads to another run", seed)
		}
	}
}

func TestTheLinkToAWonRunIsShortAndSurvivesWrapping(t *testing.T) {
	r := reach(t, FirstTier, at(Won, Length))
	link := r.Link("")
	linked, err := ParseLink(strings.ToUpper("> " + link[:40] + "\r\n> " + link[40:]))
	must(t, err)
	if len(link) > 180 || linked.Score() != r.Score() {
		t.Errorf("%s has %d letters, and scores %d for %d", link, len(link), linked.Score(), r.Score())
	}
}

func TestADailyLinkKeepsItsDay(t *testing.T) {
	r := playUntil(t, begin(t, Daily(20878)), never)
	linked, err := ParseLink(r.Link(site))
	must(t, err)
	if linked.Terms != r.Terms || !strings.Contains(linked.Share(), "2027-03-01") {
		t.Errorf("%+v is shared as %q", linked.Terms, linked.Share())
	}
}

func TestEveryCutAndAlterationOfALinkIsRefused(t *testing.T) {
	link := reach(t, FirstTier, at(Scouting, 1)).Link(site)
	for i := strings.Index(link, "=") + 1; i < strings.LastIndex(link, "-"); i++ {
		other := "a"
		if link[i] == 'a' {
			other = "b"
		}
		for cause, damaged := range map[string]string{"cut short": link[:i], "altered": link[:i] + other + link[i+1:]} {
			if _, err := ParseLink(damaged); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("want %q for %s, got %v", cause, damaged, err)
			}
		}
	}
}

func TestAWholeLinkThatMakesNoSuchRunIsRefused(t *testing.T) {
	sealed := func(data ...byte) string { return "#gauntlet=" + record.Seal(data) }
	boosted := begin(t, someTerms(0))
	boosted.Starters[0].HP++
	boosted.Starters[1].HP++
	for text, want := range map[string]error{
		site + "#puzzle=of-2027-03-01":          ErrNoLink,
		sealed():                                errGarbled,
		sealed(linkVersion + 1):                 errNewer,
		sealed(make([]byte, 20)...):             errGarbled,
		playUntil(t, boosted, never).Link(site): ErrOtherNumbers,
	} {
		if _, err := ParseLink(text); !errors.Is(err, want) {
			t.Errorf("%s: want %v, got %v", text, want, err)
		}
	}
}

func TestAnyMoveIsMadeOrLeavesTheRunAlone(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for seed := range 5 {
		playUntil(t, begin(t, someTerms(seed)), func(r *Run) bool {
			before := save(t, r)
			for range 20 {
				tried := r.Clone()
				err := tried.replay(byte(rng.UintN(256)))
				if err != nil && (!errors.Is(err, ErrMove) || save(t, tried) != before) {
					t.Fatalf("seed %d: %v, which leaves %s", seed, err, save(t, tried))
				}
				must(t, tried.Validate())
			}
			if save(t, r) != before {
				t.Fatalf("seed %d: a move on a clone changed the run", seed)
			}
			return false
		})
	}
}
