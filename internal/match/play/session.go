package play

import (
	"cmp"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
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

// Terms are how a game is played out. The zero value is the usual way.
type Terms struct {
	// Thorough has computers think about every purchase, however many they can afford.
	Thorough bool
	// AsksAll puts even a [Futile] question, or an order that decides nothing, to a person.
	AsksAll bool
	// Script, if set, chooses in place of the computer leaders.
	Script func(*duel.Match) duel.Choice
	// Over, if set, can finish the session before the match has a winner.
	Over func(*duel.Match) bool
	// Send, if set, is given each decision that is made here.
	Send func(Decision)
}

// A Session is a game being played. It writes each decision into the game.
type Session struct {
	*Game
	terms Terms
	seats [2]seatState

	draft roster.Draft
	match duel.Match
	// begun is set once both teams are complete, and there is a match.
	begun bool
	// futile is set while a person is spared the next decision.
	futile bool
	// foregone is set for a side whose last rival falls, at the same cost, whoever meets it.
	foregone [2]bool
	// thought is the work so far on the next decision, if any.
	thought *bot.Thought
	// untaken are the events that [Session.TakeEvents] has yet to return.
	untaken []duel.Event
	// happened counts all the match's events, and shown those that have been shown.
	happened, shown int
	changes         int
	// live is the last that [Session.Update] was told.
	live LiveState
}

// Open takes up a game where it stands.
func Open(game *Game, terms Terms) (*Session, error) {
	if err := game.Validate(); err != nil {
		return nil, err
	}
	s := &Session{Game: game, terms: terms}
	for side := range duel.Side(2) {
		seat := game.Seat(side)
		leader := bot.New(cmp.Or(seat.Level, bot.Chief), game.Seed+uint64(side))
		s.seats[side] = seatState{Seat: seat, leader: leader}
	}
	if err := s.catchUp(); err != nil {
		return nil, err
	}
	s.resume()
	return s, nil
}

// catchUp brings the draft and the match to where the record is.
func (s *Session) catchUp() (err error) {
	s.draft, err = s.Record.Draft()
	if err != nil {
		return err
	}
	_, s.begun = s.Record.Teams()
	if s.begun {
		s.match, err = s.Record.Replay(func(step *record.Step) { s.observe(step.Events) })
		s.checkFutility()
	}
	return err
}

// Stage returns the part of the match that is under way.
func (s *Session) Stage() Stage {
	switch _, resigned := s.Resigner(); {
	case resigned:
		return Finished
	case !s.begun && s.Record.Drafted():
		return Drafting
	case !s.begun:
		return Building
	case s.match.Next().Phase == duel.Over, s.terms.Over != nil && s.terms.Over(&s.match):
		return Finished
	}
	return Fighting
}

// Turn returns the side that must decide next.
func (s *Session) Turn() duel.Side {
	if s.InSecret() {
		return s.secretTurn()
	}
	switch s.Stage() {
	case Drafting:
		side, _ := s.draft.Next()
		return side
	case Building:
		return s.builder()
	default:
		return s.match.Next().Side
	}
}

// builder returns the side that builds next. The computer is last, so that no person can be shown its team too early.
func (s *Session) builder() duel.Side {
	built := &s.Record.Built
	if built[duel.Team1].Built() || s.LedBy(duel.Team1, Computer) && !built[duel.Team2].Built() {
		return duel.Team2
	}
	return duel.Team1
}

// Begun reports whether both teams are complete.
func (s *Session) Begun() bool { return s.begun }

// Draft returns the draft as it stands.
func (s *Session) Draft() roster.Draft { return s.draft }

// Next returns the decision that the match is waiting for, once it has begun.
func (s *Session) Next() duel.Decision {
	m := s.asked()
	return m.Next()
}

// Round returns the round being ordered or fought.
func (s *Session) Round() int { return s.match.Round() }

// Winner returns the winning side, and false if there is none yet.
func (s *Session) Winner() (duel.Side, bool) {
	if side, resigned := s.Resigner(); resigned {
		return side.Rival(), true
	}
	return s.match.Winner()
}

// View returns the match as the side whose turn it is may see it.
func (s *Session) View() duel.View {
	m := s.asked()
	return m.View(s.Turn())
}

// Pick takes a recruit of the pool for the side whose turn it is.
func (s *Session) Pick(index int) error {
	decision := Decision{After: s.Record, Index: uint8(index)}
	if err := s.pick(index); err != nil {
		return err
	}
	s.send(decision)
	return nil
}

func (s *Session) pick(index int) error {
	if err := s.draft.Pick(index); err != nil {
		return err
	}
	s.Record.Picks = append(s.Record.Picks, uint8(index))
	s.decided()
	return s.catchUp()
}

// Revise keeps a team that is still being built.
func (s *Session) Revise(team roster.Team) {
	s.Sketch = team
	s.changes++
}

// Build fields a team for the side whose turn it is.
func (s *Session) Build(team roster.Team) error {
	if s.Stage() != Building {
		return fmt.Errorf("%w: no team is wanted now", duel.ErrChoice)
	}
	if err := team.Validate(); err != nil {
		return err
	}
	if s.InSecret() {
		s.Sketch = team
		s.sealed()
		s.send(Decision{After: s.Record, Team: team})
		return nil
	}
	return s.field(team)
}

func (s *Session) field(team roster.Team) error {
	s.Record.Built[s.builder()] = team
	s.Sketch = roster.Team{}
	s.decided()
	return s.catchUp()
}

// Choose answers the match's next decision.
func (s *Session) Choose(choice duel.Choice) error {
	trial := s.asked()
	decision := Decision{After: s.Record, Index: uint8(slices.Index(trial.AppendChoices(nil), choice))}
	var err error
	if !s.InSecret() {
		err = s.apply(choice)
	} else if err = trial.Advance(choice); err == nil {
		s.sealed()
	}
	if err == nil {
		s.send(decision)
	}
	return err
}

func (s *Session) apply(choice duel.Choice) error {
	before := s.match
	events, err := s.match.Apply(choice)
	if err != nil {
		return err
	}
	s.Record.Note(&before, choice)
	s.observe(events)
	s.untaken = append(s.untaken, events...)
	s.thought = nil
	s.checkFutility()
	s.decided()
	return nil
}

// checkFutility is called whenever the match has moved on.
func (s *Session) checkFutility() {
	s.futile = !s.terms.AsksAll && s.LedBy(s.match.Next().Side, Person) && Futile(&s.match)
	for side := range duel.Side(2) {
		s.foregone[side] = s.terms.Over == nil && !s.Record.OffersUpgrades() && winsAnyway(&s.match, side)
	}
}

func (s *Session) observe(events []duel.Event) {
	s.happened += len(events)
	for _, c := range s.seats {
		c.leader.Observe(events...)
	}
	for _, event := range events {
		switch e := event.(type) {
		case duel.RoundBegan:
			for side, order := range e.Orders {
				s.seats[side].order = order
			}
			if s.Shared() && !s.Hurrying() { // one who is asked again would learn that the other is not, and so know their order
				s.endPace(KeepGoing)
			}
		case duel.DuelEnded:
			if e.Outcome.Fallen != 0 {
				s.endPace(KeepGoing)
			}
		case duel.MatchEnded:
			s.Stop()
		}
	}
}

// TakeEvents returns what has happened since it was last called, or at first what was never shown.
func (s *Session) TakeEvents() []duel.Event {
	events := s.untaken
	s.untaken = nil
	return events
}

// Changes counts the changes to the game since it was opened, so that its owner can tell when to save.
func (s *Session) Changes() int { return s.changes }
