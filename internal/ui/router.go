package ui

import (
	"fmt"
	"math"
	"slices"

	"tournament-duel/internal/graphics/geom"
)

// Delays, in seconds.
const (
	hoverDelay       = 0.45 // before a hint, under the pointer or a resting finger
	focusDelay       = 0.9  // before a hint, under the keyboard's focus
	longPress        = 0.7
	repeatDelay      = 0.4
	repeatInterval   = 0.06
	settleTime       = 0.35 // before a new screen takes a deliberate press
	longestHeldFrame = 0.05
)

// dragThreshold is how far a press may wander and still be a tap.
const dragThreshold = 8

// A router takes input to controls. It remembers them only by ID, so input
// aimed at a control that has since gone does nothing.
type router struct {
	focus, hover string
	keyboard     bool    // the last input was a key, so the focus is shown
	pointed      bool    // the pointer has been pressed on this screen
	age          float64 // of the screen
	explaining   bool
	pointer      geom.Point
	gesture      gesture
	edit         edit
	lastPress    lastPress
	// hint is the control to explain, once hintWait has run out.
	hint     string
	hintWait float64
	// pressed tells the program that a control was used, for it to make a sound.
	pressed func()
	// refused tells the program why typed text was not taken, for it to tell the player.
	refused func(reason string)
}

// A gesture is the pointer's current press.
type gesture struct {
	id       string
	origin   geom.Point
	touch    bool
	dragging bool
	spent    bool    // it has already acted, so releasing it is no tap
	repeatIn float64 // until a held control is pressed again
	held     float64 // so far, on a control that tells long presses from short
}

func (r *router) state(c *Control) State {
	return State{
		Hovered: c.usable() && r.hover == c.ID,
		Pressed: c.usable() && r.gesture.id == c.ID,
		Focused: r.keyboard && r.focus == c.ID,
		Pointer: r.pointer,
	}
}

func (r *router) handle(f *Frame, e Event) {
	switch e.Kind {
	case PointerDown:
		r.pointerDown(f, e)
	case PointerMove:
		r.pointerMove(f, e)
	case PointerUp:
		r.pointerUp(f, e)
	case PointerCancel:
		r.cancel(f)
	case KeyPress:
		r.key(f, e)
	case Activate:
		if c := f.find(e.ID); c != nil && r.admit(activation, c) && r.leaveField(f, c) {
			r.press(c)
		}
	case Focus:
		if c := f.find(e.ID); c != nil {
			r.followFocus(f, c, e.Key == KeyTab)
		}
	case Edit:
		r.edit.replace(f.find(e.ID), e.Text)
	case Type:
		if !r.heldOver(e) {
			r.edit.insert(f.find(r.focus), e.Text)
		}
	}
}

// followFocus goes where the page has moved the focus already.
func (r *router) followFocus(f *Frame, to *Control, byKey bool) {
	// Assistive technology focuses a control just before it presses it, and a refusal must stop both.
	if !r.leaveField(f, to) {
		r.lastPress = lastPress{key: activation, outdated: true, left: repeatTime}
	}
	r.keyboard = byKey
	if byKey || !r.explaining {
		r.moveFocus(to)
	}
}

func (r *router) press(c *Control) {
	if c == nil || c.Disabled || c.Press == nil {
		return
	}
	r.hint = ""
	r.pressed()
	c.Press()
}

// tooSoon reports whether a control has not been on the screen long enough to be pressed on purpose.
func (r *router) tooSoon(c *Control) bool { return c.Deliberate && r.age < settleTime }

// leaveField reports whether the player may go on to another control. If a number has been typed
// that its field cannot take, this once they may not, and are told which number stands instead.
func (r *router) leaveField(f *Frame, to *Control) bool {
	field := f.find(r.edit.id)
	if field == nil || field == to || !r.edit.wrongNumber {
		return true
	}
	r.edit = edit{}
	r.lastPress.outdated = true
	r.refused(fmt.Sprintf("%s is still %d. %s", field.Name, field.Range.Value, field.Range.demand()))
	return false
}

func hasHint(c *Control) bool { return c.Hint != "" }

func (r *router) showHint(c *Control, delay float64) {
	if c == nil {
		r.hint = ""
	} else if c.ID != r.hint || delay < r.hintWait {
		r.hint, r.hintWait = c.ID, delay
	}
}

