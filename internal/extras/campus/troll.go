package campus

import "fmt"

const trollDamage = 3

// A Troll hurts whoever it meets.
type Troll struct {
	Person
	laziness int // it moves one tick in this many
}

// Act perhaps moves, and then attacks someone.
func (t *Troll) Act() {
	if oneIn(t.game.dice, t.laziness) && !t.goTo(t.randomNeighbor()) {
		return
	}
	if others := t.others(); len(others) > 0 {
		victim := pick(t.game.dice, others)
		t.say(Event{Kind: Attacked, Target: victim.name}, "Prepare to suffer, %s !", victim.name)
		t.strike(victim, trollDamage, "")
	}
}

func (t *Troll) describe(s *Sight) {
	t.Person.describe(s)
	s.Hostile = true
	s.About = fmt.Sprintf("A troll. Every tick, deals %d to %d to someone in the room.", strength, trollDamage)
}
