package ui

import (
	"slices"
	"testing"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// A bench is a row of three buttons over a number, and a log of what was pressed.
type bench struct {
	*Surface
	pressed  []string
	hidden   string
	disabled string
	final    string // the button whose press is deliberate
	value    int
}

func newBench(t *testing.T) *bench {
	t.Helper()
	sprites, err := art.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	canvas, err := paint.NewCanvas(sprites)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{Surface: NewSurface(canvas)}
	b.send(0)
	return b
}

func (b *bench) layout(f *Frame) {
	for i, id := range []string{"a", "b", "c"} {
		if id != b.hidden {
			f.Add(Control{
				ID: id, Label: id, Hint: "About " + id, Box: geom.Rect{X: 100 * float64(i), W: 90, H: 50}, Shortcut: Key(id), Disabled: id == b.disabled,
				Deliberate: id == b.final, Press: func() { b.pressed = append(b.pressed, id) },
			})
		}
	}
	f.Number(Control{ID: "n", Name: "n", Range: &Range{Max: 30, Value: b.value, Set: func(v int) { b.value = v }}}).Layout(geom.Rect{Y: 100, W: 300, H: 50})
}

func (b *bench) send(dt float64, events ...Event) bool {
	return b.Step(Still(b.layout), Viewport{Width: 1280, Height: 720, Ratio: 1}, events, dt)
}

func (b *bench) expect(t *testing.T, pressed ...string) {
	t.Helper()
	if !slices.Equal(b.pressed, pressed) {
		t.Errorf("pressed %q, want %q", b.pressed, pressed)
	}
}

func (b *bench) hint() string {
	_, hint := b.router.shownHint(&b.frame)
	return hint
}

func pointer(kind EventKind, x, y float64) Event {
	return Event{Kind: kind, At: geom.Pt(x, y), Touch: true}
}

func key(k Key) Event { return Event{Kind: KeyPress, Key: k} }

func TestTapsWithinOneFrameAllCount(t *testing.T) {
	b := newBench(t)
	b.send(0, pointer(PointerDown, 5, 5), pointer(PointerUp, 5, 5), pointer(PointerDown, 205, 5), pointer(PointerUp, 205, 5), key("b"))
	b.expect(t, "a", "c", "b")
}

func TestATapAcrossASlowFrameIsOneTap(t *testing.T) {
	b := newBench(t)
	for _, at := range []geom.Point{{X: 105, Y: 5}, {X: 210, Y: 125}} {
		b.send(1, pointer(PointerDown, at.X, at.Y))
		b.send(1)
		b.send(1, pointer(PointerUp, at.X, at.Y))
	}
	if b.expect(t, "b"); b.value != 1 {
		t.Errorf("one tap on a stepper made %d", b.value)
	}
}

func TestAPressCanBeTakenBack(t *testing.T) {
	b := newBench(t)
	b.send(0, pointer(PointerDown, 5, 5), pointer(PointerUp, 105, 5))
	b.send(0, pointer(PointerDown, 5, 5), Event{Kind: PointerCancel}, pointer(PointerUp, 5, 5))
	b.send(0, pointer(PointerDown, 5, 5))
	b.hidden = "a"
	b.Refresh()
	b.send(0, pointer(PointerUp, 5, 5))
	b.expect(t)
}

func TestALongPressExplainsAndDoesNotPress(t *testing.T) {
	b := newBench(t)
	b.send(0, pointer(PointerDown, 105, 5))
	for range 30 {
		b.send(1.0 / 60)
	}
	b.send(0, pointer(PointerUp, 105, 5))
	if b.expect(t); b.hint() != "About b" {
		t.Errorf("the hint is %q", b.hint())
	}
}

func TestATapTooSoonNeitherPressesNorExplains(t *testing.T) {
	b := newBench(t)
	b.final = "b"
	b.Refresh()
	b.send(0)
	b.send(0, pointer(PointerDown, 105, 5), pointer(PointerUp, 105, 5))
	if b.expect(t); b.hint() != "" {
		t.Errorf("the hint is %q", b.hint())
	}
	b.send(1)
	b.send(0, pointer(PointerDown, 105, 5), pointer(PointerUp, 105, 5))
	b.expect(t, "b")
}

func TestKeysMovePressAndExplain(t *testing.T) {
	b := newBench(t)
	b.send(0, key(KeyRight), key(KeyEnter), Event{Kind: KeyPress, Key: KeyEnter, Repeat: true}, key(KeyTab), key(KeySpace))
	if b.send(1); b.hint() != "" {
		t.Errorf("after a press, the hint is %q", b.hint())
	}
	b.send(1, key(KeyLeft))
	if b.expect(t, "b", "c"); b.hint() != "About b" {
		t.Errorf("the hint is %q", b.hint())
	}
}

func TestANumberIsTypedSteppedAndSlid(t *testing.T) {
	b := newBench(t)
	for i, step := range []struct {
		events []Event
		want   int
	}{
		{[]Event{key(KeyDown), {Kind: Type, Text: "1"}, {Kind: Type, Text: "2"}}, 12},
		{[]Event{{Kind: Type, Text: "3"}}, 0},
		{[]Event{key(KeyBackspace), key(KeyPageUp), key(KeyLeft)}, 21},
		{[]Event{pointer(PointerDown, 100, 125), pointer(PointerUp, 900, 0)}, 30},
		{[]Event{pointer(PointerDown, 20, 125), pointer(PointerUp, 20, 125)}, 29},
	} {
		if b.send(0, step.events...); b.value != step.want {
			t.Errorf("step %d: the value is %d, want %d", i, b.value, step.want)
		}
	}
}

func TestNoInputMakesNoPicture(t *testing.T) {
	if b := newBench(t); b.send(1) || !b.send(0, pointer(PointerMove, 1, 1)) {
		t.Error("a picture must follow input, and nothing else")
	}
}

func TestEveryViewportHasRoomForItsForm(t *testing.T) {
	for width := 240.0; width < 4000; width *= 1.07 {
		for height := 240.0; height < 3000; height *= 1.07 {
			v := Viewport{Width: width, Height: height}
			if least, _ := v.form().sizes(); v.fit(least) < v.Zoom()-1e-9 {
				t.Fatalf("%v is laid out smaller than %v", v, least)
			}
		}
	}
}