func (r *router) pointerDown(f *Frame, e Event) {
	r.cancel(f)
	r.keyboard = false
	target, hinted := f.at(e.At, (*Control).usable), f.at(e.At, hasHint)
	reach := geom.Around(e.At, 0, 0)
	if target != nil {
		reach = target.Box
	}
	if r.lastPress.swallowsTap(f, reach) {
		r.lastPress.left = repeatTime
		return
	}
	r.lastPress = lastPress{at: e.At, target: idOf(target), left: repeatTime}
	r.pointed = true
	if r.explaining {
		r.explaining = hinted != nil && hinted.Shortcut != KeyExplain
		r.showHint(hinted, 0)
		return
	}
	if target == nil && f.dismiss != nil && !f.sheet.Contains(e.At) && r.age >= settleTime {
		f.dismiss()
		return
	}
	if target == nil {
		r.showHint(hinted, 0)
		return
	}
	if r.tooSoon(target) || !r.leaveField(f, target) {
		return
	}
	r.moveFocus(target)
	r.gesture = gesture{id: target.ID, origin: e.At, touch: e.Touch, repeatIn: repeatDelay}
	if target.Role == RoleSlider {
		slide(target, e.At)
	} else if e.Touch && !target.Repeats {
		r.showHint(hinted, hoverDelay)
	}
}

func slide(c *Control, to geom.Point) {
	line := track(c)
	t := geom.Progress(to.X, line.X, line.Right())
	c.Range.set(int(math.Round(geom.Lerp(float64(c.Range.Min), float64(c.Range.Max), t))))
}

func (r *router) pointerMove(f *Frame, e Event) {
	g := &r.gesture
	r.pointer = e.At
	switch c := f.find(g.id); {
	case c == nil && !e.Touch:
		r.hover = ""
		if over := f.at(e.At, (*Control).usable); over != nil {
			r.hover = over.ID
		}
		r.showHint(f.at(e.At, hasHint), hoverDelay)
	case c == nil:
	case c.Role == RoleSlider:
		slide(c, e.At)
	case c.Drag != nil && (g.dragging || e.At.Sub(g.origin).Len() > dragThreshold):
		g.dragging, r.hint = true, ""
		c.Drag(Drag{Offset: e.At.Sub(g.origin)})
	}
}

func (r *router) pointerUp(f *Frame, e Event) {
	r.pointerMove(f, e)
	g := r.gesture
	r.gesture = gesture{}
	if r.lastPress.key == "" { // a double tap is timed from the release
		r.lastPress.left = repeatTime
	}
	switch c := f.find(g.id); {
	case c == nil:
	case g.dragging:
		r.pressed()
		c.Drag(Drag{Offset: e.At.Sub(g.origin), Dropped: true})
	case g.touch && r.hint != "" && r.hintWait <= 0: // a long press, whose hint stays up to be read
	case !g.spent && c.Box.Contains(e.At) && c.Tap != nil:
		c.Tap(e.At, false)
	case !g.spent && c.Box.Contains(e.At):
		r.press(c)
	default:
		r.hint = ""
	}
}

func (r *router) cancel(f *Frame) {
	if c := f.find(r.gesture.id); c != nil && r.gesture.dragging {
		c.Drag(Drag{Canceled: true})
	}
	r.gesture, r.hover, r.hint = gesture{}, "", ""
}

// tick lets time pass, and reports whether the picture has changed.
func (r *router) tick(f *Frame, dt float64) (changed bool) {
	changed = r.age < settleTime && r.age+dt >= settleTime && slices.ContainsFunc(f.controls, func(c Control) bool { return c.Deliberate })
	r.age += dt
	if r.lastPress.fade(dt) {
		changed = true
	}
	if r.gesture.id != "" {
		// Most of a slow frame may have passed before the press, and must not make a tap a long one.
		dt = min(dt, longestHeldFrame)
	}
	if r.hint != "" && r.hintWait > 0 {
		r.hintWait -= dt
		changed = changed || r.hintWait <= 0
	}
	if c, g := f.find(r.gesture.id), &r.gesture; c != nil && c.Repeats {
		if g.repeatIn -= dt; g.repeatIn <= 0 {
			g.repeatIn, g.spent, changed = repeatInterval, true, true
			r.press(c)
		}
	} else if c != nil && c.Tap != nil && !g.spent {
		if g.held += dt; g.held >= longPress {
			g.spent, changed = true, true
			c.Tap(g.origin, true)
		}
	}
	return changed
}

// shownHint returns the box to explain and the words to do it with, if any are due.
func (r *router) shownHint(f *Frame) (geom.Rect, string) {
	if c := f.find(r.edit.id); c != nil && r.edit.problem != "" {
		return c.Box, r.edit.problem
	}
	if c := f.find(r.hint); c != nil && r.hintWait <= 0 {
		return c.Box, c.Hint
	}
	return geom.Rect{}, ""
}
