package semester

import (
	"fmt"
	"slices"
)

// parBudget is the most routes that a search examines.
const parBudget = 200_000

// Par is the best result in a world when no event happens: the best letter
// grade, and then the most fun.
type Par struct {
	Score Score
	// Keys play the whole semester to that score.
	Keys []Key
	// Exact is false if the search ran out of budget, so that better may be possible.
	Exact bool
}

// Verdict says how a score compares with par.
func (p Par) Verdict(score Score) string {
	par := "Par is " + p.Score.String()
	if !p.Exact {
		par += ", the best that a limited search found"
	}
	switch order := score.Compare(p.Score); {
	case order > 0:
		return par + ". You beat it!"
	case order == 0:
		return par + ". You matched it."
	case score.Letter() != p.Score.Letter():
		return par + ". The grade comes first."
	}
	return fmt.Sprintf("%s. You were %d fun short.", par, p.Score.Fun-score.Fun)
}

// FindPar runs a whole search.
func FindPar(world World) Par { return NewSearch(world).finish() }

// A Search looks for par a slice at a time, so that a screen can keep moving.
//
// It first settles the best grade within reach. It then tries the orders in
// which to visit items, depth first and nearest first, and drops any route that
// can no longer earn that grade or have more fun than the best so far.
type Search struct {
	world World
	// items lists the cells that hold each kind of item.
	items  [Fun + 1][]Cell
	grade  int
	budget int

	pending []route
	// seen holds the most weeks left with which a place has been reached.
	seen map[place]int
	best route
}

// A place is where a route has come to, and what it has picked up on the way.
type place struct {
	at    Cell
	taken [2]uint64 // a bit for each cell
}

func (p place) has(c Cell) bool { return p.taken[c.index()/64]>>(c.index()%64)&1 != 0 }

func (p place) visit(c Cell) place {
	p.at = c
	p.taken[c.index()/64] |= 1 << (c.index() % 64)
	return p
}

// A route is a walk from item to item.
type route struct {
	place
	weeksLeft int
	score     Score
	previous  *route
}

// NewSearch starts a search.
func NewSearch(world World) *Search { return newSearch(world, TopGrade) }

// newSearch starts a search that wants no more than the given grade points.
func newSearch(world World, grade int) *Search {
	start := route{place: place{at: world.Student}, weeksLeft: Weeks}
	s := &Search{
		world: world, grade: grade, budget: parBudget,
		pending: []route{start}, seen: map[place]int{}, best: start,
	}
	for _, c := range Cells() {
		s.items[world.Item(c)] = append(s.items[world.Item(c)], c)
	}
	for !s.canEarn(start.place, Weeks, s.grade) {
		s.grade--
	}
	return s
}

// Advance examines up to n routes, and reports whether the search has ended.
func (s *Search) Advance(n int) bool {
	for ; n > 0 && !s.ended(); n-- {
		last := len(s.pending) - 1
		r := s.pending[last]
		s.pending, s.budget = s.pending[:last], s.budget-1
		s.examine(&r)
	}
	return s.ended()
}

func (s *Search) ended() bool { return len(s.pending) == 0 || s.budget == 0 }

func (s *Search) finish() Par {
	s.Advance(parBudget)
	return s.Par()
}

func (s *Search) examine(r *route) {
	if s.worth(r.score) > s.worth(s.best.score) {
		s.best = *r
	}
	if weeks, ok := s.seen[r.place]; ok && weeks >= r.weeksLeft || !s.canEarn(r.place, r.weeksLeft, s.workLeft(r)) {
		return
	}
	s.seen[r.place] = r.weeksLeft
	if r.score.Fun+s.funInReach(r) > s.worth(s.best.score) {
		s.extend(r)
	}
}

// extend queues the routes that go one item further, with the nearest on top.
func (s *Search) extend(r *route) {
	wanted := slices.Clip(s.items[Fun])
	if s.workLeft(r) > 0 {
		wanted = append(wanted, s.items[Work]...)
	}
	for weeks := min(r.weeksLeft, Size-1); weeks > 0; weeks-- {
		for _, c := range wanted {
			if r.at.Distance(c) != weeks || r.has(c) {
				continue
			}
			next := route{r.visit(c), r.weeksLeft - weeks, r.score.With(s.world.Item(c)), r}
			if spare := next.weeksLeft - s.workLeft(&next); spare >= 0 && next.score.Fun+spare > s.worth(s.best.score) {
				s.pending = append(s.pending, next)
			}
		}
	}
}

// worth is the fun of a score that has the wanted grade, and less than any such for one that has not.
func (s *Search) worth(score Score) int {
	if score.Grade < s.grade {
		return -1
	}
	return score.Fun
}

func (s *Search) workLeft(r *route) int { return s.grade - r.score.Grade }

// canEarn reports whether some walk collects that many grade points in time.
func (s *Search) canEarn(from place, weeks, points int) bool {
	if points == 0 {
		return true
	}
	for _, c := range s.items[Work] {
		if left := weeks - from.at.Distance(c); left >= points-1 && !from.has(c) && s.canEarn(from.visit(c), left, points-1) {
			return true
		}
	}
	return false
}

// funInReach returns a number that the route's further fun cannot exceed.
func (s *Search) funInReach(r *route) int {
	n := 0
	for _, c := range s.items[Fun] {
		if !r.has(c) && r.at.Distance(c) <= r.weeksLeft {
			n++
		}
	}
	return min(n, r.weeksLeft-s.workLeft(r))
}

// Par returns the best result found so far, as the rules themselves score it.
func (s *Search) Par() Par {
	var stops []Cell
	for r := &s.best; r.previous != nil; r = r.previous {
		stops = append(stops, r.at)
	}
	par, game := Par{Exact: len(s.pending) == 0}, New(s.world)
	for !game.Over() {
		key := Stay
		if last := len(stops) - 1; last >= 0 {
			if key = game.Student.Toward(stops[last]); game.Student.Step(key) == stops[last] {
				stops = stops[:last]
			}
		}
		_, _ = game.Play(Action{Key: key}, NoEvents) // with no Taminator, no step toward a cell is refused
		par.Keys = append(par.Keys, key)
	}
	par.Score = game.Score
	return par
}
