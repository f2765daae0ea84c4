package campus

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

// reload opens the game anew, with nothing but what is stored.
func reload(d *scenetest.Driver) { Open(d.Shell) }

// playToTheEnd follows the suggestions through a seeded game's last move, and calls between before each.
func playToTheEnd(t *testing.T, d *scenetest.Driver, world string, seed uint64, between func()) {
	t.Helper()
	luck := rand.NewPCG(seed, 0)
	d.Rand = rand.New(luck)
	reload(d)
	d.Press(world, "begin")
	for step := uint64(1); !new(storedGame(t, d)).Over(); step++ {
		between()
		luck.Seed(seed, step) // since resuming a game uses up luck
		id := suggestion(t, d)
		if d.Press(id); strings.HasPrefix(id, "person-") || id == "floor" {
			d.Press(suggestion(t, d))
		}
	}
}

func TestReloadsLoseNeitherTheBestNorTheEnding(t *testing.T) {
	for world, seeds := range map[string][]uint64{"world-Story": {1, 3, 6, 7}, "world-Classic": {1, 2, 6, 8}} {
		t.Run(world, func(t *testing.T) {
			t.Parallel()
			straight := scenetest.New(t, store.Memory{})
			d := scenetest.New(t, store.Memory{})
			var endings string
			for _, seed := range seeds {
				playToTheEnd(t, straight, world, seed, func() {})
				straight.Await("again")
				endings += straight.Words()

				playToTheEnd(t, d, world, seed, func() {
					reload(d)
					d.Press("continue")
				})
				if got, want := progress.Stored(d.Store).Get(), progress.Stored(straight.Store).Get(); !maps.Equal(got, want) {
					t.Errorf("seed %d: after the last move the bests are %v, want %v", seed, got, want)
				}
				reload(d) // while the last move is retold
				d.Await("reading")
				reload(d) // as the ending comes up
				d.Await("again")
				if d.Words() != straight.Words() {
					t.Errorf("seed %d: the ending says:\n%s\nwant:\n%s", seed, d.Words(), straight.Words())
				}
				reload(d)
				if d.Await("begin", "again") != "begin" || d.Has("continue") {
					t.Errorf("seed %d: a game whose ending was read comes back", seed)
				}
			}
			for _, title := range []string{"You graduated!", "You died", "Ceremony canceled"} {
				if !strings.Contains(endings, title) {
					t.Errorf("no game ended with %q", title)
				}
			}
		})
	}
}

func TestAGraduationThatWasNeverKeptIsEarnedOnOpening(t *testing.T) {
	s := stage(t, "Deniz", campus.Stage).put(campus.Stage, campus.Professor).put("Deniz", campus.Diploma)
	s.Tick = 40
	d := s.store(t)
	d.Expect("You graduated!", "That is your best!")
	if ticks, _ := progress.Load(d.Store).FastestGraduation(campus.Story); ticks != 40 {
		t.Errorf("the best is %d ticks", ticks)
	}
}

// doomed returns a game that the next tick ends.
func doomed(t *testing.T) *staging {
	t.Helper()
	s := stage(t, "Deniz", campus.Stage).alone().put("Deniz", campus.Diploma, "deadline")
	return s.set("Deniz", `"Lives":1`).set("deadline", `"Armed":true,"Countdown":1`)
}

func TestSomeoneWhoKeepsPressingGetsToReadTheEnding(t *testing.T) {
	t.Parallel()
	for _, interval := range []float64{0.1, 1} {
		for _, byKey := range []bool{true, false} {
			d := doomed(t).open(t)
			d.Viewport = phone()
			d.Wait(1)
			watch, _ := d.Find("watch")
			at := watch.Box.At(0.5, 0.2)
			for range int(6 / interval) {
				if byKey {
					d.Send(ui.Event{Kind: ui.KeyPress, Key: ui.KeyEnter})
				} else {
					tap(d, at)
				}
				d.Wait(interval)
			}
			d.Await("again")
			d.Expect("You died")
		}
	}
}

func TestNewGameDuringTheLastRetellingShowsTheEndingFirst(t *testing.T) {
	d := doomed(t).open(t)
	d.Press("wait", "menu", "start-over")
	d.Expect("You died", "The deadline killed you at the Graduation Stage.")
	d.Press("back")
	d.Expect("Enroll")
}

func TestAnEndingNamesAKillerThatWasOutOfSight(t *testing.T) {
	s := stage(t, "Deniz", "gym").alone().put("divan", campus.Professor, campus.Donation)
	people, _ := s.everyone()
	for _, name := range people {
		if name != campus.Professor && name != "suzy" {
			s.put(campus.Heaven, name).set(name, `"Health":0,"Lives":0`)
		}
	}
	d := s.set(campus.Professor, `"Lives":1,"Health":1`).open(t)
	d.Press("type")
	command(d, "wait 1000")
	d.Expect("Ceremony canceled", "Suzy the Troll killed Professor Yuret at Divan Patisserie.")
}
