package puzzle

import (
	"slices"

	"tournament-duel/duel"
)

// A Thought is the work of finding the best choice for whichever side is to
// choose. The player's best is the one that forces the earliest win. The
// defender's is one that escapes or, failing that, holds out longest. Among
// equals, and for a player who cannot win, it is the greediest.
type Thought struct {
	match   duel.Match
	choices []duel.Choice
	// goals are tried in turn, each with every choice, until a choice suits the chooser.
	goals  []Goal
	tried  int
	proof  proof
	choice duel.Choice
	done   bool
}

// Think begins work on the next decision of a match that began as the puzzle.
func (g Goal) Think(m *duel.Match) *Thought {
	t := &Thought{match: *m, choices: taste(bestTrade).ranked(m), done: true}
	if len(t.choices) > 0 {
		t.choice = t.choices[0]
	}
	if len(t.choices) < 2 || g.Failed(m) {
		return t
	}
	for round := m.Round(); round <= g.LastRound; round++ {
		t.goals = append(t.goals, Goal{g.Side, round})
	}
	if m.Next().Side != g.Side {
		slices.Reverse(t.goals)
	}
	t.try()
	return t
}

// Step looks at up to so many more positions. It returns the best choice so
// far, and whether that is final. The final choice does not depend on how the
// work was divided.
func (t *Thought) Step(positions int) (choice duel.Choice, done bool) {
	for ; positions > 0 && !t.done; positions-- {
		switch {
		case !t.proof.settled():
			t.proof.visit()
		case t.proof.forced == (t.match.Next().Side == t.proof.goal.Side):
			t.choice, t.done = t.onTrial(), true
		default:
			t.tried++
			t.try()
		}
	}
	return t.choice, t.done
}

func (t *Thought) try() {
	if t.done = t.tried == len(t.goals)*len(t.choices); !t.done {
		t.proof.begin(&question{match: after(t.match, t.onTrial()), goal: t.goals[t.tried/len(t.choices)]})
	}
}

func (t *Thought) onTrial() duel.Choice { return t.choices[t.tried%len(t.choices)] }
