package play

import (
	"cmp"
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
)

// A Stage is a part of a match.
type Stage int

// The stages. A match has either the first or the second.
const (
	Drafting Stage = iota
	Building
	Fighting
	Finished
)

// A Session is a game being played.
type Session struct {
	*Game
	// Trial is set only for a puzzle.
	Trial *Trial

	save    *Save
	changed bool
	draft   roster.Draft
	match   duel.Match
	begun   bool
	// leaders holds each side's computer leader or, for a person, the chief as an adviser.
	leaders [2]*bot.Leader
	orders  [2][]duel.FighterID // the last that each side gave
	paces   [2]Pace
	thought Thinker
	unseen  []duel.Event
}

// A Thinker works on one decision, a slice at a time.
type Thinker interface {
	Step(positions int) (choice duel.Choice, done bool)
}

// A Trial is the terms on which a set position is played out.
type Trial struct {
	// Think takes the place of the computer leaders.
	Think func(*duel.Match) Thinker
	// Failed ends the session early.
	Failed func(*duel.Match) bool
}

// Open takes up a game where it stands.
func Open(save *Save) (*Session, error) {
	s := &Session{Game: &save.Value, save: save, changed: save.Saved.IsZero()}
	for side, level := range s.Record.Levels {
		s.leaders[side] = bot.New(cmp.Or(level, bot.Chief), s.Seed+uint64(side))
	}
	if err := s.Validate(); err != nil {
		return nil, err
	}
	return s, s.catchUp()
}

// catchUp brings the draft and the match to where the record is.
func (s *Session) catchUp() (err error) {
	if s.draft, err = s.Record.Draft(); err != nil {
		return err
	}
	if _, s.begun = s.Record.Teams(); s.begun {
		s.match, err = s.Record.Replay(func(step *record.Step) { s.observe(step.Events) })
	}
	return err
}

// Stage returns the part of the match that is under way.
func (s *Session) Stage() Stage {
	switch {
	case !s.begun && s.Record.Drafted():
		return Drafting
	case !s.begun:
		return Building
	case s.match.Next().Phase != duel.Over && (s.Trial == nil || !s.Trial.Failed(&s.match)):
		return Fighting
	}
	return Finished
}

// Turn returns the side that must decide next. The computer builds its team
// last, so that no person can be shown it too early.
func (s *Session) Turn() duel.Side {
	switch r := &s.Record; s.Stage() {
	case Drafting:
		side, _ := s.draft.Next()
		return side
	case Building:
		if r.Built[duel.Team1].Built() || r.Levels[duel.Team1] != record.Person && !r.Built[duel.Team2].Built() {
			return duel.Team2
		}
		return duel.Team1
	default:
		return s.match.Next().Side
	}
}

// Draft returns the draft as it stands.
func (s *Session) Draft() roster.Draft { return s.draft }

// View returns the match as the side whose turn it is may see it.
func (s *Session) View() duel.View { return s.match.View(s.Turn()) }

// Leader returns a side's computer leader or, for a person, the chief who gives hints.
func (s *Session) Leader(side duel.Side) *bot.Leader { return s.leaders[side] }

// Pick takes a recruit of the pool for the side whose turn it is.
func (s *Session) Pick(index int) error {
	if err := s.draft.Pick(index); err != nil {
		return err
	}
	s.Record.Picks, s.changed = append(s.Record.Picks, uint8(index)), true
	return s.catchUp()
}

// Revise keeps a team that is still being built.
func (s *Session) Revise(squad roster.Team) { s.Sketch, s.changed = squad, true }

// Build fields a team for the side whose turn it is.
func (s *Session) Build(squad roster.Team) error {
	if s.Stage() != Building {
		return fmt.Errorf("%w: no team is wanted now", duel.ErrChoice)
	}
	if err := squad.Validate(); err != nil {
		return err
	}
	s.Record.Built[s.Turn()] = squad
	s.Revise(roster.Team{})
	return s.catchUp()
}

// Choose answers the match's next decision.
func (s *Session) Choose(choice duel.Choice) error {
	before := s.match
	events, err := s.match.Apply(choice)
	if err != nil {
		return err
	}
	s.Record.Note(&before, choice)
	s.observe(events)
	s.unseen, s.thought, s.changed = append(s.unseen, events...), nil, true
	return nil
}

func (s *Session) observe(events []duel.Event) {
	for _, leader := range s.leaders {
		leader.Observe(events...)
	}
	for _, event := range events {
		switch e := event.(type) {
		case duel.RoundBegan:
			s.orders = e.Orders
		case duel.DuelEnded:
			if e.Outcome.Fallen != 0 {
				s.slowDown(KeepGoing)
			}
		case duel.MatchEnded:
			s.Stop()
		}
	}
}

// Events returns what has happened since it was last called.
func (s *Session) Events() []duel.Event {
	events := s.unseen
	s.unseen = nil
	return events
}

// Changed reports whether the game differs from its save.
func (s *Session) Changed() bool { return s.changed }

// Flush saves the game if it has changed.
func (s *Session) Flush() {
	if s.changed {
		s.changed = false
		s.save.Save()
	}
}

// Key tells the game's save apart from all others.
func (s *Session) Key() string { return s.save.Key() }
