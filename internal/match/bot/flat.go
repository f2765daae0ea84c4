package bot

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// playoutsPerChoice is how often [Flat] tries each legal choice, unless it is given an effort.
const playoutsPerChoice = 256

// flatSearch is flat Monte Carlo: it tries the choices in turn, plays on at
// random to the end of the match, and keeps the choice that wins most.
type flatSearch struct {
	start   duel.Match
	side    duel.Side
	choices []duel.Choice
	margins []int // wins less losses, for each choice
	rng     *rand.Rand

	match   duel.Match // the playout under way
	tried   bool       // whether it has made the choice on trial
	played  int
	visited int
	effort  int
}

func newFlatSearch(view *duel.View, effort int, rng *rand.Rand) *flatSearch {
	start := view.BeforeOrders()
	choices := view.AppendChoices(nil)
	return &flatSearch{
		start: start, match: start, side: view.Side,
		choices: choices, margins: make([]int, len(choices)), rng: rng, effort: effort,
	}
}

func (f *flatSearch) visit() {
	f.visited++
	trial := f.played % len(f.choices)
	if !f.tried && f.match.Next().Side == f.side {
		f.tried = true
		advance(&f.match, f.choices[trial])
	} else {
		advance(&f.match, anyChoice(&f.match, f.rng))
	}
	winner, over := f.match.Winner()
	if !over {
		return
	}
	if winner == f.side {
		f.margins[trial]++
	} else {
		f.margins[trial]--
	}
	f.match = f.start
	f.tried = false
	f.played++
}

func (f *flatSearch) finished() bool {
	if f.effort > 0 {
		return f.visited == f.effort
	}
	return f.played == playoutsPerChoice*len(f.choices)
}

func (f *flatSearch) best() duel.Choice {
	return f.choices[slices.Index(f.margins, slices.Max(f.margins))]
}
