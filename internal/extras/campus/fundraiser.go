package campus

// A Fundraiser is a wanderer who cannot tear himself away from money.
// In a world without the bait, he is a wanderer like any other.
type Fundraiser struct {
	Wanderer
	bait string // the name of the thing that holds him
}

// Act wanders, unless the bait is in the room, lying there or held by anyone.
func (f *Fundraiser) Act() {
	if bait, ok := f.game.objects[f.bait]; ok && bait.thing().place() == f.place() {
		f.pilfer()
	} else {
		f.wander()
	}
}

func (f *Fundraiser) describe(s *Sight) {
	f.Wanderer.describe(s)
	if _, ok := f.game.objects[f.bait]; ok {
		s.About += " Stays put while the " + f.bait + " is in the room."
	}
}
