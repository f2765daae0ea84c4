package play

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// Join returns the game for a match that a friend has sent, and that is new here. The side to move becomes ours.
// It reports false if the match is over, and so has no side to take.
func Join(sent record.Record) (Game, bool) {
	game := Game{Record: sent}
	s, err := Open(&game, Terms{})
	if err != nil || s.Stage() == Finished {
		return Game{}, false
	}
	game.SetSeat(s.Turn().Rival(), Seat{Occupant: Friend})
	return game, true
}

// Branch returns a game with the same seats, for a [Diverged] copy of the record.
func (g *Game) Branch(sent record.Record) Game { return Game{Record: sent, Remote: g.Remote} }

// A Relation is how a friend's copy of a record stands to the one that is held here. The closest comes first.
type Relation int

const (
	// Same holds nothing new.
	Same Relation = iota
	// Later goes on from the one held.
	Later
	// Earlier has been gone on from here.
	Earlier
	// Diverged has gone another way.
	Diverged
)

// Relate returns how a friend's copy of the record stands to the game's.
func (g *Game) Relate(sent *record.Record) Relation {
	later := extends(sent, &g.Record)
	earlier := extends(&g.Record, sent)
	switch {
	case later && earlier:
		return Same
	case later:
		return Later
	case earlier:
		return Earlier
	}
	return Diverged
}

// Follow makes the decisions that a [Later] copy of the record has, and the session lacks.
// It reports whether any was for a person here, who may have made it on another device.
func (s *Session) Follow(sent *record.Record) (ours bool, err error) {
	if !extends(sent, &s.Record) {
		return false, errors.New("it does not continue the match that is held here")
	}
	for err == nil && !extends(&s.Record, sent) {
		ours = ours || s.LedBy(s.Turn(), Person) && !s.forced()
		err = s.followOne(sent)
	}
	return ours, err
}

func (s *Session) followOne(sent *record.Record) error {
	switch s.Stage() {
	case Drafting:
		return s.pick(int(sent.Picks[len(s.Record.Picks)]))
	case Building:
		return s.field(sent.Built[s.builder()])
	default:
		legal := s.match.AppendChoices(nil)
		return s.apply(legal[sent.Choices[len(s.Record.Choices)]])
	}
}

// LastToChoose returns the side that made the record's last choice that was not forced.
func (g *Game) LastToChoose() duel.Side {
	var side duel.Side
	_, _ = g.Record.Replay(func(step *record.Step) { // it fails only if nothing has been chosen
		if offersChoice(&step.Before) {
			side = step.Before.Next().Side
		}
	})
	return side
}

// extends reports whether later holds all that earlier does.
func extends(later, earlier *record.Record) bool {
	begins := func(all, start []uint8) bool { return len(all) >= len(start) && slices.Equal(all[:len(start)], start) }
	for side, team := range earlier.Built {
		if team.Built() && team != later.Built[side] {
			return false
		}
	}
	return later.SameTerms(earlier) &&
		begins(later.Picks, earlier.Picks) && begins(later.Choices, earlier.Choices)
}

// Challenge returns the link that dares a friend to beat a team, led by an elder.
func Challenge(rules duel.Rules, team roster.Team) record.Link {
	return record.Link{Purpose: record.Challenge, Record: Versus(rules, bot.Elder, team).Record}
}
