package campus

import "slices"

// A Direction names an exit.
type Direction string

// The directions.
const (
	North Direction = "north"
	South Direction = "south"
	East  Direction = "east"
	West  Direction = "west"
	Up    Direction = "up"
	Down  Direction = "down"
	In    Direction = "in"
	Out   Direction = "out"
)

// Directions returns every direction.
func Directions() []Direction { return []Direction{North, South, East, West, Up, Down, In, Out} }

// An Exit leads from one place to another.
type Exit struct {
	Direction Direction
	To        string
}

// A Place holds things and people, and has exits.
type Place struct {
	container
	name  string
	exits []Exit
}

// Name returns the name by which the console knows the place.
func (p *Place) Name() string { return p.name }

func (p *Place) place() *Place { return p }

// exitTo returns the index of the exit that leads to a place, or -1.
func (p *Place) exitTo(place string) int {
	return slices.IndexFunc(p.exits, func(e Exit) bool { return e.To == place })
}

func (p *Place) people() []*Person {
	var people []*Person
	for _, c := range ofKind[character](p.objects) {
		people = append(people, c.person())
	}
	return people
}

// things returns whatever is here that is not a person.
func (p *Place) things() []Object {
	return slices.DeleteFunc(slices.Clone(p.objects), func(o Object) bool {
		_, isPerson := o.(character)
		return isPerson
	})
}

// everything returns all that is here, carried or not.
func (p *Place) everything() []Object {
	all := slices.Clone(p.objects)
	for _, person := range p.people() {
		all = append(all, person.objects...)
	}
	return all
}

func (p *Place) makeNoise() {
	for _, listener := range ofKind[Aware](p.objects) {
		listener.Hear()
	}
}
