// Package puzzle makes and solves the daily puzzle: a position of Masks that must be won within a few rounds.
//
// The rivals show their order, and it never changes but for closing ranks over the fallen.
// So the player knows everything, and a plain search of their own orders is a proof.
package puzzle

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// The sides of every puzzle.
const (
	Player = duel.Team1
	Rivals = duel.Team2
)

// A Puzzle is a position in which exactly one first order wins in time.
type Puzzle struct {
	// Record leads to the position: the rivals have shown their first order.
	Record record.Record
	// Rounds is how many the player has. No fewer are enough.
	Rounds int
}

// Match returns the position.
func (p Puzzle) Match() duel.Match {
	m, _ := p.Record.Replay(nil) // the generator makes only valid records
	return m
}

// Solution returns an order for each round that together win.
func (p Puzzle) Solution() []duel.Choice {
	m := p.Match()
	return new(solver).win(&m, p.Rounds)
}

// Names returns those of the fighters in one of the player's orders.
func (p Puzzle) Names(order duel.Choice) []string {
	var names []string
	for _, id := range order.Fighters() {
		names = append(names, string(p.Record.Built[Player][id.Slot()].Name))
	}
	return names
}

// SoundRounds counts the first rounds of a try after which the player could still win by the last round, or had won.
func SoundRounds(try record.Record, lastRound int) int {
	sound := 0
	_, _ = try.Replay(func(step *record.Step) { // a try that is being played is valid
		if step.Before.Next().Side == Player && new(solver).winWith(&step.Before, step.Choice, lastRound) != nil {
			sound++
		}
	})
	return sound
}

// RivalOrder returns the order that the rivals give in a match.
func RivalOrder(m *duel.Match) duel.Choice { return duel.Order(m.Standing(Rivals)...) }
