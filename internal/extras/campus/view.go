package campus

import "slices"

// A Sight is what anyone can tell about an object by looking at it.
type Sight struct {
	Name string
	// About is a sentence or two on what the object does, if it does anything.
	About string

	// Health, Lives and Holding are a person's.
	Health, Lives int
	Holding       []Sight
	Hostile       bool

	// Damage is the most that a weapon deals.
	Damage      int
	Bomb, Armed bool
	Countdown   int
}

// A View is what the avatar sees at one moment. Its lists run newest first.
type View struct {
	Place          string
	Tick           int
	Avatar         Sight
	People, Things []Sight
	// Exits lack their To until the avatar has been there or seen someone go.
	Exits []Exit
}

func sight(o Object) Sight {
	s := Sight{Name: o.Name()}
	o.describe(&s)
	return s
}

func sights(objects []Object) []Sight {
	all := make([]Sight, len(objects))
	for i, o := range objects {
		all[i] = sight(o)
	}
	return all
}

// Look returns what the avatar sees.
func (g *Game) Look() View {
	here := g.avatar.place()
	v := View{
		Place: here.name, Tick: g.clock.now, Avatar: sight(g.avatar),
		Things: sights(here.things()), Exits: slices.Clone(g.journal.Visits[here.name].Exits),
	}
	for _, other := range g.avatar.others() {
		v.People = append(v.People, sight(other.self))
	}
	return v
}

// Examine returns a close look at one thing or person in the avatar's place.
func (g *Game) Examine(name string) (Sight, error) {
	o, err := find(g.avatar.place().everything(), name, "you see nothing here")
	if err != nil {
		return Sight{}, err
	}
	return sight(o), nil
}

// UnderWay reports whether anything would be lost by starting again.
func (g *Game) UnderWay() bool { return g.clock.now > 0 || len(g.avatar.objects) > 0 }

// Whereabouts returns the places of every person and of the diploma, as a deity knows them.
func (g *Game) Whereabouts() map[string]string {
	places := map[string]string{}
	for name, o := range g.objects {
		if _, isPerson := o.(character); isPerson || name == Diploma {
			places[name] = o.thing().place().name
		}
	}
	return places
}

// Holds reports whether a person holds the thing of that name.
func (s Sight) Holds(name string) bool {
	return slices.ContainsFunc(s.Holding, func(held Sight) bool { return held.Name == name })
}

// BestWeapon returns the strongest weapon that a person holds. Its Damage is zero if there is none.
func (s Sight) BestWeapon() (best Sight) {
	for _, held := range s.Holding {
		if held.Damage > best.Damage {
			best = held
		}
	}
	return best
}
