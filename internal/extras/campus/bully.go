package campus

// A Bully is a violent wanderer.
type Bully struct {
	Wanderer
	patience int // it attacks one tick in this many
}

// Act wanders, and then perhaps hits someone.
func (b *Bully) Act() {
	if !b.wander() {
		return
	}
	victims, weapons := b.others(), ofKind[*Weapon](b.objects)
	if oneIn(b.game.dice, b.patience) && len(victims) > 0 && len(weapons) > 0 {
		b.hit(pick(b.game.dice, victims), pick(b.game.dice, weapons))
	}
}

func (b *Bully) describe(s *Sight) {
	b.Wanderer.describe(s)
	s.About = "Wanders, takes things, and hits people with any weapon he finds."
}
