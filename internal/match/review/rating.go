package review

import "tournament-duel/duel"

// A position is a match, and perhaps the order that its larger side is about to give.
type position struct {
	match duel.Match
	order duel.Choice
}

func (p *position) hasOrder() bool { return p.order != duel.Choice{} }

// A rating is Team 1's chance in a position, once a rater has found it.
type rating struct {
	position
	chance Chance
	// variance is the square of the standard error that sampling has left in the chance.
	variance float64
	rater    rater // while the rating is under way
}

func (r *rating) work(positions, effort int, seed uint64) (used int, done bool) {
	if r.rater == nil {
		r.rater, used = r.begin(effort, seed)
	} else {
		used = r.rater.step(positions)
	}
	if !r.rater.done() {
		return used, false
	}
	r.chance, r.variance = r.rater.result()
	r.rater = nil
	return used, true
}

// ratings gives a position one rating, however often it is asked for.
type ratings map[position]*rating

func (known ratings) of(p position) *rating {
	if known[p] == nil {
		known[p] = &rating{position: p}
	}
	return known[p]
}

// A rater finds a rating, and can pause.
type rater interface {
	// step looks at up to so many positions, and returns how many it did.
	step(positions int) int
	done() bool
	result() (chance Chance, variance float64)
}

// begin returns the best kind of rater for the position, and the positions used in choosing it.
func (p *position) begin(effort int, seed uint64) (rater, int) {
	if winner, over := p.match.Winner(); over {
		return solved(certain(winner)), 0
	}
	if p.match.Rules().HasCallOuts() {
		return newLookahead(p.match, effort)
	}
	e := endgame{limit: min(effort/2, maxEndgame)}
	if value := e.solve(p); !e.abandoned {
		return solved{Value: value, Exact: true}, e.visited
	}
	return newPlayouts(p, effort, seed), e.visited
}

// solved is a rater with nothing left to do.
type solved Chance

func (solved) step(int) int                { return 0 }
func (solved) done() bool                  { return true }
func (s solved) result() (Chance, float64) { return Chance(s), 0 }
