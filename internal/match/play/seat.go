package play

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// An Occupant is the kind of leader who sits in a seat.
type Occupant int

const (
	// Person plays at this device.
	Person Occupant = iota
	// Computer is a leader whose choices the session makes.
	Computer
	// Friend plays elsewhere, and sends choices.
	Friend
)

// A Seat says who leads a side. The zero Seat is a person's.
type Seat struct {
	Occupant Occupant
	// Level is set only for a computer.
	Level bot.Level
}

// ComputerSeat returns the seat of a computer leader.
func ComputerSeat(level bot.Level) Seat { return Seat{Occupant: Computer, Level: level} }

// A Pace is how much of a side's deciding is left to the session.
type Pace int

const (
	// ByHand asks about everything that has no [Plan].
	ByHand Pace = iota
	// KeepGoing repeats the side's order until someone falls.
	KeepGoing
	// Finish decides everything, to the end of the match.
	Finish
)

// A seatState is a seat during a session, with its standing orders.
type seatState struct {
	Seat
	// leader is the computer leader or, for anyone else, the chief as an adviser.
	leader *bot.Leader
	pace   Pace
	// order is the last that the side arranged or gave, with any who have fallen since.
	order []duel.FighterID
}

// automated reports whether the leader makes every decision.
func (c *seatState) automated() bool { return c.Occupant == Computer || c.pace == Finish }

// watching reports whether someone in the seat wants to see each blow.
func (c *seatState) watching() bool { return c.Occupant != Computer && c.pace == ByHand }

// Leader returns a side's computer leader or, for a person, the chief who gives hints.
func (s *Session) Leader(side duel.Side) *bot.Leader { return s.seats[side].leader }

// SetPace sets a side's pace. It lasts no longer than the session.
func (s *Session) SetPace(side duel.Side, pace Pace) {
	s.seats[side].pace = pace
	s.thought = nil
}

// Stop gives every decision back to the people.
func (s *Session) Stop() {
	s.endPace(KeepGoing)
	s.endPace(Finish)
}

func (s *Session) endPace(pace Pace) {
	for side := range duel.Side(2) {
		if s.seats[side].pace == pace {
			s.SetPace(side, ByHand)
		}
	}
}

// Delegated reports whether any side has left its decisions to the session.
func (s *Session) Delegated() bool {
	return s.seats[duel.Team1].pace != ByHand || s.seats[duel.Team2].pace != ByHand
}

// Hurrying reports whether nobody wants to watch each blow.
func (s *Session) Hurrying() bool {
	return s.Delegated() && !s.seats[duel.Team1].watching() && !s.seats[duel.Team2].watching()
}

// Order returns a side's undefeated fighters in the order that it last arranged or gave.
func (s *Session) Order(side duel.Side) []duel.FighterID {
	order := s.seats[side].order
	if order == nil {
		return s.match.Standing(side)
	}
	return slices.DeleteFunc(slices.Clone(order), func(id duel.FighterID) bool { return s.match.Fighter(id).Defeated() })
}
