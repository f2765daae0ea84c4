package semester

import (
	"strings"
	"testing"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

// The world of the worked examples, and the keys that end there with an A and 3 fun.
const (
	exampleWorld = "\n w\n\n  ff\n  wS\n\n\nwfw\n"
	exampleKeys  = "8773222224455"
)

// A player is at Semester's screens.
type player struct {
	*scenetest.Driver
	t *testing.T
}

func open(t *testing.T, saves store.Backend) player {
	t.Helper()
	p := player{scenetest.New(t, saves), t}
	Open(p.Shell)
	return p
}

// startExample starts a term in the example world, with no random events.
func startExample(t *testing.T, saves store.Backend) player {
	t.Helper()
	p := open(t, saves)
	p.Press("events")
	p.Drop("world.txt", exampleWorld)
	p.Await("board")
	return p
}

// typeKeys presses a key for each character, with no wait for the show.
func (p player) typeKeys(keys string) {
	p.t.Helper()
	for _, key := range keys {
		p.Key(ui.Key(key))
	}
}

// await runs frames until the screen says a phrase.
func (p player) await(phrase string) {
	p.t.Helper()
	for i := 0; i < 400 && !strings.Contains(p.Words(), phrase); i++ {
		p.Send()
	}
	p.Expect(phrase)
}

func (p player) wantAnnounced(phrase string) {
	p.t.Helper()
	if said := p.Platform.Announced; !strings.Contains(said[len(said)-1], phrase) {
		p.t.Fatalf("the last announcement is %q, without %q", said[len(said)-1], phrase)
	}
}

// touch rests a finger on a cell of the board for so many seconds.
func (p player) touch(c semester.Cell, seconds float64) {
	p.t.Helper()
	quad, _ := p.Find("board")
	at := (&board{quad.Box}).box(c).Center()
	p.Send(ui.Event{Kind: ui.PointerDown, At: at, Touch: true})
	p.Wait(seconds)
	p.Send(ui.Event{Kind: ui.PointerUp, At: at, Touch: true})
}

// reduceMotion turns on the setting.
func (p player) reduceMotion() {
	p.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = new(true) })
}

func phone() ui.Viewport { return ui.Viewport{Width: 320, Height: 568, Ratio: 1} }

// tap clicks a point, whether or not anything there can be pressed.
func (p player) tap(at geom.Point) {
	p.Send(ui.Event{Kind: ui.PointerDown, At: at}, ui.Event{Kind: ui.PointerUp, At: at})
}
