package online

import (
	"errors"

	"tournament-duel/internal/match/play"
)

// ErrDiverged means that a game has decisions which its table does not, as after one turn was taken on two devices.
var ErrDiverged = errors.New("this turn was also taken on another device")

// Game returns a match of the series as a game that has yet to hear of any decision.
func (t *Table) Game(number int) play.Game {
	m := t.Match(number)
	game := play.Game{Record: t.Terms, Live: play.Live{Table: t.ID(), Match: m.Number, Names: t.names(m)}}
	game.Record.ID = m.Record.ID
	game.SetSeat(m.Here.Rival(), play.Seat{Occupant: play.Friend})
	return game
}

func (t *Table) names(m Match) (names [2]string) {
	names[m.Here] = t.Name(t.Seat)
	names[m.Here.Rival()] = t.Friend()
	return names
}

// Exchange makes moves of what has been decided in a session of one of the table's games, and tells
// the session the news. It reports whether the table has changed.
func (t *Table) Exchange(s *play.Session) (changed bool, err error) {
	if s.Live.Match >= len(t.Matches()) {
		return false, nil // the table has yet to catch up with its game
	}
	for m := t.moveIn(s); m != ""; m = t.moveIn(s) {
		t.give(m)
		changed = true
	}
	m := t.Match(s.Live.Match)
	switch relation := s.Relate(&m.Record); {
	case relation == play.Earlier && !m.Over && !t.Playable():
		return changed, nil
	case relation == play.Diverged, relation == play.Earlier:
		return changed, ErrDiverged
	}
	return changed, s.Hear(play.News{Record: m.Record, Names: t.names(m), Given: !m.Awaited[m.Here] || !t.Playable(), Resigned: m.Resigned})
}

// moveIn returns the move that the table awaits here, if the session has decided it.
func (t *Table) moveIn(s *play.Session) move {
	m := t.Current()
	if m.Number != s.Live.Match || !t.YourTurn() {
		s.TakeSecret() // too late, if there is one
		return ""
	}
	switch s.Relate(&m.Record) {
	case play.Same:
		return secretMove(s)
	case play.Earlier:
		if len(m.Record.Picks) < len(s.Record.Picks) {
			return indexMove(s.Record.Picks[len(m.Record.Picks)])
		}
		if !m.Secret && len(m.Record.Choices) < len(s.Record.Choices) {
			return indexMove(s.Record.Choices[len(m.Record.Choices)])
		}
	}
	s.TakeSecret()
	return ""
}

func secretMove(s *play.Session) move {
	switch secret, given := s.TakeSecret(); {
	case !given:
		return ""
	case secret.Team.Built():
		return teamMove(secret.Team)
	default:
		return indexMove(secret.Choice)
	}
}
