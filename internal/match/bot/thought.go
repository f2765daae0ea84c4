package bot

import "tournament-duel/duel"

// A Thought is a leader's work on one decision. It holds nothing but memory,
// so one that is no longer wanted can simply be dropped.
type Thought struct {
	view      duel.View
	work      work // nil if the choice took none
	choice    duel.Choice
	hunch     Hunch
	positions int
}

// work is a way to choose that can pause after any position.
type work interface {
	// visit looks at one more position.
	visit()
	finished() bool
	// best returns the best choice so far.
	best() duel.Choice
}

// Step looks at up to so many more positions. It returns the best choice so
// far, and whether that is final. The final choice does not depend on how the
// work was divided.
func (t *Thought) Step(positions int) (choice duel.Choice, done bool) {
	if t.work == nil {
		return t.choice, true
	}
	for ; positions > 0 && !t.work.finished(); positions-- {
		t.work.visit()
		t.positions++
	}
	t.choice = t.work.best()
	return t.choice, t.work.finished()
}

// Positions returns how many positions the steps so far have looked at.
func (t *Thought) Positions() int { return t.positions }

// Lead returns how the match stands for the side to choose, from -1 to 1, as far
// as a search has seen. A proven lead is one or the other, and with no search it is 0.
func (t *Thought) Lead() (lead float64, proven bool) {
	s, searched := t.work.(*search)
	if !searched {
		return 0, false
	}
	_, proven = decidedBy(s.score)
	return float64(min(max(s.score, -certainty), certainty)) / certainty, proven
}

// advance plays a choice that the match itself offered.
func advance(m *duel.Match, c duel.Choice) {
	if err := m.Advance(c); err != nil {
		panic(err)
	}
}
