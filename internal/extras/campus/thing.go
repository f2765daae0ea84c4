package campus

import "slices"

// An Object is anything that is somewhere on campus. Its exported fields are
// what a saved game keeps of it.
type Object interface {
	Name() string
	thing() *Thing
	// describe adds what anyone can tell by looking.
	describe(*Sight)
}

// An Actor is an object that takes a turn in every tick.
type Actor interface{ Act() }

// An Aware object hears noise in the place where it lies.
type Aware interface{ Hear() }

// A Thing has a name and a location, which it keeps for good.
type Thing struct {
	name     string
	location holder
	game     *Game
	self     Object // the object that embeds this Thing
}

// Name returns the name by which the console knows the thing.
func (t *Thing) Name() string { return t.name }

func (t *Thing) thing() *Thing { return t }

func (t *Thing) describe(s *Sight) { s.About = "It will not budge." }

// place returns the place where the thing lies or is being carried.
func (t *Thing) place() *Place { return t.location.place() }

// moveTo makes the thing the newest of a holder's contents.
func (t *Thing) moveTo(to holder) {
	if t.location != nil {
		t.location.contents().remove(t.self)
	}
	t.location = to
	to.contents().add(t.self)
}

// report tells of something that happens where the thing is.
func (t *Thing) report(e Event) {
	e.Place, e.Actor = t.place().name, t.name
	t.game.report(e)
}

// A MobileThing can be carried about.
type MobileThing struct{ Thing }

type portable interface {
	Object
	carried()
}

func (*MobileThing) carried() {}

func (*MobileThing) describe(*Sight) {}

// A holder is a place or a person.
type holder interface {
	Name() string
	place() *Place
	contents() *container
}

// A container holds objects, newest first.
type container struct{ objects []Object }

func (c *container) contents() *container { return c }

func (c *container) add(o Object) { c.objects = append([]Object{o}, c.objects...) }

func (c *container) remove(o Object) {
	c.objects = slices.DeleteFunc(c.objects, func(held Object) bool { return held == o })
}

// ofKind returns the objects that are a T, in a list of their own that stays
// as it is while they move.
func ofKind[T any](objects []Object) []T {
	var found []T
	for _, o := range objects {
		if t, ok := o.(T); ok {
			found = append(found, t)
		}
	}
	return found
}
