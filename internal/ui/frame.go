package ui

import (
	"slices"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// A Frame is one picture of a screen in the making: its paint and its controls.
type Frame struct {
	*paint.Canvas
	Bounds geom.Rect
	Form   Form
	Theme  Theme
	// ReducedMotion asks for no shaking, flashing or sliding about.
	ReducedMotion bool
	// Passing is set while text is drawn that moves over the layout, and so is not held to it.
	Passing bool

	router    *router
	controls  []Control
	texts     []Text
	ambient   float64
	animating bool
	breathing bool // the ambient clock was read
	key       func(Key) bool
	// dismiss, if set, is called by a press outside sheet.
	dismiss func()
	sheet   geom.Rect
}

// Pick returns the value that suits the frame's form.
func Pick[T any](f *Frame, wide, short, tall T) T {
	return [...]T{Wide: wide, Short: short, Tall: tall}[f.Form]
}

// Animate asks for another frame after this one. Without it, and without
// input, the screen is not drawn again.
func (f *Frame) Animate() { f.animating = true }

// Hold takes back every request so far for another frame.
func (f *Frame) Hold() { f.animating = false }

// Ambient returns the seconds on the clock that drives decoration, such as
// flames. It stands still under reduced motion and when the player is away.
func (f *Frame) Ambient() float64 {
	f.breathing = true
	return f.ambient
}

// Add places a control, draws it, and returns how it is being touched.
func (f *Frame) Add(c Control) State {
	switch {
	case c.Role != "":
	case c.Press != nil:
		c.Role = RoleButton
	default:
		c.Role = RoleText
	}
	if c.Name == "" {
		c.Name = c.Label
	}
	if c.ID == "" {
		c.ID = "text-" + strconv.Itoa(len(f.controls))
	}
	f.controls = append(f.controls, c)
	state := f.router.state(&c)
	f.draw(&c, state)
	return state
}

// Describe puts into words, for screen readers, what is drawn in a box.
func (f *Frame) Describe(id string, box geom.Rect, description string) {
	f.Add(Control{ID: id, Role: RoleImage, Look: Bare, Box: box, Name: description})
}

// Explain gives a hint to the number drawn in a box.
func (f *Frame) Explain(id string, box geom.Rect, hint string) {
	f.Add(Control{ID: id, Look: Bare, Box: box, Hint: hint})
}

// Explaining reports whether presses now ask for hints instead of acting.
func (f *Frame) Explaining() bool { return f.router.explaining }

// OnKey gives the screen first refusal of every key that a field does not take.
func (f *Frame) OnKey(handle func(Key) bool) { f.key = handle }

// Modal dims everything laid out so far, holds it still and takes its controls away.
// A press outside the sheet that will lie over it calls dismiss.
func (f *Frame) Modal(sheet geom.Rect, dismiss func()) {
	f.sheet = sheet
	f.dismiss = dismiss
	f.Fill(f.Bounds.Inset(-40, -40), f.Theme.Shadow.Fade(0.78))
	f.controls = f.controls[:0]
	f.texts = f.texts[:0]
	f.key = nil
	f.Hold()
}

// Spotlight dims everything laid out so far except the controls that keep
// selects, takes the other controls away, and returns the box that stays lit.
func (f *Frame) Spotlight(keep func(*Control) bool) geom.Rect {
	var gone []geom.Rect
	kept := f.controls[:0]
	for _, c := range f.controls {
		if keep(&c) {
			kept = append(kept, c)
		} else if c.Interactive() {
			gone = append(gone, c.Box)
		}
	}
	f.controls = kept
	f.Hold()
	f.texts = f.texts[:0]
	f.key = nil
	lit := geom.Around(f.Bounds.Center(), 0, 0)
	for i, c := range f.controls {
		if i == 0 {
			lit = c.Box
		}
		lit = lit.Union(c.Box.Inset(-4, -4))
	}
	lit = f.Snap(lit)
	rest, dim := f.Bounds, f.Theme.Shadow.Fade(0.6)
	f.Fill(rest.CutTop(lit.Y, 0), dim)
	f.Fill(rest.CutBottom(f.Bounds.H-lit.Bottom(), 0), dim)
	f.Fill(rest.CutLeft(lit.X, 0), dim)
	f.Fill(rest.CutRight(f.Bounds.W-lit.Right(), 0), dim)
	for _, box := range gone { // one that lies between the lit ones must not look as if it worked
		if lit.Contains(box.At(0, 0)) && lit.Contains(box.At(1, 1)) {
			f.Slab(box, dim)
		}
	}
	if len(f.controls) > 0 {
		f.Border(lit, 2, f.Theme.Accent)
	}
	return lit
}

func (f *Frame) find(id string) *Control {
	if i := slices.IndexFunc(f.controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return &f.controls[i]
	}
	return nil
}

// at returns the topmost control under p that accept takes.
func (f *Frame) at(p geom.Point, accept func(*Control) bool) *Control {
	for i := range slices.Backward(f.controls) {
		if c := &f.controls[i]; c.Box.Contains(p) && accept(c) {
			return c
		}
	}
	return nil
}
