package play

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/record"
	"tournament-duel/internal/store"
)

var errDiverged = errors.New("it does not continue the match that is held here")

// Receive opens the game that a turn link belongs to, and plays the link's new
// choices in it. For a match that is new here, the side to move becomes ours.
// After an error nothing stored has changed.
func Receive(st *store.Store, sent record.Record) (*Session, error) {
	for _, save := range Saves(st) {
		if held := &save.Value; held.Record.ID == sent.ID && held.Remote != [2]bool{} {
			s, err := Open(save)
			if err != nil {
				return nil, err
			}
			return s, s.follow(&sent)
		}
	}
	s, err := Open(NewSave(st, Game{Record: sent}))
	if err != nil {
		return nil, err
	}
	s.Remote[s.Turn().Rival()] = s.Stage() != Finished
	return s, nil
}

// follow makes the decisions that sent has and the session lacks.
func (s *Session) follow(sent *record.Record) error {
	if held := &s.Record; !extends(sent, held) {
		if extends(held, sent) {
			return errors.New("it is from earlier in a match that has gone further here")
		}
		return errDiverged
	}
	for !extends(&s.Record, sent) {
		side := s.Turn()
		var legal []duel.Choice
		if s.Stage() == Fighting {
			legal = s.match.AppendChoices(nil)
		}
		var err error
		switch {
		case !s.Remote[side] && len(legal) != 1:
			err = errors.New("it makes a choice for your side")
		case s.Stage() == Drafting:
			err = s.Pick(int(sent.Picks[len(s.Record.Picks)]))
		case s.Stage() == Building:
			err = s.Build(sent.Built[side])
		default:
			err = s.Choose(legal[sent.Choices[len(s.Record.Choices)]])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// extends reports whether later holds all that earlier does.
func extends(later, earlier *record.Record) bool {
	begins := func(all, start []uint8) bool { return len(all) >= len(start) && slices.Equal(all[:len(start)], start) }
	for side, squad := range earlier.Built {
		if squad.Built() && squad != later.Built[side] {
			return false
		}
	}
	return later.Rules == earlier.Rules && later.Pool == earlier.Pool &&
		begins(later.Picks, earlier.Picks) && begins(later.Choices, earlier.Choices)
}
