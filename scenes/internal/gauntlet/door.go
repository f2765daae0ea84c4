package gauntlet

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// Picture paints the Gauntlet's door: a boss's great mask, over the first land.
func Picture(f *ui.Frame, box geom.Rect) {
	const idol stage.Idol = "old-tusk"
	regionOf(0).Land.Troop(f.Canvas, box, gauntlet.RivalSide, nil, 0)
	idol.Draw(f.Canvas, box.Inset(box.W/8, box.H/8), paint.Clear)
}

// OpenDaily takes up today's run, or begins it.
func OpenDaily(a *app.App) { begin(a, gauntlet.Daily(puzzle.DateOf(a.Now())), 0) }

// DailyStatus says in a word or two how today's run stands. It is empty before the first try. It reads the store.
func DailyStatus(a *app.App) string {
	today := puzzle.DateOf(a.Now())
	if save := openRun(a, gauntlet.Daily(today)); save != nil && !save.Value.Run.Over() {
		return fmt.Sprintf("Fight %d", save.Value.Run.Cleared()+1)
	}
	if best, ok := progress.Load(a.Store).DailyRun(today); ok {
		return fmt.Sprintf("Best %d", best.Score)
	}
	return ""
}
