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
		teach(progress.UpgradeLesson, upgradeTips(m.Game.Record.Rules))
	}
	return lessons
}

func buildingTips() []coach.Tip {
	return []coach.Tip{
		{When: "budget", Lit: []string{"budget", "hp", "attack", "defense", "speed"},
			Text: fmt.Sprintf("Each of your four fighters has %d points to spend. %s", duel.Budget, duelview.PriceRule())},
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

func upgradeTips(rules duel.Rules) []coach.Tip {
	tiring := "Each duel tires a fighter: it loses 1 attack, 1 defense and 1 speed for the rest of the match. A stat that would be below 1 is set to 1."
	streaks := fmt.Sprintf("Whoever hits harder wins the duel. A third win in a row trades defense for attack, and a third loss trades attack for defense.\n"+
		"Each fighter earns its own coins, and %d buy it an upgrade.", duel.UpgradeCost)
	purchase := fmt.Sprintf("This fighter can spend %d coins on +%d attack, defense or speed. Each button shows how the duel would then go.",
		duel.UpgradeCost, rules.UpgradePoints())
	return []coach.Tip{
		{When: "advice", AfterRounds: 1, Text: tiring},
		{When: "advice", AfterRounds: 1, Text: streaks},
		{When: "buy-attack", Lit: []string{"buy-", "decline"}, Text: purchase},
	}
}
