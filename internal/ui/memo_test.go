package ui

import (
	"reflect"
	"slices"
	"testing"

	"tournament-duel/internal/graphics/geom"
)

func TestAMemoChangesNothingButTheWork(t *testing.T) {
	var (
		memo                 Memo[string]
		words, discs, breath = "Fox", 0, false
		viewport             = Viewport{Width: 1280, Height: 720, Ratio: 1}
		events               []Event
		layouts              int
	)
	part := func(f *Frame) {
		f.Add(Control{ID: "part", Role: RoleButton, Label: words, Box: geom.Rect{W: 90, H: 50}})
		if breath {
			f.Disc(geom.Pt(f.Ambient(), 0), 5, f.Theme.Text)
		}
	}
	screen := func(part func(*Frame)) Still {
		return func(f *Frame) {
			for range discs {
				f.Disc(geom.Point{}, 9, f.Theme.Text)
			}
			f.Add(Control{ID: "first", Role: RoleButton, Default: true, Label: "First", Box: geom.Rect{Y: 99, W: 90, H: 50}})
			part(f)
			f.Animate()
		}
	}
	plain, kept := newBench(t), newBench(t)
	plain.Refresh()
	kept.Refresh()
	for _, step := range []struct {
		name    string
		change  func()
		layouts int // in three frames
	}{
		{"at first", func() {}, 1},
		{"with more before it", func() { discs++ }, 0},
		{"with a new key", func() { words = "Owl" }, 1},
		{"at a new scale", func() { viewport.Ratio = 2 }, 1},
		{"under the pointer", func() { events = []Event{{Kind: PointerMove, At: geom.Pt(9, 9)}} }, 3},
		{"left alone", func() { events = []Event{{Kind: PointerMove, At: geom.Pt(500, 500)}} }, 1},
		{"while it moves", func() { words, breath = "Ram", true }, 3},
	} {
		layouts = 0
		step.change()
		for range 3 {
			plain.Step(screen(part), viewport, events, 0.1)
			kept.Step(screen(func(f *Frame) { memo.Layout(f, words, func() { layouts++; part(f) }) }), viewport, events, 0.1)
			events = nil
			a, b := plain.Canvas(), kept.Canvas()
			if !slices.Equal(a.Vertices, b.Vertices) || !slices.Equal(a.Indices, b.Indices) ||
				!slices.Equal(plain.Mirror(nil), kept.Mirror(nil)) || !reflect.DeepEqual(plain.Texts(), kept.Texts()) {
				t.Fatalf("%s, the picture differs", step.name)
			}
		}
		if layouts != step.layouts {
			t.Errorf("%s, it was laid out %d times, want %d", step.name, layouts, step.layouts)
		}
	}
}
