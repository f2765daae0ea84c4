package modes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/library"
	"tournament-duel/internal/play"
	"tournament-duel/internal/progress"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
)

const (
	// lessonQuest marks the guided match in saves.
	lessonQuest = "lesson"
	// lessonSeed fixes the rival's dice, so that what the tips foretell comes true.
	lessonSeed = 1
)

// Lesson is the route to the guided match, which the title offers until it is done or skipped.
func Lesson() app.Route {
	return app.Route{
		ID: "learn", Icon: "play", Label: "Learn to play", Open: openLesson,
		Standing: func(a *app.App) app.Standing {
			switch p := progress.Load(a.Store); {
			case p.Learned(progress.FirstLesson):
				return app.Hidden
			case p.Reached() > 0: // whoever has beaten a rival is no newcomer
				return app.Completed
			}
			return app.Inviting
		},
		Mode: func(a *app.App, game *play.Game) app.Mode {
			if game.Quest != lessonQuest {
				return nil
			}
			return lessonMode{freePlay{a, game}}
		},
	}
}

// openLesson goes back to a lesson that was left, or else begins one.
func openLesson(a *app.App) {
	if save := library.LastOpenFor(a.Store, lessonQuest); save != nil && hasTips(&save.Value) {
		a.Resume(save)
	} else {
		BeginLesson(a)
	}
}

// hasTips is false for a lesson that has gone on with no note of its tips, since each counts on those before it.
func hasTips(game *play.Game) bool {
	return game.TipsGiven > 0 || !game.Record.Built[duel.Team1].Built()
}

// BeginLesson starts the guided match, against rivals so frail that it takes two or three rounds.
// Two of them last one round, with just the numbers at which a swap or an upgrade decides their next duel.
func BeginLesson(a *app.App) {
	game := play.Versus(duel.Rules{Set: duel.Advanced, Coins: duel.UpgradeCost}, bot.Novice, roster.Team{
		{Name: "Lynx", Stats: duel.Stats{HP: 49, Attack: 22, Defense: 3, Speed: 10}},
		{Name: "Hare", Stats: duel.Stats{HP: 24, Attack: 17, Defense: 1, Speed: 11}},
		{Name: "Toad", Stats: duel.Stats{HP: 36, Attack: 15, Defense: 9, Speed: 1}},
		{Name: "Crow", Stats: duel.Stats{HP: 28, Attack: 12, Defense: 3, Speed: 5}},
	})
	game.Seed = lessonSeed
	game.Quest = lessonQuest
	game.Sketch = roster.ReadyTeams()[0].Team
	game.Sketch[0].Attack -= 3 // for the player to put back
	a.Retire(lessonQuest)
	a.Begin(game)
}

type lessonMode struct{ freePlay }

func (m lessonMode) Lesson(s *play.Session) coach.Lesson {
	if !hasTips(s.Game) {
		return coach.Lesson{}
	}
	return m.teach(progress.FirstLesson, firstTips())
}

func (m lessonMode) Earn(*play.Session) { m.progress().Learn(progress.FirstLesson) }

// Ending points the way to the campaign.
func (m lessonMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.freePlay.Ending(s, back)
	ending.Verdict = "That is how it is played. Now nine rivals stand between you and the chief's seat."
	ending.Lead = ui.Control{ID: "onward", Label: "Road to Chief", Press: func() { showRoad(m.app) }}
	return ending
}

func firstTips() []coach.Tip {
	const fox, ram, bear, moth = 1, 2, 3, 4
	decided := func(now coach.Moment) bool { return now.Decided }
	budgetSpent := func(now coach.Moment) bool { return now.Sketch[0].Cost() == duel.Budget }
	leads := func(id duel.FighterID) func(coach.Moment) bool {
		return func(now coach.Moment) bool { return now.Order(duel.Team1)[0] == id }
	}
	// A fighter can be dragged too far, and the tips foretell the duels of only one order.
	lineUp := func(first, second duel.FighterID) func(*play.Session) {
		return func(s *play.Session) { s.Arrange(duel.Team1, []duel.FighterID{first, second, bear, moth}) }
	}
	return []coach.Tip{
		{When: "field", Lit: []string{"slot-"},
			Text: "My tribe goes to its cleverest leader. You lead these four of Ember, and the last team standing wins."},
		{When: "field", Lit: []string{"budget", "attack"}, Done: budgetSpent,
			Text: "Fox has 30 of its 500 points left. Attack costs 10, so raise it by three, to 27."},
		{When: "field", Lit: []string{"field"}, Done: decided,
			Text: "A fine team. Press Ready."},
		{When: "lock", Lit: []string{"fighter-1", "duel-1-5"},
			Text: "Here is what Fox and Lynx would do to each other if they met. The faster one strikes first."},
		{When: "lock", Lit: []string{"fighter-1", "fighter-2"}, Done: leads(ram), Tidy: lineUp(ram, fox),
			Text: "Your first meets their first, but their order is secret. Press Fox and then Ram to swap them."},
		{When: "lock", Lit: []string{"lock"}, Done: decided,
			Text: "Now lock in your order, and watch."},
		{When: "next", Lit: []string{"recap-"},
			Text: "Whoever deals more wins the duel " + paint.Inline("winner") + ", and three in a row make a fighter stronger. But only HP decides the match."},
		{When: "next", Lit: []string{"fighter-1", "fighter-2", "fighter-3", "fighter-4"},
			Text: "Lost HP never comes back. Every duel also tires a fighter a little, and earns it coins."},
		{When: "lock", Lit: []string{"past"},
			Text: "Here is the order they used. Rivals have habits, and I think that this one will lead with Lynx again."},
		{When: "lock", Lit: []string{"fighter-1", "fighter-2", "duel-1-5"}, Done: leads(fox), Tidy: lineUp(fox, ram),
			Text: "Ram cannot finish Lynx, but Fox can " + paint.Inline("falls") + ". Swap them, so that Fox is first."},
		{When: "lock", Lit: []string{"lock"}, Done: decided,
			Text: "Lock it in. In a long match, Keep going plays your order for you, round after round."},
		{When: "decline", Lit: []string{"buy-speed"}, Done: decided,
			Text: "Fifty coins buy one point, just before a duel. Buy speed: Fox then strikes first, and takes nothing."},
		{When: "decline", Lit: []string{"decline"}, Done: decided,
			Text: "More would not help here, so keep the rest. The next choice is yours: green shows what changes."},
	}
}
