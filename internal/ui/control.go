// Package ui holds the controls that every screen is made of.
//
// Controls are data. A screen describes them anew for each [Frame]; look.go
// draws them, router.go routes input to them, and mirror.go lists them for the
// page. A [Surface] runs that cycle, and only when something has changed.
package ui

import "tournament-duel/internal/graphics/geom"

// A Role is what a control is, in the words of ARIA where it has one.
type Role string

// The roles. The first three only inform.
const (
	RoleText    Role = "text"
	RoleHeading Role = "heading"
	RoleImage   Role = "img"
	RoleButton  Role = "button"
	// RoleToggle is a button that is on or off.
	RoleToggle Role = "toggle"
	RoleSlider Role = "slider"
	// RoleField is typed into. With a Range, it takes a number.
	RoleField Role = "field"
)

// A Control is one labeled thing on the screen.
type Control struct {
	// ID is unique on its screen and the same from frame to frame.
	ID   string
	Role Role
	Look Look
	Box  geom.Rect
	// Label is drawn on the control. Name is what a screen reader calls it, if that differs.
	Label, Name string
	// Icon is drawn before the label, and is not read out.
	Icon string
	// Hint explains the control on hover, keyboard focus or a long press.
	Hint string

	Disabled, Selected bool
	// Default takes the focus when nothing else has it.
	Default bool
	// PointerOnly keeps the keyboard from stopping here, because a neighbor does the same job.
	PointerOnly bool
	// Shortcut presses the control from anywhere on its screen. It goes by the letter, as befits an initial.
	Shortcut Key
	// Place does the same by where a key lies, for keys that form a shape: see [PlaceOf].
	Place Key
	// Deliberate marks a press that cannot be taken back. No control takes a repeat of the press that
	// brought it up; this one takes no press at all in its screen's first moments.
	Deliberate bool
	// Repeats presses again and again while the pointer is held down.
	Repeats bool

	Press func()
	// Tap, if set, takes the pointer's presses in place of Press, and learns where and whether they were long.
	Tap func(at geom.Point, long bool)
	// Key, if set, sees keys first while the control has the focus, and reports whether it used one.
	Key func(Key) bool
	// Drag, if set, follows the pointer while it drags the control.
	Drag  func(Drag)
	Range *Range
	Entry *Entry
}

// A Range is the number that a slider or a field sets.
type Range struct {
	Min, Max, Value int
	// Mark, if above Min, is a value to point out on a slider's track.
	Mark  int
	Color Color
	Set   func(int)
}

// An Entry is the text that a field edits.
type Entry struct {
	Text string
	// Set takes the text as it is typed, or says what is wrong with it.
	// Without it the text can only be selected and copied.
	Set func(string) error
	// Submit, if set, is called by the Enter key.
	Submit func()
}

// A Drag is one step of dragging a control.
type Drag struct {
	// Offset is how far the pointer is from where it went down.
	Offset geom.Point
	// Dropped is set on release. Canceled is set instead if the system takes the pointer away.
	Dropped, Canceled bool
}

// State is how the player is touching a control.
type State struct {
	Hovered, Pressed bool
	// Focused is set only while the keyboard or a gamepad is in use.
	Focused bool
	// Pointer is where the pointer last moved to.
	Pointer geom.Point
}

// Interactive reports whether the control does more than inform.
func (c *Control) Interactive() bool {
	return c.Role != RoleText && c.Role != RoleHeading && c.Role != RoleImage
}

func (c *Control) usable() bool { return c.Interactive() && !c.Disabled }

func (c *Control) readOnly() bool { return c.Entry != nil && c.Entry.Set == nil }

func (r *Range) set(value int) {
	if value = geom.Clamp(value, r.Min, r.Max); value != r.Value {
		r.Value = value
		r.Set(value)
	}
}
