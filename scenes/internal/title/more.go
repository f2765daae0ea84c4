package title

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/campus"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/semester"
	"tournament-duel/scenes/internal/shell"
)

// A smallerGame is one of those that ship inside this one.
type smallerGame struct {
	id, name, blurb string
	cover           func(f *ui.Frame, box geom.Rect)
	open            func(sh *shell.Shell)
}

func smallerGames() []smallerGame {
	return []smallerGame{
		{"semester", "Semester", "Thirteen weeks to balance work and fun, if the Taminator lets you.", semester.Cover, semester.Open},
		{"campus", "Campus", "Find the diploma, dodge the trolls and catch the professor on stage.", campus.Cover, campus.Open},
	}
}

// ShowMoreGames offers the smaller games.
func ShowMoreGames(a *app.App) {
	const mostWidth = 900
	games := smallerGames()
	a.Show(ui.Still(func(f *ui.Frame) {
		mostHeight := ui.Pick(f, 420.0, 420, 640)
		duelview.Backdrop(f, 0.3)
		room := a.Header(f, shell.Header{Title: "More games", Back: a.Home}).Limit(mostWidth, mostHeight)
		for i, game := range games {
			box := room.Column(i, len(games), 16)
			if f.Form == ui.Tall {
				box = room.Row(i, len(games), 12)
			}
			f.Add(ui.Control{
				ID: game.id, Look: ui.Card, Box: box, Name: game.name + ". " + game.blurb, Default: i == 0,
				Press: func() { game.open(a.Shell) },
			})
			game.draw(f, box.Inset(10, 10))
		}
	}))
}

func (g smallerGame) draw(f *ui.Frame, room geom.Rect) {
	blurbHeight := ui.Pick(f, 46.0, 38, 38)
	nameHeight := ui.Pick(f, 40.0, 28, 28)
	f.Label(room.CutBottom(blurbHeight, 2), g.blurb, f.Muted(ui.ItemText).Top())
	f.Label(room.CutBottom(nameHeight, ui.Gap), g.name, f.Carved(ui.CoverText).In(f.Theme.Accent))
	theme := f.Theme // a cover may put on its own game's
	g.cover(f, room)
	f.Theme = theme
}
