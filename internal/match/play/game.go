// Package play runs a match between two seats: whose turn it is, what is
// decided for them, and what has happened. The window, the console and the
// tools all play through its [Session]. It knows nothing of storage or of modes.
package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A Game is a match as this device stores it: its record, and the state that is never shared.
type Game struct {
	Record record.Record `json:"record"`
	// Seed fixes the computer leaders' habits and random choices.
	Seed  uint64                  `json:"seed,string"`
	Plans [2 * duel.TeamSize]Plan `json:"plans"`
	// Remote is the part of each seat that the record lacks. Use [Game.Seat].
	Remote [2]bool `json:"remote"`
	Live   Live    `json:"live,omitzero"`
	// Sketch is the team being built, which need not be legal yet.
	Sketch roster.Team `json:"sketch,omitzero"`
	// ModeKey names the lesson, rival or puzzle that the match is played for, if any. It selects the mode.
	ModeKey string `json:"quest,omitzero"`
	// Detail is whatever else that mode needs to take the game up again.
	Detail json.RawMessage `json:"detail,omitzero"`
	// PracticeFor is the ModeKey of the game that this one was taken over from. Practice earns nothing.
	PracticeFor string `json:"practiceFor,omitzero"`
	// Temporary games, such as tries at a puzzle, are stored only while they are open.
	Temporary  bool       `json:"fleeting,omitzero"`
	Delegation Delegation `json:"delegated,omitzero"`
	ResumePoint
}

// Validate returns an error if the game cannot be played on.
func (g Game) Validate() error {
	if slices.Min(g.Plans[:]) < Ask || slices.Max(g.Plans[:]) > BuyWhatWins {
		return errors.New("it has an unknown upgrade plan")
	}
	if g.Unseen < 0 || g.TipsGiven < 0 {
		return errors.New("its place in the match is garbled")
	}
	for _, r := range g.Sketch {
		inRange := min(r.HP-1, r.Attack, r.Defense, r.Speed) >= 0 && max(r.HP, r.Attack, r.Defense, r.Speed) <= duel.Budget
		if g.Sketch.Built() && (!inRange || !slices.Contains(roster.Names(), r.Name)) {
			return errors.New("the team being built is garbled")
		}
	}
	return g.Record.Validate()
}

// Seat returns who leads a side.
func (g *Game) Seat(side duel.Side) Seat {
	switch level := g.Record.Levels[side]; {
	case level != record.Person:
		return ComputerSeat(level)
	case g.Remote[side]:
		return Seat{Occupant: Friend}
	}
	return Seat{Occupant: Person}
}

// SetSeat says who leads a side, before the game is opened.
func (g *Game) SetSeat(side duel.Side, seat Seat) {
	g.Record.Levels[side] = seat.Level
	g.Remote[side] = seat.Occupant == Friend
}

// LedBy reports whether a side has that kind of leader.
func (g *Game) LedBy(side duel.Side, occupant Occupant) bool {
	return g.Seat(side).Occupant == occupant
}

// Has reports whether either side has that kind of leader.
func (g *Game) Has(occupant Occupant) bool {
	return g.LedBy(duel.Team1, occupant) || g.LedBy(duel.Team2, occupant)
}

// Shared reports whether two people play at this device, and so keep secrets from each other.
func (g *Game) Shared() bool { return g.LedBy(duel.Team1, Person) && g.LedBy(duel.Team2, Person) }

// Alone reports whether the only person at this device leads the side.
func (g *Game) Alone(side duel.Side) bool { return g.LedBy(side, Person) && !g.Shared() }

// Finished reports whether the match has a winner.
func (g *Game) Finished() bool {
	if _, resigned := g.Resigner(); resigned {
		return true
	}
	m, err := g.Record.Replay(nil)
	_, won := m.Winner()
	return err == nil && won
}

// Rematch returns the same contest with the seats swapped. Teams built by hand
// stay with their leaders, a pool is drafted again, and no plan is kept.
func (g *Game) Rematch(seed uint64) Game {
	again := Game{Record: g.Record.Terms(), Seed: seed}
	for side := range duel.Side(2) {
		again.SetSeat(side, g.Seat(side.Rival()))
		again.Record.Built[side] = g.Record.Built[side.Rival()]
	}
	if s := g.Record.Scenario; s != nil {
		swapped := *s
		slices.Reverse(swapped.Sides[:])
		again.Record.Scenario = &swapped
	}
	return again
}

// TakeOver returns a new game that goes on from an earlier state of the record, with people leading
// the given sides. A computer keeps its level and its habit, and an elder stands in for anyone else.
func (g *Game) TakeOver(earlier record.Record, sides ...duel.Side) Game {
	game := Game{Record: earlier, Seed: g.Seed, PracticeFor: cmp.Or(g.ModeKey, g.PracticeFor)}
	game.Delegation.Picks = g.Delegation.Picks.below(len(earlier.Picks))
	game.Delegation.Choices = g.Delegation.Choices.below(len(earlier.Choices))
	for side := range duel.Side(2) {
		switch {
		case slices.Contains(sides, side):
			game.SetSeat(side, Seat{Occupant: Person})
		case !game.LedBy(side, Computer):
			game.SetSeat(side, ComputerSeat(bot.Elder))
		}
	}
	return game
}

// Versus returns a game between a person and a computer who leads Team 2.
// The rival's team may be zero, for the computer to build.
func Versus(rules duel.Rules, level bot.Level, rival roster.Team) Game {
	game := Game{Record: record.Record{Rules: rules}}
	game.SetSeat(duel.Team2, ComputerSeat(level))
	game.Record.Built[duel.Team2] = rival
	return game
}

// Watched returns the game of a record that was played elsewhere, so that no seat is this device's.
func Watched(r record.Record) *Game { return &Game{Record: r, Remote: [2]bool{true, true}} }

// Covers reports whether the game is as far on as another state of it, or further.
func (g *Game) Covers(other *Game) bool {
	relation := g.Relate(&other.Record)
	return relation == Earlier || relation == Same && !g.Status.Before(other.Status)
}
