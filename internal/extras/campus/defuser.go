package campus

// A Defuser walks without a sound and disarms the bombs that he finds.
type Defuser struct{ Person }

// Act takes one step and makes the room safe.
func (d *Defuser) Act() {
	d.sneakTo(d.randomNeighbor())
	for _, bomb := range ofKind[explosive](d.place().objects) {
		if bomb.isArmed() {
			d.setArmed(bomb, false)
		}
	}
}

func (d *Defuser) describe(s *Sight) {
	d.Person.describe(s)
	s.About = "Makes no noise, and disarms any bomb left lying about."
}
