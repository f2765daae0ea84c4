package ui

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// awayAfter is how many seconds without input it takes for decoration to stop moving.
const awayAfter = 30

// A Screen is something that can be shown.
type Screen interface {
	// Update lets dt seconds pass.
	Update(dt float64)
	// Layout describes the screen as it is now. It may be called many times
	// for one Update, or not at all, so it must not change the game.
	Layout(f *Frame)
}

// A Still is a screen on which nothing happens but by input.
type Still func(f *Frame)

// Update does nothing.
func (Still) Update(float64) {}

// Layout calls the function.
func (s Still) Layout(f *Frame) { s(f) }

// A Surface connects a screen to input and to a canvas.
type Surface struct {
	// ReducedMotion turns on reduced motion.
	ReducedMotion bool
	// OnPress is called whenever the player works a control.
	OnPress func()
	// OnRefuse is called with the reason when a typed number is not taken.
	OnRefuse func(reason string)

	frame  Frame
	router router
	// viewport is what the screen is laid out for. While a phone's keyboard is up, only so much of its
	// height is visible, and the picture is moved up by pan to keep the field in view.
	viewport     Viewport
	visible, pan float64
	idle         float64 // seconds since the last input
	stale        bool
	resets       int
}

// NewSurface returns a surface that paints on canvas.
func NewSurface(canvas *paint.Canvas) *Surface {
	s := &Surface{OnPress: func() {}, OnRefuse: func(string) {}}
	s.router.refused = func(reason string) { s.OnRefuse(reason) }
	s.router.pressed = func() { s.OnPress() }
	s.frame = Frame{Canvas: canvas, router: &s.router}
	return s
}

// Step handles events, lets dt seconds pass, and reports whether the canvas
// now holds a new picture.
func (s *Surface) Step(screen Screen, viewport Viewport, events []Event, dt float64) bool {
	s.resize(viewport)
	s.idle += dt
	for i, e := range events {
		if e.Kind == PointerMove && i+1 < len(events) && events[i+1].Kind == PointerMove {
			continue
		}
		// Each event meets the screen as the one before it left it.
		if s.stale {
			s.layout(screen)
		}
		s.Handle(e)
	}
	if s.router.tick(&s.frame, dt) {
		s.stale = true
	}
	screen.Update(dt)
	if s.frame.breathing && !s.ReducedMotion && !s.Away() {
		s.frame.ambient += dt
		s.stale = true
	}
	if !s.stale && !s.frame.animating {
		return false
	}
	s.layout(screen)
	return true
}

// Handle takes one event to the controls of the last picture.
func (s *Surface) Handle(e Event) {
	e.At = e.At.Add(geom.Pt(0, s.pan)).Mul(1 / s.viewport.Zoom())
	s.router.handle(&s.frame, e)
	s.stale = true
	s.idle = 0
}

func (s *Surface) layout(screen Screen) {
	f, zoom := &s.frame, s.viewport.Zoom()
	draw := func() {
		*f = Frame{
			Canvas: f.Canvas, Bounds: geom.Rect{W: s.viewport.Width / zoom, H: s.viewport.Height / zoom},
			Form: s.viewport.form(), Theme: Dusk(), ReducedMotion: s.ReducedMotion,
			router: f.router, controls: f.controls[:0], texts: f.texts[:0], ambient: f.ambient,
		}
		screen.Layout(f)
		f.Opacity, f.Offset = 1, geom.Point{}
		for _, c := range f.controls {
			if s.router.explaining && c.Hint != "" {
				f.Border(c.Box, 1, f.Theme.Accent.Fade(0.7))
			}
		}
		if box, hint := s.router.shownHint(f); hint != "" {
			f.Tip(box, hint)
		}
	}
	f.Record(zoom*s.viewport.Ratio, draw)
	if s.router.settle(f) && s.router.keyboard {
		f.Record(zoom*s.viewport.Ratio, draw)
	}
	s.stale = false
	s.keepFieldInView()
}

// resize takes a new viewport, unless a keyboard has only covered the foot of the last one. The game would shrink to nothing above it.
func (s *Surface) resize(viewport Viewport) {
	uncovered := viewport
	uncovered.Height = s.viewport.Height
	focused := s.frame.find(s.router.focus)
	typing := focused != nil && focused.Role == RoleField
	pressing := s.router.gesture.id != "" && s.visible < s.viewport.Height // a button must not move from under the finger
	next := viewport
	if (typing || pressing) && uncovered == s.viewport && viewport.Height < uncovered.Height && viewport.Zoom() < 1 {
		next = s.viewport
	}
	s.stale = s.stale || next != s.viewport || viewport.Height != s.visible
	s.viewport, s.visible = next, viewport.Height
}

func (s *Surface) keepFieldInView() {
	hidden := s.viewport.Height - s.visible
	if field := s.frame.find(s.router.focus); hidden == 0 {
		s.pan = 0
	} else if field != nil && field.Role == RoleField {
		s.pan = math.Round(geom.Clamp(field.Box.Center().Y*s.viewport.Zoom()-s.visible/2, 0, hidden))
	}
	if s.pan > 0 {
		s.frame.Raise(s.pan * s.viewport.Ratio)
	}
}

// Away reports whether the player has left the game alone, with nothing going on in it.
func (s *Surface) Away() bool { return s.idle > awayAfter && !s.frame.animating }

// Refresh asks for a new picture, after a change that input did not cause.
func (s *Surface) Refresh() { s.stale = true }

// Reset forgets the last screen's focus and any press in progress, so that
// neither carries over to a control with the same ID on the next. Nor does a repeat of the last press.
func (s *Surface) Reset() {
	last := s.router
	s.router = router{keyboard: last.keyboard, lastPress: last.lastPress, pressed: last.pressed, refused: last.refused}
	s.router.lastPress.outdated = true
	s.stale = true
	s.resets++
}

// Resets counts the calls of [Surface.Reset], and so the changes of screen.
func (s *Surface) Resets() int { return s.resets }

// Focus returns the ID of the control that has the focus.
func (s *Surface) Focus() string { return s.router.focus }

// SetFocus moves the focus to a control of the next frame.
func (s *Surface) SetFocus(id string) { s.router.focus, s.router.edit = id, edit{} }

// Explain starts the mode in which a press, or the arrow keys, ask for hints.
// It ends with any other key, or a press on something that has no hint.
func (s *Surface) Explain() {
	s.router.explaining = true
	s.router.showHint(s.frame.find(s.router.focus), 0)
}

// Hovering reports whether the pointer is over something that can be used.
func (s *Surface) Hovering() bool { return s.router.hover != "" }

// Controls returns the controls of the last picture.
func (s *Surface) Controls() []Control { return s.frame.controls }

// Canvas returns the last picture.
func (s *Surface) Canvas() *paint.Canvas { return s.frame.Canvas }

// Texts returns the text of the last picture.
func (s *Surface) Texts() []Text { return s.frame.texts }
