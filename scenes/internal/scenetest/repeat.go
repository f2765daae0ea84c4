package scenetest

import (
	"fmt"
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// checkKeyRepeats holds a key down and presses it again. Escape may be hurried, since it only leads away.
func (d *Driver) checkKeyRepeats(key ui.Key) {
	d.t.Helper()
	d.checkRepeat(fmt.Sprintf("holding %q", key), ui.Event{Kind: ui.KeyPress, Key: key, Repeat: true})
	if key != ui.KeyEscape {
		d.checkRepeat(fmt.Sprintf("pressing %q twice", key), ui.Event{Kind: ui.KeyPress, Key: key})
	}
}

// checkRepeat sends the input that has just changed the screen again, and fails the test if it reaches anything.
// No time passes, and the surface is put back as it was, so the test goes on as if nothing had been sent.
func (d *Driver) checkRepeat(what string, events ...ui.Event) {
	d.t.Helper()
	surface := d.Surface()
	before := *surface
	controls := surface.Controls()
	originals := slices.Clone(controls)
	defer func() {
		*surface = before
		copy(controls, originals)
	}()

	var reached []string
	surface.OnPress = func() {}
	for i, c := range originals {
		controls[i] = wired(c, func() { reached = append(reached, c.ID) })
	}
	for _, e := range events {
		surface.Handle(e)
	}
	if len(reached) > 0 {
		d.t.Errorf("%s also works %s, on %q", what, reached[0], surface.Title())
	}
	if surface.Resets() != before.Resets() {
		d.t.Errorf("%s also leaves %q", what, surface.Title())
	}
}

// wired returns a control that calls alarm in place of all that it would do.
func wired(c ui.Control, alarm func()) ui.Control {
	if c.Press != nil {
		c.Press = alarm
	}
	if c.Tap != nil {
		c.Tap = func(geom.Point, bool) { alarm() }
	}
	if c.Key != nil {
		c.Key = func(ui.Key) bool {
			alarm()
			return true
		}
	}
	if c.Range != nil {
		c.Range = new(*c.Range)
		c.Range.Set = func(int) { alarm() }
	}
	if c.Entry != nil && c.Entry.Submit != nil {
		c.Entry = new(*c.Entry)
		c.Entry.Submit = alarm
	}
	return c
}
