package freeplay

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
)

// Lessons has tips for the first team that a player builds, their first Arena match and their first match with upgrades.
func (m Mode) Lessons(s *play.Session) []coach.Lesson {
	var lessons []coach.Lesson
	p := m.Progress()
	teach := func(lesson progress.Lesson, tips []coach.Tip) {
		if !p.Learned(lesson) {
			lessons = append(lessons, coach.Lesson{Tips: tips, Finish: func() { p.Learn(lesson) }})
		}
	}
	if s.Stage() == play.Building && s.Has(play.Person) {
		teach(progress.BuildingLesson, buildingTips())
	}
	if rules := m.Game.Record.Rules; rules.HasCallOuts() {
		teach(progress.ArenaLesson, arenaTips(rules))
	}
	if m.Game.Record.OffersUpgrades() {
		if !p.Learned(progress.UpgradeLesson) { // which comes later
			teach(progress.FatigueLesson, fatigueTips(m.Game.Record.Rules))
		}
		teach(progress.UpgradeLesson, upgradeTips(m.Game.Record.Rules))
	}
	return lessons
}

func buildingTips() []coach.Tip {
	return []coach.Tip{
		{When: "budget", Lit: []string{"budget", "hp", "attack", "defense", "speed"},
			Text: fmt.Sprintf("Each fighter is built from %d points. This team is ready to play, or you can move its points about. %s", duel.Budget, duelview.PriceRule())},
	}
}

func arenaTips(rules duel.Rules) []coach.Tip {
	tip := func(text string) coach.Tip { return coach.Tip{When: "advice", Lit: []string{"advice"}, Text: text} }
	return []coach.Tip{
		tip("Arena has no secrets. One leader calls with a fighter, the other answers with one, and they duel at once."),
		tip("Whoever answers picks the pairing. So call with a fighter who fears nobody, and save the others to answer."),
		tip(duelview.DamageRule(rules)),
	}
}

// fatigueTips come before the first battle, which shows all that they tell of. A rest or a fall explains itself on the stage.
func fatigueTips(rules duel.Rules) []coach.Tip {
	const sides = "Ember stands on the left, and Tide on the right. In each duel the faster fighter hits first. On equal speed, Ember always does."
	const tiring = "Duels are tiring: each costs a fighter 1 attack, 1 defense and 1 speed. None ends up below 1, so a 0 goes up to 1."
	const streaks = "Whoever hits harder wins the duel. Three wins in a row give a fighter more attack and speed, but less defense. " +
		"Three losses give more defense and speed, but less attack. Both pay a few extra coins."
	coins := fmt.Sprintf("Each duel also earns it %d coins, and %d buy an upgrade.", rules.Coins, duel.UpgradeCost)
	tips := []coach.Tip{{When: "advice", Text: tiring + "\n" + coins}, {When: "advice", Text: streaks}}
	if rules.HasCallOuts() || rules.HasPowers() { // which have their own rules for equal speed
		return tips
	}
	return slices.Insert(tips, 0, coach.Tip{When: "advice", Text: sides})
}

func upgradeTips(rules duel.Rules) []coach.Tip {
	purchase := fmt.Sprintf("This fighter can spend %d coins on +%d attack, defense or speed for good, and then wears a gem of that color. Each button shows how the duel would go.",
		duel.UpgradeCost, rules.UpgradePoints())
	return []coach.Tip{{When: "buy-attack", Lit: []string{"buy-", "decline"}, Text: purchase}}
}
