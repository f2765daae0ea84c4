package puzzle

import (
	"slices"

	"tournament-duel/duel"
)

// maxChoices is the most legal choices of a decision under Arena.
const maxChoices = 4

// A question is whether the player can force a goal against every defence.
type question struct {
	match duel.Match
	goal  Goal
	// greedily holds the player to the greedy choice at every turn.
	greedily bool
}

// A proof settles a question. It keeps its own stack, so that it can pause after any position.
type proof struct {
	question
	path []fork
	// forced is the answer, once the path is empty.
	forced bool
	// favourites remembers which choice last settled a fork like this one.
	// It will often do so again, which saves trying the others.
	favourites [1 << 10]uint8
}

// A fork is a decision on the path from the position in question.
type fork struct {
	match               duel.Match
	choices             [maxChoices]duel.Choice
	count, first, tried int
	favourite           int // its place in favourites
}

// begin poses a new question.
func (p *proof) begin(q *question) {
	p.question = *q
	p.path = append(p.path[:0], fork{match: q.match})
	p.enter()
}

func (p *proof) settled() bool { return len(p.path) == 0 }

// visit looks at one more position.
func (p *proof) visit() {
	p.path = slices.Grow(p.path, 1)[:len(p.path)+1]
	parent, child := &p.path[len(p.path)-2], &p.path[len(p.path)-1]
	child.match = parent.match
	advance(&child.match, parent.choices[parent.current()])
	p.enter()
}

// enter opens the last fork of the path, or closes it if its result is plain.
func (p *proof) enter() {
	f := &p.path[len(p.path)-1]
	if solved := p.goal.Solved(&f.match); solved || p.goal.Failed(&f.match) || p.goal.outOfDuels(&f.match) {
		p.leave(solved)
		return
	}
	f.count = len(f.match.AppendChoices(f.choices[:0]))
	f.tried = 0
	if p.greedily && f.match.Next().Side == p.goal.Side {
		f.choices[0] = greedy(&f.match)
		f.count = 1
	}
	f.favourite = likeness(&f.match) % len(p.favourites)
	f.first = int(p.favourites[f.favourite])
}

// leave takes the result of the last fork, and closes each one above that it settles.
func (p *proof) leave(forced bool) {
	p.forced = forced
	for p.path = p.path[:len(p.path)-1]; !p.settled(); p.path = p.path[:len(p.path)-1] {
		f := &p.path[len(p.path)-1]
		if suitsChooser := forced == (f.match.Next().Side == p.goal.Side); suitsChooser {
			p.favourites[f.favourite] = uint8(f.current())
		} else if f.tried++; f.tried < f.count {
			return
		}
	}
}

func (f *fork) current() int { return (f.first + f.tried) % f.count }

// likeness returns a number that is the same for decisions that are much alike.
func likeness(m *duel.Match) int {
	const fighters = 2*duel.TeamSize + 1
	next := m.Next()
	return ((m.Round()*2+int(next.Side))*fighters+int(next.Fighter))*fighters + int(next.Opponent)
}

// outOfDuels reports whether the rival has more fighters than there are duels
// left to defeat them in. It counts only between duels.
func (g Goal) outOfDuels(m *duel.Match) bool {
	if m.Next().Phase != duel.Calling {
		return false
	}
	var standing, fresh [2]int
	for side := range duel.Side(2) {
		for _, id := range m.Standing(side) {
			standing[side]++
			if m.Fresh(id) {
				fresh[side]++
			}
		}
	}
	duels := min(fresh[0], fresh[1]) + (g.LastRound-m.Round())*min(standing[0], standing[1])
	return duels < standing[g.Side.Rival()]
}
