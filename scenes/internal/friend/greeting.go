package friend

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

const gameInBrief = "Four fighters a side duel in pairs, and the last team standing wins."

// GreetChallenger tells a newcomer what a challenge is.
func GreetChallenger(a *app.App, rules duel.Rules) {
	greet(a, record.Record{Rules: rules}, "A challenge", "A friend dares you to beat their team in Tournament Duel. You build one of your own, and the computer leads theirs.")
}

func greetFriend(a *app.App, game *play.Game) {
	side := duel.Team1
	if game.Alone(duel.Team2) {
		side = duel.Team2
	}
	greet(a, game.Record, "A match by link",
		"A friend is playing Tournament Duel with you, and you lead "+duelview.TribeName(side)+". After each turn you get a link to send back.")
}

// greet tells a newcomer to some rules what a link has opened. It lies over the match, which is saved already.
func greet(a *app.App, r record.Record, title, what string) {
	if !isNewTo(a, r.Rules) {
		return
	}
	text := what + "\n\n" + gameInBrief + " " + duelview.RuleSet(r.Rules.Set).About
	a.Open(ui.Still(func(f *ui.Frame) {
		play := ui.Control{ID: "accept", Look: ui.Primary, Label: "Play", Default: true, Press: a.Close}
		a.SheetOf(f, title, shell.MediumSheet, f.TextBlock(text, f.Regular(ui.MessageText).Top()), f.ButtonRow(rulesButton(a, r), play))
	}))
	a.Announce(paint.Plain(text))
}

func isNewTo(a *app.App, rules duel.Rules) bool {
	p := progress.Load(a.Store)
	return !p.Learned(progress.ArenaLesson) && (!p.Learned(progress.FirstLesson) || rules.HasCallOuts())
}

func rulesButton(a *app.App, r record.Record) ui.Control {
	return ui.Control{ID: "rules", Label: duelview.RuleSet(r.Rules.Set).Name + " rules", Press: func() { duelview.OpenRules(a.Shell, r) }}
}
