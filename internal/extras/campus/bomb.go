package campus

import "fmt"

// A Bomb goes off at a noise, once it is armed and left lying.
type Bomb struct {
	MobileThing
	Armed  bool
	damage int
}

type explosive interface {
	Object
	isArmed() bool
	arm(on bool)
}

func (b *Bomb) isArmed() bool { return b.Armed }

func (b *Bomb) arm(on bool) { b.Armed = on }

// Hear sets the bomb off if it is armed.
func (b *Bomb) Hear() {
	if b.Armed {
		b.explode()
	}
}

// explode hurts everyone there. What is left of the bomb goes to heaven.
func (b *Bomb) explode() {
	place := b.place()
	b.Armed = false
	b.moveTo(b.game.places[Heaven])
	b.game.report(Event{
		Kind: Exploded, Place: place.name, Actor: b.name, Amount: b.damage,
		Text: fmt.Sprintf("BOOM! %s goes off at %s", b.name, place.name),
	})
	for _, victim := range place.people() {
		victim.suffer(b.damage, Blow{By: b.name, Blast: true, Place: place.name})
	}
}

func (b *Bomb) describe(s *Sight) {
	s.Bomb, s.Armed = true, b.Armed
	s.About = fmt.Sprintf("A bomb. Armed and left lying, it deals %d to all when someone walks in.", b.damage)
}

func (p *Person) setArmed(bomb explosive, on bool) {
	kind, verb := Defused, Disarm
	if on {
		kind, verb = Primed, Arm
	}
	bomb.arm(on)
	p.say(Event{Kind: kind, Object: bomb.Name()}, "I %s %s", verb, bomb.Name())
}
