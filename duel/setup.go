package duel

import (
	"cmp"
	"fmt"
)

const (
	// MaxStat is the most HP, attack, defense or speed that [Start] takes.
	MaxStat = 999
	// MaxTeamPowers is the most powers that a team can hold, besides its fighters' own.
	MaxTeamPowers = 16
)

// A Setup is everything that a match can start from. Later versions may add
// fields to it and to its parts, so name those that you set.
type Setup struct {
	Rules Rules
	Teams [2]TeamSetup
	// SaveCoins has fighters earn coins, but never be offered an upgrade.
	SaveCoins bool
}

// A TeamSetup is one side's part of a [Setup].
type TeamSetup struct {
	// Fighters are from 1 to [TeamSize]. The numbers left over count as defeated.
	Fighters []FighterSetup
	// Powers are held by every one of them.
	Powers []Power
	// Shown is how many places of the side's orders, from the first, its rival
	// sees before giving its own. Only one side can show any, and it orders first.
	Shown int
}

// A FighterSetup is a fighter before its match.
type FighterSetup struct {
	// Stats are those of the fighter unhurt. They need not keep to the [Budget].
	Stats Stats
	// Wounds is the HP that it starts without.
	Wounds int
	Power  Power
}

// Start is [New] for a match with powers, or one that does not start level.
// The error wraps [ErrRules] or [ErrBuild].
func Start(s Setup) (Match, error) {
	if err := s.validate(); err != nil {
		return Match{}, err
	}
	m := Match{rules: s.Rules, traits: traits{
		updates:       s.Rules.HasUpgrades(),
		saveCoins:     s.SaveCoins,
		callOuts:      s.Rules.HasCallOuts(),
		powers:        s.Rules.HasPowers(),
		upgradePoints: s.Rules.UpgradePoints(),
	}}
	for side := range Side(2) {
		m.field(side, s.Teams[side])
	}
	m.nextRound()
	return m, nil
}

func (m *Match) field(side Side, team TeamSetup) {
	m.traits.shown[side] = uint8(team.Shown)
	var teamHooks hook
	for i, p := range team.Powers {
		m.powers.team[side][i] = hold(p)
		teamHooks |= p.Kind.define().hook
	}
	ids := side.Fighters()
	for _, id := range ids {
		m.fighter(id).ID = id
	}
	m.standing[side].size = len(team.Fighters)
	for slot, f := range team.Fighters {
		id := ids[slot]
		m.standing[side].ids[slot] = id
		m.fighter(id).Stats = f.Stats
		m.fighter(id).HP -= f.Wounds
		if m.traits.powers {
			m.powers.own[id-1] = hold(f.Power)
			m.powers.hooks[id-1] = teamHooks | f.Power.Kind.define().hook
			m.marksOf(id).fullHP = int16(f.Stats.HP)
		}
	}
}

func (s *Setup) validate() error {
	if err := s.Rules.Validate(); err != nil {
		return err
	}
	if s.Teams[Team1].Shown != 0 && s.Teams[Team2].Shown != 0 {
		return fmt.Errorf("%w: only one side can show its order", ErrRules)
	}
	for side, team := range s.Teams {
		if err := team.validate(s.Rules); err != nil {
			return fmt.Errorf("%v: %w", Side(side), err)
		}
		for slot, f := range team.Fighters {
			if err := f.validate(s.Rules); err != nil {
				return fmt.Errorf("fighter %d: %w", Side(side).Fighters()[slot], err)
			}
		}
	}
	return nil
}

func (t TeamSetup) validate(rules Rules) error {
	if t.Shown != 0 && rules.HasCallOuts() {
		return fmt.Errorf("%w: %v has no orders to show", ErrRules, rules.Set)
	}
	for _, p := range t.Powers {
		if err := checkPower(p, rules); err != nil {
			return err
		}
	}
	return cmp.Or(
		checkRange("the number of fighters", len(t.Fighters), 1, TeamSize),
		checkRange("the number of team powers", len(t.Powers), 0, MaxTeamPowers),
		checkRange("the number of places shown", t.Shown, 0, TeamSize),
	)
}

func (f FighterSetup) validate(rules Rules) error {
	switch s := f.Stats; {
	case min(s.Attack, s.Defense, s.Speed) < 0 || max(s.HP, s.Attack, s.Defense, s.Speed) > MaxStat:
		return fmt.Errorf("%w: its stats must be from 0 to %d", ErrBuild, MaxStat)
	case f.Wounds < 0 || f.Wounds >= s.HP:
		return fmt.Errorf("%w: it must start with from 1 to all of its HP", ErrBuild)
	case f.Power == Power{}:
		return nil
	}
	return checkPower(f.Power, rules)
}

func checkPower(p Power, rules Rules) error {
	if !rules.HasPowers() {
		return fmt.Errorf("%w: %v has no powers", ErrRules, rules.Set)
	}
	return p.Validate()
}
