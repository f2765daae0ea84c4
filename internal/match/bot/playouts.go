package bot

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// playoutsPerChoice is how often [Flat] tries each legal choice, unless it is given an effort.
const playoutsPerChoice = 256

// playouts is flat Monte Carlo: it tries the choices in turn, plays on at
// random to the end of the match, and keeps the choice that wins most.
type playouts struct {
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

func newPlayouts(view *duel.View, effort int, rng *rand.Rand) *playouts {
	start := view.BeforeOrders()
	choices := view.AppendChoices(nil)
	return &playouts{
		start: start, match: start, side: view.Side,
		choices: choices, margins: make([]int, len(choices)), rng: rng, effort: effort,
	}
}

func (p *playouts) visit() {
	p.visited++
	trial := p.played % len(p.choices)
	if !p.tried && p.match.Next().Side == p.side {
		p.tried = true
		advance(&p.match, p.choices[trial])
	} else {
		advance(&p.match, anyChoice(&p.match, p.rng))
	}
	winner, over := p.match.Winner()
	if !over {
		return
	}
	if winner == p.side {
		p.margins[trial]++
	} else {
		p.margins[trial]--
	}
	p.match = p.start
	p.tried = false
	p.played++
}

func (p *playouts) finished() bool {
	if p.effort > 0 {
		return p.visited == p.effort
	}
	return p.played == playoutsPerChoice*len(p.choices)
}

func (p *playouts) best() duel.Choice {
	return p.choices[slices.Index(p.margins, slices.Max(p.margins))]
}
