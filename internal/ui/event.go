package ui

import "tournament-duel/internal/graphics/geom"

// An EventKind says what an [Event] reports. The page's script uses the same words.
type EventKind string

// The kinds of event.
const (
	PointerDown   EventKind = "down"
	PointerMove   EventKind = "move"
	PointerUp     EventKind = "up"
	PointerCancel EventKind = "cancel"
	KeyPress      EventKind = "key"
	// Activate presses the control ID, as assistive technology does.
	Activate EventKind = "activate"
	// Focus reports that the page moved the focus to the control ID. Key is KeyTab if the keyboard did it.
	Focus EventKind = "focus"
	// Edit replaces the text of the field ID.
	Edit EventKind = "edit"
	// Type adds text to the focused field, where there is no page to edit it.
	Type EventKind = "type"
	// Refresh reports that something outside the game has changed.
	Refresh EventKind = "refresh"
)

// The kinds of event that concern the program, and no control.
const (
	// File brings a file that was picked or dropped. ID is its name, and Text
	// its bytes, of which there are at most one more than store.MaxFileSize.
	File EventKind = "file"
	// Link brings the Text of a link that was opened.
	Link EventKind = "link"
	// Notice has a Text to show in passing, and Problem one that must be read.
	Notice  EventKind = "notice"
	Problem EventKind = "problem"
	// Uncopied has the Text that the clipboard refused.
	Uncopied EventKind = "uncopied"
	// MaybeSaved has the name, as its ID, and the Text of a download that may have been dropped in silence.
	MaybeSaved EventKind = "maybe-saved"
	// AtRisk has a Text that says when the browser may clear what the game has stored.
	AtRisk EventKind = "at-risk"
	// Back reports a press of the browser's or the phone's Back.
	Back EventKind = "back"
)

// An Event is one piece of input. Events are queued, never polled, so that a
// press and release within one frame both count.
type Event struct {
	Kind EventKind
	// At is in device-independent pixels.
	At    geom.Point
	Touch bool
	// Key is what the keyboard's layout makes of a key. Place is where that key lies, if that is known: see [PlaceOf].
	Key, Place Key
	// Repeat marks a key that is being held down.
	Repeat   bool
	ID, Text string
}

// A Key is named as the DOM names it. A letter or digit is itself, in lower case.
type Key string

// The keys that controls use.
const (
	KeyEnter     Key = "Enter"
	KeySpace     Key = " "
	KeyEscape    Key = "Escape"
	KeyTab       Key = "Tab"
	KeyBackTab   Key = "BackTab"
	KeyBackspace Key = "Backspace"
	KeyUp        Key = "ArrowUp"
	KeyDown      Key = "ArrowDown"
	KeyLeft      Key = "ArrowLeft"
	KeyRight     Key = "ArrowRight"
	KeyPageUp    Key = "PageUp"
	KeyPageDown  Key = "PageDown"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	// KeyExplain turns on the mode in which every number can be visited for its hint.
	KeyExplain Key = "?"
)

// Direction returns the way that an arrow key points, or zero for any other key.
func (k Key) Direction() geom.Point {
	switch k {
	case KeyUp:
		return geom.Pt(0, -1)
	case KeyDown:
		return geom.Pt(0, 1)
	case KeyLeft:
		return geom.Pt(-1, 0)
	case KeyRight:
		return geom.Pt(1, 0)
	}
	return geom.Point{}
}
