package campus

import (
	"maps"
	"slices"
)

// A Journal is what the avatar remembers. It holds nothing that was not seen.
type Journal struct {
	Visits map[string]Visit
	// Sightings are of the professor, the diploma and the donation.
	Sightings map[string]Sighting
}

// A Visit is the avatar's last stay in a place.
type Visit struct {
	Tick  int
	Exits []Exit
}

// A Sighting is where an object was last seen, or seen heading.
type Sighting struct {
	Place string
	Tick  int
	// Gone is set once the avatar has been there since, and not found it.
	Gone bool `json:",omitempty"`
}

func newJournal() Journal {
	return Journal{Visits: map[string]Visit{}, Sightings: map[string]Sighting{}}
}

// Journal returns what the avatar remembers now.
func (g *Game) Journal() Journal {
	return Journal{maps.Clone(g.journal.Visits), maps.Clone(g.journal.Sightings)}
}

// Explored returns the number of places on campus that have been visited.
func (j Journal) Explored() int {
	if _, died := j.Visits[Heaven]; died {
		return len(j.Visits) - 1
	}
	return len(j.Visits)
}

// tracked returns the objects worth remembering that this world has.
func (g *Game) tracked() []*Thing {
	var things []*Thing
	for _, name := range []string{Professor, Diploma, Donation} {
		if o, ok := g.objects[name]; ok {
			things = append(things, o.thing())
		}
	}
	return things
}

// witness notes what an event gives away, and how it leaves the room.
func (g *Game) witness(e Event) {
	if e.Kind == Moved || e.Kind == Revived {
		g.learnExit(e.Place, e.Target)
		mover := g.objects[e.Actor].(character).person()
		for _, t := range g.tracked() {
			if t == &mover.Thing || t.location == mover {
				g.journal.Sightings[t.name] = Sighting{Place: e.Target, Tick: g.clock.now}
			}
		}
	}
	g.observe()
}

// learnExit fills in where an exit of a visited place leads.
func (g *Game) learnExit(from, to string) {
	visit, visited := g.journal.Visits[from]
	if i := g.places[from].exitTo(to); visited && i >= 0 {
		visit.Exits = slices.Clone(visit.Exits) // earlier copies of the journal share the list
		visit.Exits[i].To = to
		g.journal.Visits[from] = visit
	}
}

// observe notes the avatar's place and what is, or is no longer, in it.
func (g *Game) observe() {
	here, j := g.avatar.place(), g.journal
	visit, visited := j.Visits[here.name]
	if !visited {
		for _, exit := range here.exits {
			if _, known := j.Visits[exit.To]; !known {
				exit.To = ""
			}
			visit.Exits = append(visit.Exits, exit)
		}
	}
	visit.Tick = g.clock.now
	j.Visits[here.name] = visit

	for _, t := range g.tracked() {
		if last := j.Sightings[t.name]; t.place() == here {
			j.Sightings[t.name] = Sighting{Place: here.name, Tick: g.clock.now}
		} else if last.Place == here.name {
			last.Gone = true
			j.Sightings[t.name] = last
		}
	}
}
