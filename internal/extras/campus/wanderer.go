package campus

// A Wanderer roams the campus and helps itself to things.
type Wanderer struct {
	Person
	activity int // the most moves in a tick
	miserly  int // it takes something one tick in this many
}

// Act moves, and then perhaps takes something.
func (w *Wanderer) Act() { w.wander() }

// wander reports whether the turn can go on.
func (w *Wanderer) wander() bool {
	for range roll(w.game.dice, 1, w.activity) {
		if !w.goTo(w.randomNeighbor()) {
			return false
		}
	}
	w.pilfer()
	return true
}

func (w *Wanderer) pilfer() {
	if loot := w.withinReach(); oneIn(w.game.dice, w.miserly) && len(loot) > 0 {
		w.take(pick(w.game.dice, loot))
	}
}

func (w *Wanderer) describe(s *Sight) {
	w.Person.describe(s)
	s.About = "Wanders about and takes things, yours included."
}
