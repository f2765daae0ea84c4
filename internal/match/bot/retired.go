package bot

import "tournament-duel/duel"

// This file is the estimate for stored matches with the powers from before Masks.

// countPowers adds to a team's stats what its fighters' own powers are worth, in rounds of so many duels.
func (f *teamModel) countPowers(m *duel.Match, side duel.Side, duels int) {
	for i, id := range m.Standing(side) {
		if power := m.Power(id); power.Kind != duel.SecondLife || !m.Status(id).Risen {
			f.fighters[i].addPower(power, duels)
		}
	}
}

// addPower counts a power as the stats that would do as much. The percentages
// come from fitting the estimate to the results of self-play with powers.
func (c *fighterModel) addPower(p duel.Power, duels int) {
	percent := func(n int) int { return (p.Amount*n + 50) / 100 }
	if duels == 1 && (p.Kind == duel.Rally || p.Kind == duel.Counsel || p.Kind == duel.Pounce) {
		return // they need another duel in the round
	}
	switch p.Kind {
	case duel.Charge:
		c.Attack += percent(80)
	case duel.Rearguard:
		c.Defense += percent(50)
	case duel.Rally:
		c.Attack += percent(115)
	case duel.Counsel:
		c.Defense += percent(95)
	case duel.Pounce:
		c.Attack += percent(65)
	case duel.Flurry:
		c.extraBlowPercent = percent(80)
	case duel.Sunder:
		c.Attack += percent(65)
	case duel.Venom:
		c.Attack += percent(40)
	case duel.Warts:
		c.Attack += percent(48)
	case duel.Pickpocket:
		c.Attack += percent(19)
		c.Speed += percent(7)
	case duel.Carrion:
		c.Attack += percent(45)
	case duel.SecondLife:
		c.HP += percent(205)
	}
}
