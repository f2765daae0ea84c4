package review

import (
	"cmp"
	"math"

	"tournament-duel/duel"
)

// A rating is Team 1's chance in a position, once a [pass] has found it.
type rating struct {
	match duel.Match
	// orders has, by side, as many places of the coming round's orders as are taken for granted.
	orders [2][]duel.FighterID

	chance Chance
	// variance is the square of the standard error that sampling has left in the chance.
	variance float64
}

// asForeseen returns the rating of a side's order against a rival's that is known only as far as it is shown.
func asForeseen(m *duel.Match, side duel.Side, order duel.Choice) *rating {
	view := m.View(side)
	r := &rating{match: view.BeforeOrders()}
	r.orders[side] = order.Fighters()
	r.orders[side.Rival()] = view.ShownOrder()
	return r
}

// compare orders two ratings by how much a side likes them.
func compare(a, b *rating, side duel.Side) int { return cmp.Compare(gain(b, a, side), 0) }

// gain returns what a side's chance gains from one rating to another.
func gain(from, to *rating, side duel.Side) float64 {
	return to.chance.seenBy(side).Value - from.chance.seenBy(side).Value
}

// clearGain reports whether a gain is worth a mention, and more than noise.
func clearGain(from, to *rating, side duel.Side) bool {
	const least, standardErrors = 0.04, 2.5
	return gain(from, to, side) >= max(least, standardErrors*math.Sqrt(from.variance+to.variance))
}

// A rater finds a rating, and can pause.
type rater interface {
	// step looks at about so many positions, and returns how many it did.
	step(positions int) int
	done() bool
	result() (chance Chance, variance float64)
}

func (r *rating) newRater(effort int, seed uint64) rater {
	if winner, over := r.match.Winner(); over {
		return solved(certain(winner))
	}
	if r.match.Rules().HasCallOuts() {
		return newLookahead(r.match, effort)
	}
	return newPlayouts(r, effort, seed)
}

// solved is a rater with nothing left to do.
type solved Chance

func (solved) step(int) int                { return 0 }
func (solved) done() bool                  { return true }
func (s solved) result() (Chance, float64) { return Chance(s), 0 }

const (
	// passEffort is the most positions that a pass shares among its ratings, so that a long match takes no longer than a short one.
	passEffort = 500_000
	// fewestShares is the least that a pass is divided into, so that a very short match is quick.
	fewestShares = 10
	// setupCost is the positions that setting up a rater is worth.
	setupCost = 200
)

// A pass finds some ratings, one after another.
type pass struct {
	ratings []*rating
	// effort is the positions that they share.
	effort int
	// seed is shared by all of them.
	seed  uint64
	rated int
	rater rater // of the next one, once that is begun
}

func (p *pass) step(positions int) (done bool) {
	for positions > 0 && p.rated < len(p.ratings) {
		next := p.ratings[p.rated]
		switch {
		case p.rater == nil:
			p.rater = next.newRater(p.effort/max(len(p.ratings), fewestShares), p.seed)
			positions -= setupCost
		case p.rater.done():
			next.chance, next.variance = p.rater.result()
			p.rater = nil
			p.rated++
		default:
			positions -= p.rater.step(positions)
		}
	}
	return p.rated == len(p.ratings)
}

// after returns a match with a choice played that it offered itself.
func after(m duel.Match, c duel.Choice) duel.Match {
	advance(&m, c)
	return m
}

func advance(m *duel.Match, c duel.Choice) {
	if err := m.Advance(c); err != nil {
		panic(err)
	}
}

// shownOrder returns what the side that is to decide sees of its rival's order.
func shownOrder(m *duel.Match) []duel.FighterID {
	view := m.View(m.Next().Side)
	return view.ShownOrder()
}
