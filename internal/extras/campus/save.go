package campus

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A Save is a game at rest. It records where things are, not how they got
// there, so it still opens after a world has gained objects or changed its odds.
type Save struct {
	World World
	Name  string
	Tick  int
	Deity bool
	// Objects come oldest first within each holder.
	Objects []SavedObject
	Journal Journal
}

// A SavedObject is an object's holder and its exported fields.
type SavedObject struct {
	Name, In string
	State    json.RawMessage
}

// Save returns the game as it stands.
func (g *Game) Save() (Save, error) {
	s := Save{World: g.world, Name: g.avatar.name, Tick: g.clock.now, Deity: g.Screen.Deity, Journal: g.Journal()}
	for _, name := range slices.Sorted(maps.Keys(g.places)) {
		for _, o := range slices.Backward(g.places[name].everything()) {
			state, err := json.Marshal(o)
			if err != nil {
				return Save{}, fmt.Errorf("saving %s: %w", o.Name(), err)
			}
			s.Objects = append(s.Objects, SavedObject{o.Name(), o.thing().location.Name(), state})
		}
	}
	return s, nil
}

// Resume continues a saved game. Objects that the save lacks start afresh.
func Resume(s Save, dice Dice) (*Game, error) {
	p, err := s.World.plan()
	if err != nil {
		return nil, err
	}
	if _, err := CleanName(s.Name); err != nil {
		return nil, err
	}
	g := build(p, Setup{World: s.World, Name: s.Name}, dice)
	g.clock.now, g.Screen.Deity = s.Tick, s.Deity
	for _, saved := range s.Objects {
		if err := g.restore(saved); err != nil {
			return nil, fmt.Errorf("the saved %.24q %w", saved.Name, err)
		}
	}
	if !g.plausibleJournal(s.Journal) {
		return nil, errors.New("the saved map is not of this campus")
	}
	g.journal = newJournal()
	maps.Copy(g.journal.Visits, s.Journal.Visits)
	maps.Copy(g.journal.Sightings, s.Journal.Sightings)
	g.observe()
	return g, nil
}

func (g *Game) restore(saved SavedObject) error {
	o, ok := g.objects[saved.Name]
	if !ok {
		return errors.New("is not of this world")
	}
	if err := json.Unmarshal(saved.State, o); err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	_, isPortable := o.(portable)
	if carrier, ok := g.objects[saved.In].(character); ok && isPortable {
		o.thing().moveTo(carrier.person())
	} else if place, ok := g.places[saved.In]; ok {
		o.thing().moveTo(place)
	} else {
		return fmt.Errorf("cannot be in %.24q", saved.In)
	}
	if c, ok := o.(character); ok && !c.person().plausible() {
		return errors.New("has impossible health, lives, home or death")
	}
	return nil
}

// plausible reports whether the rules could have left a person like this.
func (p *Person) plausible() bool {
	if home, ok := p.game.places[p.Home]; !ok || home.name == Heaven || !p.game.plausibleBlow(p.KilledBy) {
		return false
	}
	if p.place().name == Heaven {
		return p.Lives == 0
	}
	return p.Lives > 0 && p.Lives <= p.game.lives && p.Health > 0 && p.Health <= FullHealth
}

// plausibleJournal reports whether a journal is about this campus.
func (g *Game) plausibleJournal(j Journal) bool {
	for name, visit := range j.Visits {
		place, ok := g.places[name]
		if !ok || !slices.EqualFunc(visit.Exits, place.exits, func(known, actual Exit) bool {
			return known == actual || known == Exit{Direction: actual.Direction}
		}) {
			return false
		}
	}
	for _, sighting := range j.Sightings {
		if _, ok := g.places[sighting.Place]; !ok {
			return false
		}
	}
	return true
}
