package play

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
)

// hastyEffort is all the positions that a leader gets for a choice when there are hundreds to make.
const hastyEffort = 2000

// A Pace is how much of a side's deciding is left to the session.
type Pace int

const (
	// ByHand asks about everything that has no [Plan].
	ByHand Pace = iota
	// KeepGoing repeats the side's last order until someone falls.
	KeepGoing
	// Finish decides everything, to the end of the match.
	Finish
)

// SetPace sets a side's pace. It lasts no longer than the session.
func (s *Session) SetPace(side duel.Side, pace Pace) { s.paces[side], s.thought = pace, nil }

// Stop gives every decision back to the people.
func (s *Session) Stop() { s.slowDown(KeepGoing, Finish) }

func (s *Session) slowDown(paces ...Pace) {
	for side, pace := range s.paces {
		if slices.Contains(paces, pace) {
			s.SetPace(duel.Side(side), ByHand)
		}
	}
}

// Delegated reports whether any side has left its decisions to the session.
func (s *Session) Delegated() bool { return s.paces != [2]Pace{} }

// Hurrying reports whether nobody wants to watch each blow.
func (s *Session) Hurrying() bool {
	for side := range duel.Side(2) {
		if s.Record.Levels[side] == record.Person && s.paces[side] == ByHand {
			return false
		}
	}
	return s.Delegated()
}

// SetPlan sets a fighter's standing answer about upgrades.
func (s *Session) SetPlan(id duel.FighterID, plan Plan) {
	s.Plans[id-1], s.thought, s.changed = plan, nil, true
}

// LastOrder returns a side's undefeated fighters in the order that it last gave.
func (s *Session) LastOrder(side duel.Side) []duel.FighterID {
	if s.orders[side] == nil {
		return s.match.Standing(side)
	}
	return slices.DeleteFunc(slices.Clone(s.orders[side]), func(id duel.FighterID) bool { return s.match.Fighter(id).Defeated() })
}

// Automatic reports whether the next decision is the session's to make, with [Session.Act].
func (s *Session) Automatic() bool {
	if s.Stage() == Finished {
		return false
	}
	_, settled := s.standingChoice()
	return settled || s.automated(s.Turn())
}

func (s *Session) automated(side duel.Side) bool {
	return s.Record.Levels[side] != record.Person || s.paces[side] == Finish
}

// standingChoice returns a choice that needs no thought, if the next is one.
func (s *Session) standingChoice() (duel.Choice, bool) {
	if s.Stage() != Fighting {
		return duel.Choice{}, false
	}
	view := s.View()
	switch next := view.Next(); next.Phase {
	case duel.Ordering:
		if s.paces[next.Side] == Finish && s.Local(next.Side) {
			return bot.Quick(&view, s.dice()), true
		}
		return duel.Order(s.LastOrder(next.Side)...), s.paces[next.Side] == KeepGoing
	case duel.Upgrading:
		// A long spree is not worth a search for every purchase.
		spree := view.Fighter(next.Fighter).Coins >= 3*duel.UpgradeCost && s.Trial == nil
		if plan := s.Plans[next.Fighter-1]; plan != Ask || !spree || !s.automated(next.Side) {
			return plan.choice(&view)
		}
		return BuyWhatWins.choice(&view)
	default:
		choices := view.AppendChoices(nil)
		return choices[0], len(choices) == 1
	}
}

func (p Plan) choice(view *duel.View) (duel.Choice, bool) {
	switch p {
	case Ask:
		return duel.Choice{}, false
	case KeepCoins:
		return duel.Decline(), true
	case BuyWhatWins:
		return bot.Upgrade(view), true
	default:
		return duel.Buy(duel.Stat(p)), true
	}
}

// dice returns randomness that depends only on the game so far, so that a reload changes nothing.
func (s *Session) dice() *rand.Rand {
	return rand.New(rand.NewPCG(s.Seed, uint64(len(s.Record.Choices))<<1|uint64(s.Turn())))
}

// Think spends up to so many positions on an [Session.Automatic] decision,
// and reports whether it is ready to be made.
func (s *Session) Think(positions int) bool {
	if _, settled := s.standingChoice(); settled || s.Stage() != Fighting {
		return true
	}
	if s.thought == nil {
		s.thought = s.beginThought()
	}
	_, done := s.thought.Step(positions)
	return done
}

func (s *Session) beginThought() Thinker {
	view, leader := s.View(), s.leaders[s.Turn()]
	if s.Trial != nil {
		return s.Trial.Think(&view.Match)
	}
	if (s.Hurrying() || s.Local(view.Side)) && s.Record.Levels[view.Side] != bot.Warrior { // a warrior is hasty already
		leader = leader.WithEffort(hastyEffort)
	}
	return leader.Think(&view)
}

// Act makes the decision that [Session.Think] has reported ready.
func (s *Session) Act() error {
	side := s.Turn()
	switch leader := s.leaders[side]; s.Stage() {
	case Drafting:
		return s.Pick(leader.Pick(s.Record.Rules, &s.draft))
	case Building:
		return s.Build(roster.Enlist(leader.Team(s.Record.Rules), s.Record.Built[side.Rival()], s.dice()))
	}
	choice, settled := s.standingChoice()
	if !settled {
		choice, _ = s.thought.Step(0)
	}
	return s.Choose(choice)
}
