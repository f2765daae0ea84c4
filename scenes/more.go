package scenes

import (
	"strings"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/campusscene"
	"tournament-duel/scenes/internal/semesterscene"
	"tournament-duel/scenes/internal/shell"
)

// A smallerGame is one of those that ship inside this one. Its control's ID is its name in lower case.
type smallerGame struct {
	name, blurb string
	cover       func(f *ui.Frame, box geom.Rect)
	open        func(sh *shell.Shell)
}

func smallerGames() []smallerGame {
	return []smallerGame{
		{"Semester", "Thirteen weeks to balance work and fun, if the Taminator lets you.", semesterscene.Cover, semesterscene.Open},
		{"Campus", "Find the diploma, dodge the trolls and catch the professor on stage.", campusscene.Cover, campusscene.Open},
	}
}

func showMoreGames(sh *shell.Shell) {
	sh.Show(ui.Still(func(f *ui.Frame) {
		backdrop(f, 0.3)
		room := sh.Header(f, shell.Header{Title: "More games", Back: sh.Home}).Limit(900, ui.Pick(f, 420.0, 420, 640))
		games := smallerGames()
		for i, game := range games {
			card := room.Column(i, len(games), 16)
			if f.Form == ui.Tall {
				card = room.Row(i, len(games), 12)
			}
			f.Add(ui.Control{
				ID: strings.ToLower(game.name), Look: ui.Card, Box: card, Name: game.name + ". " + game.blurb, Default: i == 0,
				Press: func() { game.open(sh) },
			})
			card = card.Inset(10, 10)
			f.Label(card.CutBottom(ui.Pick(f, 46.0, 38, 38), 2), game.blurb, ui.Regular(ui.Pick(f, 17.0, 15, 15)).In(f.Theme.Muted).Top())
			f.Label(card.CutBottom(ui.Pick(f, 40.0, 28, 28), 6), game.name, ui.Carved(ui.Pick(f, 28.0, 22, 22)).In(f.Theme.Accent))
			theme := f.Theme
			game.cover(f, card)
			f.Theme = theme
		}
	}))
}
