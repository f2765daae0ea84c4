package campus

// A Dog follows the avatar, wanders when it has lost the scent, and bites trolls.
type Dog struct{ Person }

// Act goes after the owner, and then bites a troll if there is one.
func (d *Dog) Act() {
	if owner := d.game.avatar.place(); owner != d.place() && !d.goTo(d.toward(owner)) {
		return
	}
	if trolls := ofKind[*Troll](d.place().objects); len(trolls) > 0 {
		d.say(Event{Kind: Attacked, Target: trolls[0].name}, "Grrr! I bite %s", trolls[0].name)
		trolls[0].suffer(strength, Blow{By: d.name, Place: d.place().name})
	}
}

// toward returns the owner's place if it is next door, and otherwise any that is.
func (d *Dog) toward(owner *Place) string {
	if d.place().exitTo(owner.name) >= 0 {
		return owner.name
	}
	return d.randomNeighbor()
}

func (d *Dog) describe(s *Sight) {
	d.Person.describe(s)
	s.About = "Your dog, who follows you and bites trolls."
}
