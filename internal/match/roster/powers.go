package roster

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
)

// maskCount is the number of [Names].
const maskCount = 12

// A mask is what a name means once powers are switched on.
type mask struct {
	power duel.PowerKind
	// build is its usual one in a draft. It suits the power, and evens out the masks' chances.
	build duel.Stats
}

func (n Name) mask() mask {
	wears := func(power duel.PowerKind, hp, attack, defense, speed int) mask {
		return mask{power, duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
	}
	switch n {
	case "Bear":
		return wears(duel.Rearguard, 178, 28, 3, 1)
	case "Boar":
		return wears(duel.Charge, 155, 28, 3, 2)
	case "Crow":
		return wears(duel.Carrion, 184, 27, 1, 3)
	case "Fox":
		return wears(duel.Pickpocket, 122, 28, 3, 6)
	case "Hare":
		return wears(duel.Flurry, 130, 26, 2, 8)
	case "Lynx":
		return wears(duel.Pounce, 123, 29, 2, 5)
	case "Moth":
		return wears(duel.SecondLife, 100, 30, 1, 6)
	case "Owl":
		return wears(duel.Counsel, 135, 26, 6, 4)
	case "Ram":
		return wears(duel.Sunder, 158, 28, 5, 1)
	case "Stag":
		return wears(duel.Rally, 145, 26, 3, 3)
	case "Toad":
		return wears(duel.Warts, 150, 24, 7, 1)
	case "Viper":
		return wears(duel.Venom, 130, 30, 1, 6)
	}
	return mask{}
}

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
		powers[i] = name.mask().power.Usual()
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
