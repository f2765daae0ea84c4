package roster

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// A mask is what a name means under [duel.Masks].
type mask struct {
	power duel.Power
	build duel.Stats
}

// mask returns the name's power and build. Records hold both, so they can be tuned freely.
// Keep the builds far apart: that is what makes the best order depend on the rival.
func (n Name) mask() mask {
	wears := func(power duel.PowerKind, hp, attack, defense, speed int) mask {
		return mask{power.Usual(), duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
	}
	return map[Name]mask{
		"Bear":  wears(duel.Rearguard, 15, 6, 0, 1),
		"Boar":  wears(duel.Charge, 12, 6, 0, 4),
		"Crow":  wears(duel.Carrion, 14, 5, 0, 7),
		"Fox":   wears(duel.Filch, 9, 4, 1, 10),
		"Hare":  wears(duel.Kick, 12, 4, 0, 12),
		"Lynx":  wears(duel.Stalk, 14, 4, 0, 9),
		"Moth":  wears(duel.Rebirth, 5, 7, 0, 8),
		"Owl":   wears(duel.Counsel, 9, 5, 2, 5),
		"Ram":   wears(duel.Sunder, 9, 6, 3, 3),
		"Stag":  wears(duel.Rally, 14, 3, 1, 6),
		"Toad":  wears(duel.Warts, 17, 3, 2, 2),
		"Viper": wears(duel.Venom, 7, 6, 0, 11),
	}[n]
}

// Masked returns the fighter that a name always stands for under [duel.Masks].
func Masked(name Name) Recruit { return Recruit{name, name.mask().build} }

// DealTeams returns two teams for [duel.Masks] that share no mask. They may be far from even.
func DealTeams(rng *rand.Rand) [2]Team {
	var teams [2]Team
	for i, name := range Deal(rng, 2*duel.TeamSize) {
		teams[i/duel.TeamSize][i%duel.TeamSize] = Masked(name)
	}
	return teams
}
