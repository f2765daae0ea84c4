package title

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/campus"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/semester"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/tile"
)

// showMoreGames offers the smaller games that ship inside this one.
func showMoreGames(a *app.App) {
	const mostWidth, mostHeight = 900, 560
	games := []door{
		{"semester", tile.Tile{
			Name: "Semester", Line: "Thirteen weeks to balance work and fun, if the Taminator lets you.", Picture: keepingTheme(semester.Cover),
		}, func(a *app.App) { semester.Open(a.Shell) }},
		{"campus", tile.Tile{
			Name: "Campus", Line: "Find the diploma, dodge the trolls and catch the professor on stage.", Picture: keepingTheme(campus.Cover),
		}, func(a *app.App) { campus.Open(a.Shell) }},
	}
	a.Show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.3)
		room := a.Header(f, shell.Header{Title: "More games", Back: a.Home}).Limit(mostWidth, mostHeight)
		for i, game := range games {
			game.Layout(f, ui.Control{ID: game.id, Box: tile.Place(f, room, i, len(games)), Default: i == 0, Press: func() { game.open(a) }})
		}
	}))
}

// keepingTheme undoes the theme that a game's cover puts on.
func keepingTheme(cover tile.Picture) tile.Picture {
	return func(f *ui.Frame, box geom.Rect) {
		theme := f.Theme
		cover(f, box)
		f.Theme = theme
	}
}
