package ui

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"tournament-duel/internal/graphics/geom"
)

func (r *router) key(f *Frame, e Event) {
	key := e.Meaning()
	focused := f.find(r.focus)
	aimed := r.aim(f, e)
	if r.heldOver(e) || !r.admit(key, aimed) {
		return
	}
	focusUnseen := !r.keyboard && !r.pointed
	r.keyboard = true
	r.hover = ""
	typing := focused != nil && focused.Role == RoleField
	switch {
	case key == KeyTab && focusUnseen && !typing: // it shows the focus, or it would skip the control that leads
	case key == KeyTab:
		r.tab(f, +1)
	case key == KeyBackTab:
		r.tab(f, -1)
	case typing && key == KeyEscape && f.dismiss == nil: // on a sheet it closes that
		r.abandon(focused)
	case typing && key == KeyBackspace:
		r.edit.erase(focused)
	case typing && key == KeyEnter && e.Repeat:
	case typing && key == KeyEnter && focused.Entry != nil && focused.Entry.Submit != nil:
		r.submit(focused)
	case typing && key == KeyEnter:
		r.tab(f, +1)
	case typing && utf8.RuneCountInString(string(key)) == 1: // it has arrived as text too
	case r.explaining && key.Direction() == geom.Point{}:
		r.explaining, r.hint = false, ""
	case !r.explaining && r.offer(f, focused, key):
	case key.Direction() != geom.Point{}:
		if next := r.neighbor(f, focused, key.Direction()); next != nil && r.leaveField(f, next) {
			r.moveFocus(next)
		}
	case e.Repeat: // a key held down must not answer the next question too
	default:
		r.press(aimed)
	}
}

// heldOver reports whether a key has been held down since an earlier screen.
func (r *router) heldOver(e Event) bool { return e.Repeat && r.lastPress.outdated }

// ignores reports whether a key comes too soon to be meant for this screen, or for the control that it would press.
func (r *router) ignores(key Key, aimed *Control) bool {
	return aimed != nil && r.tooSoon(aimed) || r.lastPress.swallowsKey(key, aimed)
}

// admit makes a key the last press, and reports whether it counts.
func (r *router) admit(key Key, aimed *Control) bool {
	ignored := r.ignores(key, aimed)
	r.lastPress = lastPress{key: key, target: idOf(aimed), outdated: ignored, left: repeatTime}
	return !ignored
}

// abandon leaves a field, and takes back any number that has been typed into it.
func (r *router) abandon(field *Control) {
	if r.edit.id == field.ID && field.Range != nil {
		field.Range.set(r.edit.before)
	}
	r.focus, r.edit = "", edit{}
}

// submit hands on a field's text, or else says again what is wrong with it.
func (r *router) submit(field *Control) {
	if r.edit.id == field.ID && r.edit.problem != "" {
		r.refused(r.edit.problem)
		return
	}
	field.Entry.Submit()
}

// aim returns the control that a key would press, or nil.
func (r *router) aim(f *Frame, e Event) *Control {
	key, focused := e.Meaning(), f.find(r.focus)
	switch {
	case key == KeyEnter:
		return focused
	case focused != nil && focused.Role == RoleField && key != KeyEscape:
		return nil
	case key == KeySpace:
		return focused
	}
	return shortcut(f, e)
}

// shortcut returns the control that a key presses from anywhere on the screen, or nil.
func shortcut(f *Frame, e Event) *Control {
	key := e.Meaning()
	place := cmp.Or(e.Place, key) // a keyboard on the screen has no places
	i := slices.IndexFunc(f.controls, func(c Control) bool { return c.Shortcut == key })
	if i < 0 {
		i = slices.IndexFunc(f.controls, func(c Control) bool { return c.Place == place })
	}
	if i < 0 {
		return nil
	}
	return &f.controls[i]
}

// offer lets the screen and then the focused control use a key.
func (r *router) offer(f *Frame, focused *Control, key Key) bool {
	switch {
	case f.key != nil && f.key(key):
		return true
	case focused == nil || focused.Disabled:
		return false
	case focused.Range != nil && focused.Range.step(key):
		r.edit = edit{}
		return true
	}
	return focused.Key != nil && focused.Key(key)
}

func (r *Range) step(key Key) bool {
	target, ok := map[Key]int{
		KeyLeft: r.Value - 1, KeyRight: r.Value + 1, KeyPageDown: r.Value - 10, KeyPageUp: r.Value + 10,
		KeyHome: r.Min, KeyEnd: r.Max,
	}[key]
	if ok {
		r.set(target)
	}
	return ok
}

// stopsAt reports whether the keyboard can move to a control.
func (r *router) stopsAt(c *Control) bool {
	if r.explaining {
		return hasHint(c) && !c.PointerOnly
	}
	return c.usable() && !c.PointerOnly
}

func (r *router) moveFocus(c *Control) {
	if c == nil {
		return
	}
	if c.ID != r.focus {
		r.focus, r.edit = c.ID, edit{}
	}
	switch {
	case r.explaining:
		r.showHint(c, 0)
	case r.keyboard:
		r.showHint(c, focusDelay)
	}
}

func (r *router) tab(f *Frame, step int) {
	n := len(f.controls)
	start := max(0, slices.IndexFunc(f.controls, func(c Control) bool { return c.ID == r.focus }))
	for i := 1; i <= n; i++ {
		if c := &f.controls[(start+step*i+n)%n]; r.stopsAt(c) {
			if r.leaveField(f, c) {
				r.moveFocus(c)
			}
			return
		}
	}
}

// neighbor returns the nearest stop in a direction, preferring those in line.
func (r *router) neighbor(f *Frame, from *Control, direction geom.Point) *Control {
	if from == nil {
		return nil
	}
	var best *Control
	least, across := math.Inf(1), direction.Normal()
	reach := func(c *Control, axis geom.Point) float64 { return math.Abs(geom.Pt(c.Box.W, c.Box.H).Dot(axis)) / 2 }
	for i := range f.controls {
		c := &f.controls[i]
		offset := c.Box.Center().Sub(from.Box.Center())
		ahead := offset.Dot(direction) - reach(c, direction) - reach(from, direction)
		aside := math.Abs(offset.Dot(across))
		// While explaining, stops lie inside one another, so any step forward counts.
		if !r.stopsAt(c) || offset.Dot(direction) < 1 || ahead < -1 && !r.explaining {
			continue
		}
		cost := max(ahead, 0) + 0.5*max(aside-reach(c, across)-reach(from, across), 0) + offset.Len()/20
		if direction.Y == 0 { // left and right keep to their row if they can
			cost += 4 * aside
		}
		if cost < least {
			best, least = c, cost
		}
	}
	return best
}

// settle keeps the focus on a control that exists, and reports whether it had to move.
func (r *router) settle(f *Frame) bool {
	// A control that its own key has used up keeps the focus, or one press more would go to another.
	c := f.find(r.focus)
	usedUp := c != nil && c.Interactive() && r.keyboard && r.lastPress.target == c.ID && !r.lastPress.outdated
	if c != nil && (c.usable() || r.explaining || usedUp) {
		return false
	}
	was := r.focus
	i := slices.IndexFunc(f.controls, func(c Control) bool { return c.Default && c.usable() })
	if i < 0 {
		// A field that took the focus unasked would bring up a phone's keyboard.
		i = slices.IndexFunc(f.controls, func(c Control) bool { return r.stopsAt(&c) && (r.keyboard || c.Role != RoleField) })
	}
	r.focus, r.edit = "", edit{}
	if i >= 0 {
		r.focus = f.controls[i].ID
	}
	return r.focus != was
}
