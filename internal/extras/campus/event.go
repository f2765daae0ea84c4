package campus

// A Kind says what an [Event] reports.
type Kind int

// The kinds of event. A new kind of object that needs no picture or sound of
// its own can use Remarked for everything.
const (
	Remarked Kind = iota
	Moved         // from Place to Target
	Greeted       // on coming in
	Took          // Object from Target
	Strained      // at an Object that cannot be taken
	Lost          // Object
	Fumed         // at the loss
	Dropped       // Object
	Attacked      // Target, with Object if that is a weapon
	Suffered      // Amount hits
	Fainted       // before the scream
	Screamed      // heard everywhere
	Revived       // at Target, having died at Place
	Primed        // the bomb Object
	Defused       // the bomb Object
	Counted       // down, with Amount ticks to go
	Exploded      // dealing Amount
	Ticked        // heard everywhere
)

// An Event is one thing that happened. The game already shows its effect when it is reported.
type Event struct {
	Kind                         Kind
	Place, Actor, Object, Target string
	Amount                       int
	// Text is the event in words: the Actor's own, if it is Spoken.
	Text   string
	Spoken bool
}

// String returns the event's line on the console.
func (e Event) String() string {
	if e.Spoken {
		return "At " + e.Place + " " + e.Actor + " says -- " + e.Text
	}
	return e.Text
}

// Near reports whether the event can be seen from a place.
func (e Event) Near(place string) bool {
	return e.Place == place || e.Kind == Revived && e.Target == place
}
