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
	t.scores = t.blank()
	return t
}

// blank returns zeros, by own order and then the rival's.
func (t *orderTable) blank() [][]int {
	rows := make([][]int, len(t.own))
	for i := range rows {
		rows[i] = make([]int, len(t.rival))
	}
	return rows
}

func (t *orderTable) full() bool { return t.filled == len(t.own)*len(t.rival) }

// cell returns the place in the table that is being filled.
func (t *orderTable) cell() (row, column int) {
	return t.filled / len(t.rival), t.filled % len(t.rival)
}

func (t *orderTable) visit() {
	if t.playOn() {
		t.score()
	}
}

// playOn makes the next choice of the cell's round, and reports whether that ended it.
func (t *orderTable) playOn() bool {
	row, column := t.cell()
	switch next := t.match.Next(); {
	case next.Phase == duel.Upgrading:
		advance(&t.match, bestBuy(&t.match))
	case next.Side == t.side:
		advance(&t.match, t.own[row])
	default:
		advance(&t.match, t.rival[column])
	}
	return t.match.Round() > t.start.Round() || t.match.Next().Phase == duel.Over
}

// score fills the cell from its round, and moves on to the next.
func (t *orderTable) score() {
	row, column := t.cell()
	t.scores[row][column] = evaluate(&t.match, t.side)
	t.filled++
	t.match = t.start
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
	const halfway = certainty / 4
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
