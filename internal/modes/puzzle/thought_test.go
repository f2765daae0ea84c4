package puzzle

import (
	"math"
	"testing"

	"tournament-duel/duel"
)

func (g Goal) best(m *duel.Match) duel.Choice {
	choice, _ := g.Think(m).Step(math.MaxInt)
	return choice
}

// attempt plays a puzzle to its end against the best defence.
func attempt(p Puzzle, choose func(*duel.Match) duel.Choice) duel.Match {
	m := p.Match()
	for !p.Solved(&m) && !p.Failed(&m) {
		if m.Next().Side == p.Side {
			advance(&m, choose(&m))
		} else {
			advance(&m, p.best(&m))
		}
	}
	return m
}

// opening returns a player who makes a given first choice, and then plays on in some way.
func opening(p Puzzle, first duel.Choice, then func(*duel.Match) duel.Choice) func(*duel.Match) duel.Choice {
	start := p.Match()
	return func(m *duel.Match) duel.Choice {
		if *m == start {
			return first
		}
		return then(m)
	}
}

func TestTheDefenderSpringsTheTwistOfAFiendishPuzzle(t *testing.T) {
	const puzzles = 10
	coasted := 0
	for seed := range uint64(puzzles) {
		p := finish(Practice(seed, Fiendish))
		if end := attempt(p, opening(p, p.Solution, greedy)); p.Solved(&end) {
			coasted++
		}
	}
	if coasted > 1 { // it may pass up a trap that would let best play win sooner
		t.Errorf("greedy play after the right first choice solved %d of %d", coasted, puzzles)
	}
}

func TestTheDefenderYieldsOnlyToTheSolutionAndOnlyInTheLastRound(t *testing.T) {
	for day := date(t, "2027-03-01"); day <= date(t, "2027-03-14"); day++ {
		p := finish(Daily(day))
		start := p.Match()
		if got := p.best(&start); got != p.Solution {
			t.Errorf("%v: the best first choice is %v, want %v", day, got.Fighters(), p.Solution.Fighters())
		}
		for _, first := range start.AppendChoices(nil) {
			end := attempt(p, opening(p, first, p.best))
			if solved := p.Solved(&end); solved != (first == p.Solution) || solved && end.Round() != p.LastRound {
				t.Errorf("%v: after %v, solved is %v in round %d", day, first.Fighters(), solved, end.Round())
			}
		}
	}
}

func TestAThoughtDoesNotDependOnTheSteps(t *testing.T) {
	p := finish(Practice(1, Hard))
	m := p.Match()
	for m.Next().Phase != duel.Over {
		var choice duel.Choice
		for thought, done := p.Think(&m), false; !done; {
			choice, done = thought.Step(1)
		}
		if want := p.best(&m); choice != want {
			t.Fatalf("in small steps it chose %v, want %v", choice, want)
		}
		advance(&m, choice)
	}
	if _, done := p.Think(&m).Step(0); !done {
		t.Error("a finished match needs thought")
	}
}
