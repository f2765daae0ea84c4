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

func TestTheDefenderYieldsOnlyToTheSolutionAndOnlyInTheLastRound(t *testing.T) {
	for day := date(t, "2027-03-01"); day <= date(t, "2027-03-14"); day++ {
		p := finish(Daily(day))
		start := p.Match()
		if got := p.best(&start); got != p.Solution {
			t.Errorf("%v: the best first choice is %v, want %v", day, got.Fighters(), p.Solution.Fighters())
		}
		for _, first := range start.AppendChoices(nil) {
			end := attempt(p, func(m *duel.Match) duel.Choice {
				if *m == start {
					return first
				}
				return p.best(m)
			})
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
