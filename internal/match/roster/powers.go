package roster

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
)

// maskCount is the number of [Names].
const maskCount = 12

// Powers says which power each mask gives in one match, in the order of [Names].
// In the zero Powers none gives any.
type Powers [maskCount]duel.Power

// UsualPowers returns what the masks give in a new match under a rule set.
func UsualPowers(set duel.RuleSet) Powers {
	var powers Powers
	if !set.HasPowers() {
		return powers
	}
	for i, name := range Names() {
		powers[i] = name.mask().power
	}
	return powers
}

// Of returns the power that a mask gives, or the zero Power.
func (p Powers) Of(name Name) duel.Power {
	if i := slices.Index(Names(), name); i >= 0 {
		return p[i]
	}
	return duel.Power{}
}

// Validate returns an error unless every mask gives a legal power.
func (p Powers) Validate() error {
	for i, name := range Names() {
		if err := p[i].Validate(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// Setup returns what starts a match between two teams whose masks give these powers.
func (p Powers) Setup(rules duel.Rules, teams [2]Team) duel.Setup {
	setup := duel.Setup{Rules: rules}
	for side, team := range teams {
		for _, recruit := range team.Recruits() {
			fighter := duel.FighterSetup{Stats: recruit.Stats, Power: p.Of(recruit.Name)}
			setup.Teams[side].Fighters = append(setup.Teams[side].Fighters, fighter)
		}
	}
	return setup
}
