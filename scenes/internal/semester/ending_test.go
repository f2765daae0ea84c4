package semester

import (
	"maps"
	"math/rand/v2"
	"testing"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// reload opens the game anew, with nothing but what is stored. The luck goes on where it was.
func (p player) reload() { Open(p.Shell) }

// playTerm plays a seeded term to its last move, and calls between before each.
func playTerm(t *testing.T, start []string, seed uint64, between func(player)) player {
	t.Helper()
	p := open(t, store.Memory{})
	p.Rand = rand.New(rand.NewPCG(seed, 1))
	p.reduceMotion()
	p.Press(start...)
	moves := rand.New(rand.NewPCG(seed, 2))
	over := func() bool {
		_, unread := (&session{p.Shell}).stored()
		return unread != nil
	}
	for !over() {
		between(p)
		p.Press(keyID(semester.Keypad()[moves.IntN(9)]))
	}
	return p
}

func TestReloadsLoseNeitherTheScoreNorTheReportCard(t *testing.T) {
	t.Parallel()
	starts := [][]string{{"random", "play"}, {"events", "random", "play"}}
	for _, design := range semester.Designs() {
		starts = append(starts, []string{design.ID}, []string{"events", design.ID})
	}
	for seed, start := range starts {
		straight := playTerm(t, start, uint64(seed), func(player) {})
		straight.Await("again")

		p := playTerm(t, start, uint64(seed), func(p player) {
			p.reload()
			p.Press("continue")
		})
		if got, want := progress.Stored(p.Store).Get(), progress.Stored(straight.Store).Get(); len(want) != 1 || !maps.Equal(got, want) {
			t.Errorf("%v: after the last move the bests are %v, want %v", start, got, want)
		}
		p.reload() // while the last turn plays
		p.Await("reading")
		p.reload() // as the report card comes up
		p.Await("again")
		if p.Words() != straight.Words() {
			t.Errorf("%v: the report card says:\n%s\nwant:\n%s", start, p.Words(), straight.Words())
		}
		p.reload()
		if p.Await("events", "again") != "events" || p.Has("continue") {
			t.Errorf("%v: a term whose report card was read comes back", start)
		}
	}
}

func TestAFinishedTermWhoseScoreWasNeverKeptEarnsIt(t *testing.T) {
	saves := store.Memory{}
	startExample(t, saves).typeKeys(exampleKeys)
	delete(saves, "bests")
	p := open(t, saves)
	p.wantExampleResult()
	if len(progress.Stored(p.Store).Get()) != 1 {
		t.Errorf("the bests are %v", progress.Stored(p.Store).Get())
	}
}

func TestAnotherWorldLosesNeitherTheScoreNorTheReportCard(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.typeKeys(exampleKeys)
	p.Drop("other.txt", "S")
	p.Press("menu", "worlds")
	p.wantExampleResult()
	p.Expect("A new personal best!")
	p.Press("worlds")
	p.Expect("Continue week 1")
}

func TestSomeoneWhoKeepsPressingGetsToReadTheReportCard(t *testing.T) {
	t.Parallel()
	for _, interval := range []float64{0.1, 1} {
		for _, byKey := range []bool{true, false} {
			p := startExample(t, store.Memory{})
			p.Viewport = phone()
			p.Wait(1)
			stay, _ := p.Find(keyID(semester.Stay))
			for range int(semester.Weeks + 6/interval) {
				if byKey {
					p.Send(ui.Event{Kind: ui.KeyPress, Key: ui.KeyEnter})
				} else {
					p.tap(stay.Box.Center())
				}
				p.Wait(interval)
			}
			p.Await("again")
			p.Expect("Letter grade: F", "A new personal best!", "The way you went")
		}
	}
}

func TestBackLeavesAReportCardForGood(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.typeKeys(exampleKeys)
	p.Press("back")
	p.Expect("Random events")
}
