package semester

import "strconv"

// An EventKind says what an [Event] reports.
type EventKind int

// The kinds of event.
const (
	// Stepped is the student's move, even a move of nothing.
	Stepped EventKind = iota
	Collected
	PavolManifested
	TaminatorAppeared
	// TaminatorMoved may also be a move of nothing.
	TaminatorMoved
	Destroyed
	// Caught is From the Taminator's cell and At the student's.
	Caught
	TaminatorVanished
	// AlreadyHere answers a cheat that asks for a second Taminator.
	AlreadyHere
	DebugOn
	DebugOff
	// TimePassed ends every turn, even one that took no time.
	TimePassed
)

// An Event is one thing that happened in a turn.
type Event struct {
	Kind     EventKind
	From, At Cell
	Item     Item
	Weeks    int
}

// News tells the player of the event. It is empty for what happens every turn.
func (e Event) News() string {
	switch at := e.At.String(); e.Kind {
	case Collected:
		if e.Item == Work {
			return "Work done: one grade point."
		}
		return "Fun had: one fun point."
	case PavolManifested:
		return "The Pavol manifests! This turn costs no time."
	case TaminatorAppeared:
		return "The Taminator appears at " + at + "!"
	case TaminatorMoved:
		if e.From == e.At {
			return "The Taminator stays at " + at + "."
		}
		return "The Taminator moves to " + at + "."
	case Destroyed:
		return "It destroys the " + e.Item.String() + " at " + at + "."
	case Caught:
		return "The Taminator has caught you! This turn costs " + strconv.Itoa(CaughtWeeks) + " weeks."
	case TaminatorVanished:
		return "The Taminator vanishes."
	case AlreadyHere:
		return "The Taminator is already here."
	case DebugOn:
		return "Debug mode is on."
	case DebugOff:
		return "Debug mode is off."
	}
	return ""
}

// Trace returns the line that debug mode adds for the event.
func (e Event) Trace() string {
	from, at := e.From.String(), e.At.String()
	var line string
	switch e.Kind {
	case Stepped:
		line = "move: student from " + from + " to " + at
	case Collected:
		line = "collect: " + e.Item.String() + " at " + at
	case PavolManifested:
		line = "event: The Pavol"
	case TaminatorAppeared:
		line = "appear: Taminator at " + at
	case TaminatorMoved:
		line = "move: Taminator from " + from + " to " + at
	case Destroyed:
		line = "destroy: " + e.Item.String() + " at " + at
	case Caught:
		line = "catch: student at " + at
	case TaminatorVanished:
		line = "vanish: Taminator at " + at
	case AlreadyHere:
		line = "cheat: Taminator already at " + at
	case DebugOn, DebugOff:
		line = "cheat: debug mode toggled"
	case TimePassed:
		line = "time: week +" + strconv.Itoa(e.Weeks)
	}
	return "<<" + line + ">>"
}
