package scenes

import (
	"strconv"

	"tournament-duel/duel"
)

// What each number means, for its hint.

const hpHint = "HP is the damage that a fighter can still take. At 0 it falls, and HP never comes back."

func statHint(stat duel.Stat, rules duel.Rules) string {
	switch {
	case stat == duel.Attack && rules.HasCallOuts():
		return "Attack. A strike deals attack minus the rival's defense (at least 1), times " +
			strconv.Itoa(rules.Tuning.Multiplier) + ", plus " + strconv.Itoa(rules.Tuning.Growth) + " for each round played."
	case stat == duel.Attack:
		return "Attack. A strike deals attack minus the rival's defense, and at least 1."
	case stat == duel.Defense:
		return "Defense is taken off the attack of every strike against this fighter."
	case rules.HasCallOuts():
		return "Speed. The faster fighter strikes first, and one who falls cannot strike back. On equal speed the caller is first."
	}
	return "Speed. The faster fighter strikes first, and one who falls cannot strike back. On equal speed Ember is first."
}

func coinsHint(rules duel.Rules) string {
	return "Coins. A duel earns " + strconv.Itoa(rules.Coins) + ". Just before one, every " +
		strconv.Itoa(duel.UpgradeCost) + " can buy " + signed(rules.UpgradePoints()) + " attack, defense or speed."
}

func streakHint(rules duel.Rules, winning bool, soFar string) string {
	cause := duel.LossStreak
	if winning {
		cause = duel.WinStreak
	}
	return "This fighter has " + soFar + ". In place of fatigue, the third brings " + changeWords(rules.Change(cause, false))
}
