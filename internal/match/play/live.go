package play

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// Live is what a game knows of the table that it was derived from, in a match with a friend. It is zero for any other.
type Live struct {
	// Table names the series of matches that the two are playing, and Match counts from 0 in that.
	Table string    `json:"table"`
	Match int       `json:"match,omitzero"`
	Names [2]string `json:"names"`
	// Resigned is set for at most one side.
	Resigned [2]bool `json:"resigned,omitzero"`
}

// IsLive reports whether the game is one of a table's.
func (g *Game) IsLive() bool { return g.Live.Table != "" }

// Resigner returns the side that has given the match up, and false if neither has.
func (g *Game) Resigner() (duel.Side, bool) {
	side := slices.Index(g.Live.Resigned[:], true)
	return duel.Side(max(side, 0)), side >= 0
}

// Here returns the side that is led at this device, in a game with a friend.
func (g *Game) Here() duel.Side {
	if g.Remote[duel.Team1] {
		return duel.Team2
	}
	return duel.Team1
}

// A Decision is a pick, a team or a choice that has been made here, on its way to [Terms.Send].
type Decision struct {
	// After is the record that it was made in.
	After record.Record
	Team  roster.Team
	// Index is the pick or the choice as a record holds it, if there is no Team.
	Index uint8
}

func (s *Session) send(d Decision) {
	if s.terms.Send != nil {
		s.terms.Send(d)
	}
}

// A LiveState is where a live match stands, by all that both sides have sent.
type LiveState struct {
	Record record.Record
	// Awaited is set if the side here has a part in the record's next decision, and has yet to play it.
	Awaited  bool
	Resigned [2]bool
}

// ErrDiverged means that a session has decisions which its table does not, as after one turn was taken on two devices.
var ErrDiverged = errors.New("this turn was also taken on another device")

// Update tells a live session where its match stands. Decisions that it lacks become [Session.Automatic],
// so that they are shown at the usual pace.
func (s *Session) Update(state LiveState) error {
	if !extends(&state.Record, &s.Record) {
		return ErrDiverged
	}
	s.live = state
	if state.Resigned != [2]bool{} && s.Lags() {
		s.Live.Resigned = [2]bool{} // a move may have crossed the resignation, and comes before it
		if _, err := s.Follow(&state.Record); err != nil {
			return err
		}
	}
	if s.Live.Resigned != state.Resigned {
		s.Live.Resigned = state.Resigned
		s.decided()
	}
	return nil
}

// Lags reports whether the live match holds decisions that the session has yet to make.
func (s *Session) Lags() bool { return s.IsLive() && s.Relate(&s.live.Record) == Later }

// followLive makes the next of those. Two secrets are revealed together.
func (s *Session) followLive() error {
	both := s.InSecret()
	if err := s.followOne(&s.live.Record); err != nil || !both {
		return err
	}
	return s.followOne(&s.live.Record)
}

// OrdersInSecret reports whether both sides have an order to choose, which each must keep from the other.
// The order of a lone fighter is no choice, and leaves the rival nothing to hide.
func OrdersInSecret(m *duel.Match) bool {
	return m.Next().Phase == duel.Ordering && len(m.Standing(duel.Team1)) > 1 && len(m.Standing(duel.Team2)) > 1
}

// InSecret reports whether both sides of a live match are deciding at once, each unseen by the other.
func (s *Session) InSecret() bool {
	stage := s.Stage()
	return s.IsLive() && (stage == Building || stage == Fighting && OrdersInSecret(&s.match))
}

// secretTurn returns the side here until that has given its secret, and then the friend's.
func (s *Session) secretTurn() duel.Side {
	if s.live.Awaited && !s.Lags() {
		return s.Here()
	}
	return s.Here().Rival()
}

// asked returns the match as it asks for the next decision. In a live match either side may order first.
func (s *Session) asked() duel.Match {
	m := s.match
	if s.InSecret() {
		m.AskFirst(s.Turn())
	}
	return m
}

// sealed notes that a team or an order has been given here. It enters the record only together with the friend's.
func (s *Session) sealed() {
	s.live.Awaited = false
	s.thought = nil
	s.decided()
}
