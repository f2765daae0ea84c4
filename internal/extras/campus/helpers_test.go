package campus

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A throw is one scripted use of the dice: the number of sides that the game
// must ask for, and the answer.
type throw struct{ sides, result int }

// A scene is a game on the real campus with only the objects that a test is
// about, scripted dice, and a deity's record of what is printed.
type scene struct {
	*Game
	t      *testing.T
	throws []throw
	lines  []string
}

// newScene puts the avatar, "me", at start. The professor and the diploma stay
// out of the way unless the entries include them.
func newScene(t *testing.T, lives int, start string, entries ...entry) *scene {
	s := &scene{t: t}
	for _, needed := range []entry{{Professor, "bursar-office", &Person{}}, {Diploma, "bursar-office", &MobileThing{}}} {
		present := false
		for _, e := range entries {
			present = present || e.name == needed.name
		}
		if !present {
			entries = append(entries, needed)
		}
	}
	s.Game = build(plan{lives: lives, places: Sites(), entries: entries}, Setup{Name: "me", Start: start}, s)
	s.Screen = Screen{Deity: true, Show: func(e Event) { s.lines = append(s.lines, e.String()) }}
	return s
}

func (s *scene) IntN(sides int) int {
	s.t.Helper()
	if len(s.throws) == 0 || s.throws[0].sides != sides {
		s.t.Fatalf("the game threw a %d-sided die with %v left to throw, after:\n%s", sides, s.throws, strings.Join(s.lines, "\n"))
	}
	next := s.throws[0]
	s.throws = s.throws[1:]
	return next.result
}

// play carries out a command that must use exactly the given throws.
func (s *scene) play(c Command, throws ...throw) *scene {
	s.t.Helper()
	s.throws, s.lines = throws, nil
	if err := s.Do(c); err != nil {
		s.t.Fatalf("%+v: %v", c, err)
	}
	if len(s.throws) > 0 {
		s.t.Fatalf("%+v left throws unused: %v", c, s.throws)
	}
	return s
}

func (s *scene) do(verb Verb, object string, throws ...throw) *scene {
	s.t.Helper()
	return s.play(Command{Verb: verb, Object: object}, throws...)
}

func (s *scene) waitOne(throws ...throw) *scene {
	s.t.Helper()
	return s.play(Command{Verb: Wait, Ticks: 1}, throws...)
}

// prints checks all that the last command printed.
func (s *scene) prints(lines ...string) {
	s.t.Helper()
	equal(s.t, s.lines, lines)
}

func (s *scene) give(thing, person string) { s.objects[thing].thing().moveTo(s.who(person)) }

func (s *scene) who(name string) *Person { return s.objects[name].(character).person() }

func (s *scene) holderOf(name string) string { return s.objects[name].thing().location.Name() }

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func newGame(t *testing.T, world World, seed uint64) *Game {
	t.Helper()
	g, err := New(Setup{World: world, Name: "me"}, seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

const (
	tick0  = "--- the-clock Tick 0 ---"
	tick1  = "--- the-clock Tick 1 ---"
	scream = "An earth-shattering, soul-piercing scream is heard..."
	faint  = "SHREEEEK!  I, uh, suddenly feel very faint..."
)
