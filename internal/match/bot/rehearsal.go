package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// A rehearsal plays a match out some times over by [Quick] choices, one position
// at a time. Each rehearsal rolls the same dice, so that luck hardly favors one over another.
type rehearsal struct {
	start duel.Match
	view  duel.View // the match being played out, and the side that it is judged for
	left  int
	// lead is raised by each win, and lowered by each loss.
	lead *int
	dice *rand.PCG
	rng  *rand.Rand
}

func newRehearsal(side duel.Side) rehearsal {
	dice := new(rand.PCG)
	return rehearsal{view: duel.View{Side: side}, dice: dice, rng: rand.New(dice)}
}

func (r *rehearsal) begin(m *duel.Match, playouts int, lead *int) {
	r.start = *m
	r.left = playouts
	r.lead = lead
	r.rewind()
}

func (r *rehearsal) finished() bool { return r.left == 0 }

func (r *rehearsal) visit() {
	winner, over := r.view.Winner()
	if !over {
		advance(&r.view.Match, Quick(&r.view, r.rng))
		return
	}
	if winner == r.view.Side {
		*r.lead++
	} else {
		*r.lead--
	}
	r.left--
	r.rewind()
}

func (r *rehearsal) rewind() {
	r.view.Match = r.start
	r.dice.Seed(mix(0, uint64(r.left)), 0)
}
