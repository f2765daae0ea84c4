package campus

import "fmt"

// A World names one of the plans from which a game can start.
type World string

// The worlds.
const (
	Story   World = "story"
	Classic World = "classic"
)

// The names that the goal depends on.
const (
	Professor = "prof-yuret"
	Diploma   = "diploma"
	Donation  = "alumni-donation"
	Stage     = "graduation-stage"
	Heaven    = "heaven"
)

// A plan is a world as data. It holds the objects themselves, so it serves one game.
type plan struct {
	lives  int
	places []Site
	// entries are in the order in which they act.
	entries []entry
}

// A Site is a place as the plan of the campus has it.
type Site struct {
	Name  string
	Exits []Exit
}

// An entry puts one object into the world.
type entry struct {
	name, start string
	object      Object
}

// anywhere is the start of an object that is placed at random.
const anywhere = ""

func (w World) plan() (plan, error) {
	switch w {
	case Story:
		return story(), nil
	case Classic:
		return classic(), nil
	}
	return plan{}, fmt.Errorf("the world is %s or %s, not %.24q", Story, Classic, string(w))
}
