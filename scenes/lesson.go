package scenes

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// The names of the lessons, among a player's bests. The first is also its match's quest.
const (
	firstLesson = "lesson"
	arenaLesson = "arena-lesson"
)

// lessonSeed fixes the rival's dice, so that what the tips foretell comes true.
const lessonSeed = 1

// beginLesson starts a guided match, against rivals so frail that it takes two or three rounds.
// Two of them last one round, with just the numbers at which a swap or an upgrade decides their next duel.
func beginLesson(sh *shell.Shell) {
	r := record.Record{Rules: duel.Rules{Set: duel.Advanced, Coins: duel.UpgradeCost}}
	r.Levels[duel.Team2] = bot.Novice
	r.Built[duel.Team2] = roster.Team{
		{Name: "Lynx", Stats: duel.Stats{HP: 49, Attack: 22, Defense: 3, Speed: 10}},
		{Name: "Hare", Stats: duel.Stats{HP: 24, Attack: 17, Defense: 1, Speed: 11}},
		{Name: "Toad", Stats: duel.Stats{HP: 36, Attack: 15, Defense: 9, Speed: 1}},
		{Name: "Crow", Stats: duel.Stats{HP: 28, Attack: 12, Defense: 3, Speed: 5}},
	}
	sketch := roster.ReadyTeams()[0].Team
	sketch[0].Attack -= 3
	begin(sh, play.Game{Record: r, Sketch: sketch, Seed: lessonSeed, Quest: firstLesson})
}

// coachFor returns the coach for a session, which has tips only at the start of a lesson or a first Arena match.
func coachFor(sh *shell.Shell, s *play.Session) coach {
	lesson := func(name string, tips []tip) coach {
		return coach{tips: tips, finish: func() { sh.Store.Achieve(store.Bests{name: 1}) }}
	}
	switch {
	case s.Quest == firstLesson && s.Stage() == play.Building:
		return lesson(firstLesson, firstTips())
	case s.Record.Rules.HasCallOuts() && sh.Store.Bests()[arenaLesson] == 0:
		return lesson(arenaLesson, arenaTips(s.Record.Rules))
	}
	return coach{}
}

// leaves returns a test of whether the screen is no longer a T.
func leaves[T ui.Screen](screen ui.Screen) bool {
	_, still := screen.(T)
	return !still
}

// leads returns a test of whether a fighter is first in the order.
func leads(id duel.FighterID) func(ui.Screen) bool {
	return func(screen ui.Screen) bool { return screen.(*orderScreen).order[0] == id }
}

func firstTips() []tip {
	const fox, ram = 1, 2
	pair := []string{"fighter-1", "fighter-2"}
	answered := func(screen ui.Screen) bool { return !screen.(*battle).asking }
	return []tip{
		{when: "field", lit: []string{"slot-"}, text: "My tribe goes to its cleverest leader. You lead these four of Ember, and the last team standing wins."},
		{when: "field", lit: []string{"budget", "attack"}, text: "Fox has 30 of its 500 points left. Attack costs 10, so raise it by three.",
			done: func(screen ui.Screen) bool { return screen.(*setup).squad[0].Cost() == duel.Budget }},
		{when: "field", lit: []string{"field"}, text: "A fine team. Press Ready.", done: leaves[*setup]},
		{when: "lock", lit: []string{"duel-1-"}, text: "These squares show Fox against each rival: the damage it would deal, and the damage it would take."},
		{when: "lock", lit: pair, text: "Your first meets their first, but their order is secret. Press Fox and then Ram to swap them.", done: leads(ram)},
		{when: "lock", lit: []string{"lock"}, text: "Now lock in your order, and watch.", done: leaves[*orderScreen]},
		{when: "next", lit: []string{"recap-"},
			text: "Whoever deals more wins the duel " + paint.Inline("winner") + ", and three in a row make a fighter stronger. But only HP decides the match."},
		{when: "next", lit: []string{"fighter-1", "fighter-2", "fighter-3", "fighter-4"},
			text: "Lost HP never comes back. Every duel also tires a fighter a little, and earns it coins."},
		{when: "lock", lit: []string{"past"}, text: "Here is the order they used. Rivals have habits, and I think that this one will lead with Lynx again."},
		{when: "lock", lit: append(pair, "duel-1-", "duel-2-"),
			text: "Ram cannot finish Lynx, but Fox can " + paint.Inline("falls") + ". Swap them, so that Fox is first.", done: leads(fox)},
		{when: "lock", lit: []string{"lock"}, text: "Lock it in. In a long match, Keep going plays your order for you, round after round.", done: leaves[*orderScreen]},
		{when: "decline", lit: []string{"buy-speed"}, text: "Fifty coins buy one point, just before a duel. Buy speed: Fox then strikes first, and takes nothing.", done: answered},
		{when: "decline", lit: []string{"decline"}, text: "More would not help here, so keep the rest. The next choice is yours: green shows what changes.", done: answered},
	}
}

func arenaTips(rules duel.Rules) []tip {
	return []tip{
		{when: "advice", lit: []string{"advice"}, text: "Arena has no secrets. One leader calls with a fighter, the other answers with one, and they duel at once."},
		{when: "advice", lit: []string{"advice"}, text: "Whoever answers picks the pairing. So call with a fighter who fears nobody, and save the others to answer."},
		{when: "advice", lit: []string{"advice"}, text: fmt.Sprintf("Damage here is multiplied by %d, and grows by %d each round, so the end comes fast.", rules.Tuning.Multiplier, rules.Tuning.Growth)},
	}
}

// concludeLesson points the way to the campaign.
func (r *result) concludeLesson() {
	r.Store.Achieve(store.Bests{firstLesson: 1})
	r.verdict = "That is how it is played. Now nine rivals stand between you and the chief's seat."
	r.lead = ui.Control{ID: "onward", Label: "Road to Chief", Press: func() { showRoad(r.Shell) }}
}
