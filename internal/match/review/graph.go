// Package review looks back over a match. A [Graph] has the chances of winning by round, and an
// [Inquiry] finds the choice that moved them in one round. docs/developing/computer.md gives the method.
package review

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// maxRatedRounds is about the most rounds that are rated, besides those in which a fighter falls.
const maxRatedRounds = 30

// A Graph is the work of rating a match, finished or not. It holds nothing but memory, so one that is no longer wanted can be dropped.
type Graph struct {
	record record.Record
	// points has one for the start of each round, and then one for where the record ends.
	points []point
	pass   pass
}

// A point is a position on the graph.
type point struct {
	match duel.Match
	// index counts the record's choices that lead to the match.
	index int
	// ratings is empty if the point is left to its neighbors. Against a shown order
	// it has one for each order of the reader's, since the best of those is there to be found.
	ratings []*rating
	reader  duel.Side
}

// NewGraph begins to rate a valid record whose match has begun.
func NewGraph(r record.Record) *Graph {
	g := &Graph{record: r, pass: pass{effort: passEffort}}
	index := 0
	end, _ := r.Replay(func(step *record.Step) {
		if step.Before.Round() > len(g.points) {
			g.points = append(g.points, point{match: step.Before, index: index})
		}
		index++
	})
	g.points = append(g.points, point{match: end, index: len(r.Choices)})
	// An order that is locked but not revealed is a secret, and is left out.
	if last := len(g.points) - 1; last > 0 && end.Next().Phase == duel.Ordering && end.Round() == last {
		g.points = g.points[:last]
	}

	for i := range g.points {
		if g.worthRating(i) {
			g.pose(&g.points[i])
			g.pass.ratings = append(g.pass.ratings, g.points[i].ratings...)
		}
	}
	return g
}

func (g *Graph) worthRating(i int) bool {
	falls := func(round int) bool { return standing(&g.points[round].match) < standing(&g.points[round-1].match) }
	return i%stride(len(g.points), maxRatedRounds) == 0 || i == g.Rounds() || falls(i) || falls(i+1)
}

// pose gives a point its ratings.
func (g *Graph) pose(p *point) {
	p.ratings = []*rating{{match: p.match}}
	if p.match.Next().Phase != duel.Ordering || p.index+1 >= len(g.record.Choices) {
		return
	}
	second := after(p.match, g.choice(&p.match, p.index))
	if len(shownOrder(&second)) == 0 {
		return
	}
	p.reader = second.Next().Side
	p.ratings = nil
	for _, order := range second.AppendChoices(nil) {
		p.ratings = append(p.ratings, asForeseen(&second, p.reader, order))
	}
}

// choice returns the record's choice at an index, given the match that leads up to it.
func (g *Graph) choice(m *duel.Match, index int) duel.Choice {
	return m.AppendChoices(nil)[g.record.Choices[index]]
}

// Step looks at about so many more positions, and reports whether the graph is ready.
// The graph does not depend on how the work was divided.
func (g *Graph) Step(positions int) (done bool) { return g.pass.step(positions) }

// Progress returns how much of the work is done, from 0 to 1.
func (g *Graph) Progress() float64 { return float64(g.pass.rated) / float64(len(g.pass.ratings)) }

// Rounds returns how many rounds the graph spans.
func (g *Graph) Rounds() int { return len(g.points) - 1 }

// Chances returns a side's chance at the start of each round, and then where the record ends.
// A point that was not rated lies on the straight line between its neighbors.
func (g *Graph) Chances(side duel.Side) []Chance {
	var chances []Chance
	for i, p := range g.points {
		if len(p.ratings) == 0 {
			continue
		}
		best := slices.MaxFunc(p.ratings, func(a, b *rating) int { return compare(a, b, p.reader) })
		chance := best.chance.seenBy(side)
		for len(chances) < i {
			last := chances[len(chances)-1].Value
			chances = append(chances, estimate(last+(chance.Value-last)/float64(i+1-len(chances))))
		}
		chances = append(chances, chance)
	}
	return chances
}

// Decisive returns the round that moved the chances furthest the winner's way or, with
// no winner yet, either way. It returns [Teams] if those moved them further, from even.
// But a winner who was shown the rival's orders still had to find the answers.
func (g *Graph) Decisive() int {
	winner, over := g.points[g.Rounds()].match.Winner()
	toBeFound := len(g.points[0].ratings) > 1 && g.points[0].reader == winner
	before, decisive, furthest := 0.5, g.Rounds(), math.Inf(-1)
	for round, chance := range g.Chances(winner) {
		move := chance.Value - before
		if !over {
			move = math.Abs(move)
		}
		if move > furthest && (round != Teams || !toBeFound) {
			decisive, furthest = round, move
		}
		before = chance.Value
	}
	return decisive
}

// stride returns the step that takes at most so many out of n.
func stride(n, most int) int { return max((n+most-1)/most, 1) }

func standing(m *duel.Match) int { return len(m.Standing(duel.Team1)) + len(m.Standing(duel.Team2)) }
