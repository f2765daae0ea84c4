package play

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// Live is what a game keeps of a match that is played with a friend through a relay. It is zero for any other.
type Live struct {
	// Table names the series of matches that the two are playing, and Match counts from 0 in that.
	Table string    `json:"table"`
	Match int       `json:"match,omitzero"`
	Names [2]string `json:"names"`
	// Resigned is set for at most one side.
	Resigned [2]bool `json:"resigned,omitzero"`
}

// IsLive reports whether the game is played through a relay.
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

// A Secret is a team or an order that the friend must not see before giving their own.
type Secret struct {
	Team roster.Team
	// Choice is the order as a record holds it, if there is no Team.
	Choice uint8
}

// News is where a live match stands, by all that both sides have sent.
type News struct {
	Record record.Record
	Names  [2]string
	// Given is set if the side here owes nothing toward the record's next decision.
	Given    bool
	Resigned [2]bool
}

// hearsay is what a live session knows beyond its record.
type hearsay struct {
	news News
	// secret is set from the time that one is given here until [Session.TakeSecret].
	secret *Secret
}

// Hear tells a live session the news. Decisions that it lacks become [Session.Automatic], so that they are shown
// at the usual pace. The news must not have [Diverged] from the session's record.
func (s *Session) Hear(news News) error {
	s.hearsay.news = news
	if news.Resigned != [2]bool{} && s.Lags() {
		s.Live.Resigned = [2]bool{} // a move may have crossed the resignation, and comes before it
		if _, err := s.Follow(&news.Record); err != nil {
			return err
		}
	}
	if s.Live.Resigned != news.Resigned {
		s.Live.Resigned = news.Resigned
		s.decided()
	}
	for side, name := range news.Names {
		if name = cmp.Or(name, s.Live.Names[side]); name != s.Live.Names[side] {
			s.Live.Names[side] = name
			s.changes++
		}
	}
	return nil
}

// TakeSecret returns the team or order that has just been given here, if there is one.
func (s *Session) TakeSecret() (Secret, bool) {
	secret := s.hearsay.secret
	if secret == nil {
		return Secret{}, false
	}
	s.hearsay.secret = nil
	return *secret, true
}

// Lags reports whether the news holds decisions that the session has yet to make.
func (s *Session) Lags() bool { return s.IsLive() && s.Relate(&s.hearsay.news.Record) == Later }

// catchUpOnNews makes the next of those. Two secrets are revealed together, so that no save holds only one.
func (s *Session) catchUpOnNews() error {
	both := s.InSecret()
	if err := s.followOne(&s.hearsay.news.Record); err != nil || !both {
		return err
	}
	return s.followOne(&s.hearsay.news.Record)
}

// InSecret reports whether both sides of a live match are deciding at once, each unseen by the other.
func (s *Session) InSecret() bool {
	stage := s.Stage()
	return s.IsLive() && (stage == Building || stage == Fighting && s.match.Next().Phase == duel.Ordering)
}

// secretTurn returns the side here until that has given its secret, and then the friend's.
func (s *Session) secretTurn() duel.Side {
	if s.hearsay.news.Given || s.Lags() {
		return s.Here().Rival()
	}
	return s.Here()
}

// asked returns the match as it asks for the next decision. In a live match either side may order first.
func (s *Session) asked() duel.Match {
	m := s.match
	if s.InSecret() {
		m.AskFirst(s.Turn())
	}
	return m
}

// confideOrder keeps an order for [Session.TakeSecret].
func (s *Session) confideOrder(order duel.Choice) error {
	m := s.asked()
	index := slices.Index(m.AppendChoices(nil), order)
	if err := m.Advance(order); err != nil {
		return err
	}
	s.confide(Secret{Choice: uint8(index)})
	return nil
}

func (s *Session) confide(secret Secret) {
	s.hearsay.secret = &secret
	s.hearsay.news.Given = true
	s.thought = nil
	s.decided()
}
