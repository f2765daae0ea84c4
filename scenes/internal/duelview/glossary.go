package duelview

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/ui"
)

// A RuleSetEntry is the words shown for a rule set. Controls know it by its String.
type RuleSetEntry struct {
	Name string
	// Gist says in a few words what sets it apart, and About in a line.
	Gist, About string
}

// RuleSet returns the words for a rule set.
func RuleSet(set duel.RuleSet) RuleSetEntry {
	return [...]RuleSetEntry{
		duel.Basic:    {"Basic", "no coins, no fatigue", "Secret orders and nothing more. Only HP ever changes."},
		duel.Advanced: {"Advanced", "coins and fatigue", "The original: fighters tire, earn coins and buy upgrades."},
		duel.Arena:    {"Arena", "open call-outs", "Draft a team, and call fighters out in turn. No secrets."},
		duel.Masks:    {"Masks", "a power each", "Secret orders, small numbers, and a power for each fighter."},
	}[set.WithoutPowers()]
}

// RulesName names a match's rules, with the coins if they are not the usual.
func RulesName(rules duel.Rules) string {
	name := RuleSet(rules.Set).Name
	if rules.Set != rules.Set.WithoutPowers() {
		name += " with powers"
	}
	if rules.HasUpgrades() && rules.Coins != rules.Set.Rules().Coins {
		return name + ui.Counted(rules.Coins, ", 1 coin", ", %d coins")
	}
	return name
}

// baseDamage is the heart of the damage formula, which only this file words.
const baseDamage = "attack minus defense"

// DamageRule states the damage formula of a whole match.
func DamageRule(rules duel.Rules) string {
	if rules.Set == duel.Masks {
		return fmt.Sprintf("Damage is %s, and at least %d. Night falls in round %d, and adds %d more each round.",
			baseDamage, duel.MinDamage, duel.Nightfall, rules.Tuning.Growth)
	}
	if !rules.HasCallOuts() && !rules.HasPowers() {
		return fmt.Sprintf("Damage is %s, and at least %d.", baseDamage, duel.MinDamage)
	}
	return fmt.Sprintf("Damage is %s (at least %d), times %d, plus %d for each round already played.",
		baseDamage, duel.MinDamage, rules.Tuning.Multiplier, rules.Tuning.Growth)
}

// PriceRule states what a fighter's numbers cost.
func PriceRule() string {
	return fmt.Sprintf("One HP costs 1, and one attack, defense or speed costs %d.", duel.StatCost)
}

// HPHint explains HP.
const HPHint = "HP is the damage that a fighter can still take. At 0 it falls."

// StatHint explains a stat.
func StatHint(stat duel.Stat, rules duel.Rules) string {
	switch stat {
	case duel.Attack:
		return "Attack. " + DamageRule(rules)
	case duel.Defense:
		return "Defense is taken off the attack of every strike against this fighter."
	}
	return "Speed. " + SpeedRule(rules) + " One who falls cannot strike back."
}

// SpeedRule states who strikes first.
func SpeedRule(rules duel.Rules) string {
	const faster = "The faster fighter strikes first. "
	switch {
	case rules.HasCallOuts():
		return faster + "On equal speed, the caller does."
	case rules.HasPowers():
		return faster + "On equal speed, the sides take turns."
	}
	return faster + "On equal speed, Ember's fighter does."
}

// CoinsHint explains coins.
func CoinsHint(rules duel.Rules) string {
	return fmt.Sprintf("Coins. A duel earns %d. Just before one, every %d can buy %s attack, defense or speed.",
		rules.Coins, duel.UpgradeCost, Signed(rules.UpgradePoints()))
}

func streakWords(streak int) string {
	verb := "won"
	if streak < 0 {
		verb, streak = "lost", -streak
	}
	if streak == 1 {
		return verb + " its last duel"
	}
	return fmt.Sprintf("%s %d in a row", verb, streak)
}
