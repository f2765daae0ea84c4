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
	change := func(cause duel.Cause) string { return duelview.ChangeWords(rules.Change(cause, false)) }
	tiring := fmt.Sprintf("A duel tires a fighter for good, and pays it: %s. Stats end each round at 1 or more, so even a 0 becomes 1.\n"+
		"A fighter with no rival to face rests: %s.", change(duel.Fatigue), change(duel.Rest))
	streaks := fmt.Sprintf("Whoever hits harder wins the duel. That only counts toward a streak.\n"+
		"A third win in a row makes a fighter reckless: %s.\nA third loss makes it wary: %s.", change(duel.WinStreak), change(duel.LossStreak))
	coins := fmt.Sprintf("Each fighter keeps its own coins, and earns double when it fells a rival. Once it has %d, it can buy an upgrade before a duel.",
		duel.UpgradeCost)
	return []coach.Tip{{When: "advice", Text: tiring}, {When: "advice", Text: streaks}, {When: "advice", Text: coins}}
}

func upgradeTips(rules duel.Rules) []coach.Tip {
	purchase := fmt.Sprintf("This fighter can spend %d coins on +%d attack, defense or speed for good, and then wears a gem of that color. Each button shows how the duel would go.",
		duel.UpgradeCost, rules.UpgradePoints())
	return []coach.Tip{{When: "buy-attack", Lit: []string{"buy-", "decline"}, Text: purchase}}
}
