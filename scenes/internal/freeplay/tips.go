package freeplay

import (
	"fmt"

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

// fatigueTips come before the first battle, which shows all that they tell of.
func fatigueTips(rules duel.Rules) []coach.Tip {
	const tiring = "Duels are tiring. After each, a fighter has 1 less attack, defense and speed, but never less than 1 (a 0 even rises to 1). If it fells its rival, it keeps its attack.\n" +
		"A fighter who is left without a rival rests, and gains 1 of each."
	const streaks = "Whoever hits harder wins the duel. On a third win in a row, a fighter does not tire: it gains attack and speed, and loses defense. " +
		"On a third loss, it gains defense and speed, and loses attack."
	coins := fmt.Sprintf("A duel earns a fighter %d coins, or a few more for that third win or loss. Felling its rival earns double. With %d coins it can buy an upgrade before a duel.",
		rules.Coins, duel.UpgradeCost)
	return []coach.Tip{{When: "advice", Text: tiring}, {When: "advice", Text: streaks}, {When: "advice", Text: coins}}
}

func upgradeTips(rules duel.Rules) []coach.Tip {
	purchase := fmt.Sprintf("This fighter can spend %d coins on +%d attack, defense or speed for good, and then wears a gem of that color. Each button shows how the duel would go.",
		duel.UpgradeCost, rules.UpgradePoints())
	return []coach.Tip{{When: "buy-attack", Lit: []string{"buy-", "decline"}, Text: purchase}}
}
