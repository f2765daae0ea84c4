package puzzle

import "tournament-duel/duel"

// A Thought is the work of finding the best choice for whichever side is to
// choose. The player's best is the one that forces the earliest win. The
// defender's is one that escapes or, failing that, holds out longest, if
// possible where greedy play goes wrong. Among equals, and for a player who
// cannot win, it is the greediest.
type Thought struct {
	match   duel.Match
	choices []duel.Choice
	// aims are tried in turn, each with every choice, until a choice achieves one.
	aims []aim
	// tried counts pairs of an aim and a choice, and passed the parts of the aim under test.
	tried, passed int
	proof         proof
	choice        duel.Choice
	done          bool
}

// An aim is the questions that must all come out in the chooser's favour.
type aim []question

// Think begins work on the next decision of a match that began as the puzzle.
func (g Goal) Think(m *duel.Match) *Thought {
	t := &Thought{match: *m, choices: measure(bestTrade).ranked(m), done: true}
	if len(t.choices) > 0 {
		t.choice = t.choices[0]
	}
	if len(t.choices) > 1 && !g.Failed(m) {
		t.aims = g.aims(m)
		t.try()
	}
	return t
}

// aims returns what the side to choose would like, the dearest first.
func (g Goal) aims(m *duel.Match) []aim {
	by := func(round int) question { return question{goal: Goal{g.Side, round}} }
	var aims []aim
	if m.Next().Side == g.Side {
		for round := m.Round(); round <= g.LastRound; round++ {
			aims = append(aims, aim{by(round)})
		}
		return aims
	}
	aims = append(aims, aim{by(g.LastRound)}, aim{{goal: g, greedily: true}, by(g.LastRound - 1)})
	for round := g.LastRound - 1; round >= m.Round(); round-- {
		aims = append(aims, aim{by(round)})
	}
	return aims
}

// Step looks at up to so many more positions. It returns the best choice so
// far, and whether that is final. The final choice does not depend on how the
// work was divided.
func (t *Thought) Step(positions int) (choice duel.Choice, done bool) {
	for ; positions > 0 && !t.done; positions-- {
		switch {
		case !t.proof.settled():
			t.proof.visit()
		case t.proof.forced != (t.match.Next().Side == t.proof.goal.Side):
			t.tried++
			t.passed = 0
			t.try()
		case t.passed+1 < len(t.aimUnderTest()):
			t.passed++
			t.try()
		default:
			t.choice = t.choiceUnderTest()
			t.done = true
		}
	}
	return t.choice, t.done
}

func (t *Thought) try() {
	t.done = t.tried == len(t.aims)*len(t.choices)
	if !t.done {
		q := &t.aimUnderTest()[t.passed]
		q.match = after(t.match, t.choiceUnderTest())
		t.proof.begin(q)
	}
}

func (t *Thought) aimUnderTest() aim            { return t.aims[t.tried/len(t.choices)] }
func (t *Thought) choiceUnderTest() duel.Choice { return t.choices[t.tried%len(t.choices)] }
