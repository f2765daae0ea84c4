package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// A playoutRunner plays a match to its end several times by [Quick] choices, one position at a time.
// Every match that it is given gets the same random numbers, so that luck hardly favors one over another.
type playoutRunner struct {
	start duel.Match
	view  duel.View // the match being played out, and the side that it is judged for
	left  int
	// lead is raised by each win, and lowered by each loss.
	lead   *int
	seed   uint64
	source *rand.PCG
	rng    *rand.Rand
}

func newPlayoutRunner(side duel.Side, seed uint64) playoutRunner {
	source := new(rand.PCG)
	return playoutRunner{view: duel.View{Side: side}, seed: seed, source: source, rng: rand.New(source)}
}

func (r *playoutRunner) begin(m *duel.Match, playouts int, lead *int) {
	r.start = *m
	r.left = playouts
	r.lead = lead
	r.rewind()
}

func (r *playoutRunner) finished() bool { return r.left == 0 }

func (r *playoutRunner) visit() {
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

func (r *playoutRunner) rewind() {
	r.view.Match = r.start
	r.source.Seed(mix(r.seed, uint64(r.left)), 0)
}
