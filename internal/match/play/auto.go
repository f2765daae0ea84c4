package play

import (
	"fmt"
	"math"
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	// finishEffort is all the positions that Finish for me gets for a choice, since there may be hundreds to make.
	finishEffort = 2000
	// manyCoins is a purse too full to be worth a search for every purchase.
	manyCoins = 3 * duel.UpgradeCost
)

// Automatic reports whether the next decision is the session's to make, with [Session.Act].
func (s *Session) Automatic() bool {
	if s.Stage() == Finished {
		return false
	}
	if s.Lags() {
		return true
	}
	_, settled := s.standingChoice()
	return settled || s.seats[s.Turn()].automated()
}

// Think spends up to so many positions on an [Session.Automatic] decision,
// and reports whether [Session.Act] can now make it at once.
func (s *Session) Think(positions int) (ready bool) {
	if s.Stage() != Fighting || s.Lags() {
		return true
	}
	_, ready = s.consider(positions)
	return ready
}

// Act makes the next decision, after any thinking that is left to do.
// It returns an error unless the decision is [Session.Automatic].
func (s *Session) Act() error {
	if !s.Automatic() {
		return fmt.Errorf("%w: no automatic decision is due", duel.ErrChoice)
	}
	if s.Lags() {
		return s.followLive()
	}
	s.noteDelegation()
	side := s.Turn()
	leader := s.Leader(side)
	switch s.Stage() {
	case Drafting:
		return s.Pick(leader.Pick(s.Record.Rules, &s.draft))
	case Building:
		return s.Build(leader.Enlist(s.Record.Rules, s.Record.Built[side.Rival()], s.random()))
	default:
		choice, _ := s.consider(math.MaxInt)
		return s.Choose(choice)
	}
}

// consider works on the match's next decision.
func (s *Session) consider(positions int) (choice duel.Choice, done bool) {
	if choice, settled := s.standingChoice(); settled {
		return choice, true
	}
	if s.terms.Script != nil {
		view := s.View()
		return s.terms.Script(&view.Match), true
	}
	if s.thought == nil {
		s.thought = s.beginThought()
	}
	return s.thought.Step(positions)
}

// standingChoice returns a choice that needs no thought, if the next is one.
func (s *Session) standingChoice() (duel.Choice, bool) {
	if s.Stage() != Fighting {
		return duel.Choice{}, false
	}
	view := s.View()
	next := view.Next()
	c := &s.seats[next.Side]
	switch next.Phase {
	case duel.Ordering:
		if c.Occupant == Person && c.pace == Finish {
			return bot.Quick(&view, s.random()), true
		}
		order := s.Order(next.Side)
		return duel.Order(order...), c.pace == KeepGoing || s.Foregone() || len(order) == 1 && c.Occupant == Person && !s.terms.AsksAll
	case duel.Upgrading:
		plan := s.Plan(next.Fighter)
		if s.Spared() {
			plan = KeepCoins
		}
		rich := view.Fighter(next.Fighter).Coins >= manyCoins
		if plan == Ask && rich && c.automated() && !s.terms.Thorough {
			plan = BuyWhatWins
		}
		return plan.choice(&view)
	default:
		choices := view.AppendChoices(nil)
		return choices[0], len(choices) == 1
	}
}

// Foregone reports whether the next decision is a person's order of several fighters, any of whom would win the match at the same cost.
func (s *Session) Foregone() bool {
	side := s.Turn()
	return s.foregone[side] && !s.terms.AsksAll && s.LedBy(side, Person) && len(s.Order(side)) > 1
}

// Spared reports whether the next decision is a [Futile] question, and no plan for one stat answers it.
func (s *Session) Spared() bool {
	return s.futile && (s.Plan(s.Next().Fighter) == Ask || s.Plan(s.Next().Fighter) == BuyWhatWins)
}

func (s *Session) beginThought() *bot.Thought {
	view := s.View()
	c := &s.seats[view.Side]
	if c.Occupant == Person { // a rival keeps its strength at any pace
		return c.leader.WithEffort(finishEffort).Think(&view)
	}
	return c.leader.Think(&view)
}

// random returns a generator that depends only on the game so far, so that a reload changes nothing.
func (s *Session) random() *rand.Rand {
	return rand.New(rand.NewPCG(s.Seed, uint64(len(s.Record.Choices))<<1|uint64(s.Turn())))
}
