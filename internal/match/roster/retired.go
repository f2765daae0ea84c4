package roster

import "tournament-duel/duel"

// retiredMask returns what a name meant under [duel.RuleSet.WithPowers]. Records do not need it, since they hold their own numbers.
func (n Name) retiredMask() mask {
	wears := func(kind duel.PowerKind, amount, hp, attack, defense, speed int) mask {
		return mask{duel.Power{Kind: kind, Amount: amount}, duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
	}
	return map[Name]mask{
		"Bear":  wears(duel.Rearguard, 14, 178, 28, 3, 1),
		"Boar":  wears(duel.Charge, 18, 155, 28, 3, 2),
		"Crow":  wears(duel.Carrion, 15, 184, 27, 1, 3),
		"Fox":   wears(duel.Pickpocket, 30, 122, 28, 3, 6),
		"Hare":  wears(duel.Flurry, 60, 130, 26, 2, 8),
		"Lynx":  wears(duel.Pounce, 20, 123, 29, 2, 5),
		"Moth":  wears(duel.SecondLife, 40, 100, 30, 1, 6),
		"Owl":   wears(duel.Counsel, 12, 135, 26, 6, 4),
		"Ram":   wears(duel.Sunder, 12, 158, 28, 5, 1),
		"Stag":  wears(duel.Rally, 14, 145, 26, 3, 3),
		"Toad":  wears(duel.Warts, 25, 150, 24, 7, 1),
		"Viper": wears(duel.Venom, 20, 130, 30, 1, 6),
	}[n]
}
