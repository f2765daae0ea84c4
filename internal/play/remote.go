package play

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
)

// Join returns the game for a match that a friend has sent, and that is new here.
// The side to move becomes ours.
func Join(sent record.Record) (Game, error) {
	game := Game{Record: sent}
	s, err := Open(&game, Terms{})
	if err == nil && s.Stage() != Finished {
		game.SetSeat(s.Turn().Rival(), Seat{Occupant: Friend})
	}
	return game, err
}

// Follow makes the decisions that a friend's copy of the record has, and the session lacks.
// After an error it may have made some of them.
func (s *Session) Follow(sent *record.Record) error {
	switch {
	case extends(sent, &s.Record):
	case extends(&s.Record, sent):
		return errors.New("it is from earlier in a match that has gone further here")
	default:
		return errors.New("it does not continue the match that is held here")
	}
	for !extends(&s.Record, sent) {
		if err := s.followOne(sent); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) followOne(sent *record.Record) error {
	var legal []duel.Choice
	if s.Stage() == Fighting {
		legal = s.match.AppendChoices(nil)
	}
	switch {
	case !s.LedBy(s.Turn(), Friend) && len(legal) != 1:
		return errors.New("it makes a choice for your side")
	case s.Stage() == Drafting:
		return s.Pick(int(sent.Picks[len(s.Record.Picks)]))
	case s.Stage() == Building:
		return s.Build(sent.Built[s.Turn()])
	default:
		return s.Choose(legal[sent.Choices[len(s.Record.Choices)]])
	}
}

// extends reports whether later holds all that earlier does.
func extends(later, earlier *record.Record) bool {
	begins := func(all, start []uint8) bool { return len(all) >= len(start) && slices.Equal(all[:len(start)], start) }
	for side, team := range earlier.Built {
		if team.Built() && team != later.Built[side] {
			return false
		}
	}
	return later.Rules == earlier.Rules && later.Pool == earlier.Pool &&
		begins(later.Picks, earlier.Picks) && begins(later.Choices, earlier.Choices)
}

// Challenge returns the link that dares a friend to beat a team, led by an elder.
func Challenge(rules duel.Rules, team roster.Team) record.Link {
	return record.Link{Purpose: record.Challenge, Record: Versus(rules, bot.Elder, team).Record}
}
