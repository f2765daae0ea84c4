package campus

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// FullHealth is the health with which every life begins.
	FullHealth = 3
	// strength is the least that anyone's blow deals.
	strength = 1
)

// A Person goes about, holds things, suffers and dies. On its own it does
// nothing, which makes it the avatar; other characters embed it and add an Act.
type Person struct {
	Thing
	container
	Health int
	// Lives includes the one being lived.
	Lives int
	// Home is where the person started.
	Home string
	// KilledBy is what took the last life.
	KilledBy Blow `json:",omitzero"`
}

type character interface {
	Object
	person() *Person
}

func (p *Person) person() *Person { return p }

func (p *Person) describe(s *Sight) {
	s.Health, s.Lives, s.Holding = p.Health, p.Lives, sights(p.objects)
}

func (p *Person) alive() bool { return p.Lives > 0 }

// others returns the other people in the same place.
func (p *Person) others() []*Person {
	return slices.DeleteFunc(p.place().people(), func(other *Person) bool { return other == p })
}

// withinReach returns the room's things and the possessions of the others there.
func (p *Person) withinReach() []Object {
	things := p.place().things()
	for _, other := range p.others() {
		things = append(things, other.objects...)
	}
	return things
}

// say reports an event that the person puts into words.
func (p *Person) say(e Event, format string, args ...any) {
	e.Text, e.Spoken = fmt.Sprintf(format, args...), true
	p.report(e)
}

// goTo walks to a place and reports whether the person's turn can go on, which
// it cannot after a death or the end of the game.
func (p *Person) goTo(place string) bool {
	lives := p.Lives
	p.sneakTo(place)
	p.place().makeNoise()
	return p.Lives == lives && !p.game.over()
}

// sneakTo is goTo without the noise.
func (p *Person) sneakTo(place string) {
	from := p.place().name
	p.moveTo(p.game.places[place])
	p.game.report(Event{
		Kind: Moved, Place: from, Actor: p.name, Target: place,
		Text: fmt.Sprintf("%s moves from %s to %s", p.name, from, place),
	})
	if others := p.others(); len(others) > 0 {
		p.say(Event{Kind: Greeted}, "Hi %s", strings.Join(names(others), " "))
	}
}

// randomNeighbor returns where a random exit leads.
func (p *Person) randomNeighbor() string { return pick(p.game.dice, p.place().exits).To }

func (p *Person) take(o Object) {
	if _, ok := o.(portable); !ok {
		p.say(Event{Kind: Strained, Object: o.Name()}, "I try but cannot take %s", o.Name())
		return
	}
	owner := o.thing().location
	o.thing().moveTo(p)
	p.say(Event{Kind: Took, Object: o.Name(), Target: owner.Name()}, "I take %s from %s", o.Name(), owner.Name())
	if victim, ok := owner.(*Person); ok {
		victim.lose(o)
	}
}

func (p *Person) lose(o Object) {
	p.say(Event{Kind: Lost, Object: o.Name()}, "I lose %s", o.Name())
	p.say(Event{Kind: Fumed}, "Yaaaah! I am upset!")
}

func (p *Person) drop(o Object) {
	o.thing().moveTo(p.place())
	p.say(Event{Kind: Dropped, Object: o.Name()}, "I drop %s at %s", o.Name(), p.place().name)
}

// strike deals a victim a blow of at most the given damage, with a weapon if one is named.
func (p *Person) strike(victim *Person, most int, weapon string) {
	victim.suffer(roll(p.game.dice, strength, most), Blow{By: p.name, Weapon: weapon, Place: p.place().name})
}

func (p *Person) suffer(hits int, blow Blow) {
	p.Health = max(p.Health-hits, 0)
	p.say(Event{Kind: Suffered, Amount: hits}, "Ouch! %d hits is more than I want!", hits)
	if p.Health == 0 {
		p.die(blow)
	}
}

func (p *Person) die(blow Blow) {
	p.say(Event{Kind: Fainted}, "SHREEEEK!  I, uh, suddenly feel very faint...")
	for _, o := range slices.Clone(p.objects) {
		o.thing().moveTo(p.place())
		p.lose(o)
	}
	p.Lives--
	p.report(Event{Kind: Screamed, Text: "An earth-shattering, soul-piercing scream is heard..."})
	if p.alive() {
		p.revive()
	} else {
		p.KilledBy = blow
		p.goTo(Heaven)
	}
}

func (p *Person) revive() {
	from := p.place().name
	p.Health = FullHealth
	p.moveTo(p.game.places[p.Home])
	p.game.report(Event{
		Kind: Revived, Place: from, Actor: p.name, Target: p.Home,
		Text: fmt.Sprintf("%s comes back to life at %s (lives left: %d)", p.name, p.Home, p.Lives),
	})
}
