// Package puzzle makes and solves "win within N rounds" positions of Arena.
//
// A puzzle depends only on its date, or on its seed and difficulty. The package
// therefore has its own dice, builds and tuning, works in whole numbers, and
// asks nothing of the computer leaders, all of which may be improved.
package puzzle

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// A Puzzle is a position at the opening of a round. Exactly one of the player's
// three fighters can be sent out to force a win in time.
type Puzzle struct {
	// Record leads to the position. Both its seats are [record.Person].
	Record record.Record
	Goal
	// Rounds counts the rounds allowed, the present one included. No fewer are enough.
	Rounds int
	// Solution is the first choice that wins.
	Solution duel.Choice
	// Greedy is the first choice with the best preview. It does not win.
	Greedy     duel.Choice
	Difficulty Difficulty
}

// Match returns the position.
func (p *Puzzle) Match() duel.Match {
	m, _ := p.Record.Replay(nil) // the generator wrote down only legal choices
	return m
}

// A Goal is for the player's side to win by the end of a round.
type Goal struct {
	Side      duel.Side
	LastRound int
}

// Solved reports whether the match has been won in time.
func (g Goal) Solved(m *duel.Match) bool {
	winner, over := m.Winner()
	return over && winner == g.Side && m.Round() <= g.LastRound
}

// Failed reports whether the match has been lost, or has gone on too long.
func (g Goal) Failed(m *duel.Match) bool {
	return m.Round() > g.LastRound || m.Next().Phase == duel.Over && !g.Solved(m)
}

// after returns the match that follows a choice which it offered.
func after(m duel.Match, c duel.Choice) duel.Match {
	advance(&m, c)
	return m
}

func advance(m *duel.Match, c duel.Choice) {
	if err := m.Advance(c); err != nil {
		panic(err)
	}
}
