// Package zerosum solves a game in which two players choose in secret, and
// one's gain is the other's loss.
//
// It uses fictitious play: the players take turns to make the best reply to all
// that the other has chosen so far. That needs no floating point, and so gives
// the same answer on every machine.
package zerosum

import "slices"

// A Solver works out how often each player should make each choice, and can pause after any turn.
type Solver struct {
	payoffs       [][]int
	rows, columns player
	turns         int
}

type player struct {
	// chosen counts the turns in which each choice was made.
	chosen []int
	// totals is what each choice would have paid against all of the other player's.
	totals []int
}

func newPlayer(choices int) player { return player{make([]int, choices), make([]int, choices)} }

// New returns a solver for a table of payoffs, by row and then column. The
// player of the rows wants them high. The table is not read until the first turn.
func New(payoffs [][]int) *Solver {
	return &Solver{payoffs: payoffs, rows: newPlayer(len(payoffs)), columns: newPlayer(len(payoffs[0]))}
}

// Turn gives each player one more turn. It allocates nothing.
func (s *Solver) Turn() {
	row := slices.Index(s.rows.totals, slices.Max(s.rows.totals))
	s.rows.chosen[row]++
	for column, payoff := range s.payoffs[row] {
		s.columns.totals[column] += payoff
	}
	column := slices.Index(s.columns.totals, slices.Min(s.columns.totals))
	s.columns.chosen[column]++
	for row, payoffs := range s.payoffs {
		s.rows.totals[row] += payoffs[column]
	}
	s.turns++
}

// Turns returns how many have been taken.
func (s *Solver) Turns() int { return s.turns }

// Percentages returns each player's mix, after at least one turn. Each share is
// rounded, so they need not add up to 100.
func (s *Solver) Percentages() (rows, columns []int) {
	return s.rows.percentages(s.turns), s.columns.percentages(s.turns)
}

func (p player) percentages(turns int) []int {
	shares := make([]int, len(p.chosen))
	for i, chosen := range p.chosen {
		shares[i] = (100*chosen + turns/2) / turns
	}
	return shares
}
