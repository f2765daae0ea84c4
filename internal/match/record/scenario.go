package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// MaxRaises is the most that [Situation.Raises] can hold.
const MaxRaises = 2

// A Scenario sets up a match that need not start level. Both teams of its
// record are built beforehand, and may be short and over the budget.
type Scenario struct {
	Sides [2]Situation
	// SaveCoins has fighters earn coins, but never be offered an upgrade.
	SaveCoins bool
}

// A Situation is one side's part of a [Scenario]. See [duel.TeamSetup].
type Situation struct {
	// Wounds is the HP that each fighter starts without.
	Wounds [duel.TeamSize]int
	// Under [duel.Masks], OwnPowers take the place of what the fighters' masks give, where they are not zero.
	OwnPowers [duel.TeamSize]duel.Power
	// Raises are how often each fighter has gone up a level, under [duel.Masks]. They are only
	// for show: what a level adds is already in the fighter's stats and its own power.
	Raises [duel.TeamSize]int
	// Powers are held by the whole team.
	Powers []duel.Power
	// Shown is how many places of its orders the side gives in the open.
	Shown int
}

func (s *Scenario) apply(setup *duel.Setup) {
	setup.SaveCoins = s.SaveCoins
	for side, situation := range s.Sides {
		team := &setup.Teams[side]
		team.Powers = situation.Powers
		team.Shown = situation.Shown
		for slot := range team.Fighters {
			team.Fighters[slot].Wounds = situation.Wounds[slot]
			team.Fighters[slot].Power = cmp.Or(situation.OwnPowers[slot], team.Fighters[slot].Power)
		}
	}
}

func (s *Scenario) equal(other *Scenario) bool {
	if s == nil || other == nil {
		return s == other
	}
	same := func(a, b Situation) bool {
		return a.Wounds == b.Wounds && a.OwnPowers == b.OwnPowers && a.Raises == b.Raises &&
			a.Shown == b.Shown && slices.Equal(a.Powers, b.Powers)
	}
	return s.SaveCoins == other.SaveCoins && slices.EqualFunc(s.Sides[:], other.Sides[:], same)
}

func (r *Record) validateScenario() error {
	if _, ready := r.Teams(); !ready || r.Drafted() {
		return errors.New("a scenario needs both teams built")
	}
	for side, team := range r.Built {
		recruits := team.Recruits()
		if err := roster.CheckNames(recruits); err != nil {
			return err
		}
		situation := &r.Scenario.Sides[side]
		for slot := range duel.TeamSize {
			raised := situation.Raises[slot] != 0 || situation.OwnPowers[slot] != duel.Power{} || team[slot].Name.IsGiant()
			switch {
			case slot >= len(recruits) && (team[slot] != roster.Recruit{} || situation.Wounds[slot] != 0 || raised):
				return errors.New("a short team must leave its last places empty")
			case raised && r.Rules.Set != duel.Masks:
				return errors.New("only Masks has levels and giants")
			case situation.Raises[slot] < 0 || situation.Raises[slot] > MaxRaises:
				return fmt.Errorf("a fighter can be raised at most %d times", MaxRaises)
			}
		}
	}
	_, err := r.Start()
	return err
}

// OffersUpgrades reports whether fighters can spend their coins during the match.
func (r *Record) OffersUpgrades() bool {
	return r.Rules.HasUpgrades() && (r.Scenario == nil || !r.Scenario.SaveCoins)
}
