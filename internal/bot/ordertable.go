package bot

import (
	"slices"

	"tournament-duel/duel"
)

// An orderTable holds how the match stands after a round, for each of a side's
// orders against each of some of its rival's. In those rounds everyone buys
// what does most for the coming duel. It is filled one position at a time.
type orderTable struct {
	start      duel.Match
	side       duel.Side
	own, rival []duel.Choice
	scores     [][]int // by own order, and then the rival's

	filled int
	match  duel.Match // the round being played for the next score
}

func newOrderTable(view *duel.View, rival []duel.Choice) orderTable {
	start := view.BeforeOrders()
	t := orderTable{start: start, match: start, side: view.Side, own: Orders(&start, view.Side), rival: rival}
	for range t.own {
		t.scores = append(t.scores, make([]int, len(rival)))
	}
	return t
}

func (t *orderTable) full() bool { return t.filled == len(t.own)*len(t.rival) }

func (t *orderTable) visit() {
	row, column := t.filled/len(t.rival), t.filled%len(t.rival)
	switch next := t.match.Next(); {
	case next.Phase == duel.Upgrading:
		advance(&t.match, bestBuy(&t.match))
	case next.Side == t.side:
		advance(&t.match, t.own[row])
	default:
		advance(&t.match, t.rival[column])
	}
	if t.match.Round() > t.start.Round() || t.match.Next().Phase == duel.Over {
		t.scores[row][column] = evaluate(&t.match, t.side)
		t.filled++
		t.match = t.start
	}
}

// fill plays all the rounds that are left, without a pause.
func (t *orderTable) fill() {
	for !t.full() {
		t.visit()
	}
}

// bestAgainst returns the first of the orders that do best against the rival's in a column.
func (t *orderTable) bestAgainst(column int) duel.Choice {
	best := 0
	for row, scores := range t.scores {
		if scores[column] > t.scores[best][column] {
			best = row
		}
	}
	return t.own[best]
}

// payoff bends a score into something like a chance, so that it can be
// averaged: a lead counts for less and less, and a victory hardly more than a long lead.
func payoff(score int) int {
	const halfway = certainty / 6
	return int(certainty * int64(score) / int64(max(score, -score)+halfway))
}

// Orders returns a side's legal orders in a match where neither is locked.
func Orders(start *duel.Match, side duel.Side) []duel.Choice {
	m := *start
	if first := m.Next().Side; first != side {
		advance(&m, duel.Order(m.Standing(first)...))
	}
	return m.AppendChoices(nil)
}

// rivalOrders returns the orders that the rival may give, or may have given, as far as the view shows.
func rivalOrders(view *duel.View) []duel.Choice {
	start, shown := view.BeforeOrders(), view.ShownOrder()
	return slices.DeleteFunc(Orders(&start, view.Side.Rival()), func(order duel.Choice) bool {
		return !slices.Equal(order.Fighters()[:len(shown)], shown)
	})
}
