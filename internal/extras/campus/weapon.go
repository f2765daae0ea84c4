package campus

import "fmt"

// A Weapon is something to hit people with.
type Weapon struct {
	MobileThing
	damage int // the most that it deals
}

func (w *Weapon) describe(s *Sight) {
	s.Damage = w.damage
	s.About = fmt.Sprintf("A weapon that deals up to %d.", w.damage)
}

func (p *Person) hit(victim *Person, w *Weapon) {
	p.say(Event{Kind: Attacked, Target: victim.name, Object: w.name}, "I hit %s with %s", victim.name, w.name)
	p.strike(victim, w.damage, w.name)
}
