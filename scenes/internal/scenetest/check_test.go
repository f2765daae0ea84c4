package scenetest

import (
	"strings"
	"testing"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func TestEachFaultIsFound(t *testing.T) {
	box := geom.Rect{X: 10, Y: 10, W: 100, H: 50}
	button := func(f *ui.Frame, id string, box geom.Rect) {
		f.Add(ui.Control{ID: id, Name: id, Look: ui.Bare, Box: box, Press: func() {}})
	}
	for want, layout := range map[string]ui.Still{
		"":                     func(f *ui.Frame) { button(f, "a", box); f.Label(box, "Fine", ui.Bold(14)) },
		"is off the screen":    func(f *ui.Frame) { button(f, "a", box.Shift(f.Bounds.W-50, 0)) },
		"is only 100 by 42":    func(f *ui.Frame) { button(f, "a", box.Inset(0, 4)) },
		"b overlaps a":         func(f *ui.Frame) { button(f, "a", box); button(f, "b", box.Shift(90, 0)) },
		"not the only control": func(f *ui.Frame) { button(f, "a", box); button(f, "a", box.Shift(200, 0)) },
		"has no name":          func(f *ui.Frame) { button(f, "", box) },
		"is clipped":           func(f *ui.Frame) { f.Label(box, strings.Repeat("long ", 30), ui.Bold(20)) },
		"is only 12.0 high":    func(f *ui.Frame) { f.Label(box, "Small", ui.Bold(12)) },
		"the font lacks":       func(f *ui.Frame) { f.Label(box, "火", ui.Bold(14)) },
		`overlaps "One"`:       func(f *ui.Frame) { f.Label(box, "One", ui.Bold(14)); f.Label(box, "Two", ui.Bold(14)) },
		"contrast":             func(f *ui.Frame) { f.Fill(box, f.Theme.Accent); f.Label(box, "Faint", ui.Bold(14)) },
	} {
		d := New(t, store.Memory{})
		d.Show(layout)
		d.Wait(1)
		if got := strings.Join(d.Faults(), "\n"); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}
