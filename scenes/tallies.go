package scenes

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// layoutTallies lays out a table of what each fighter did.
func layoutTallies(f *ui.Frame, room geom.Rect, board *play.Board) {
	style := ui.Regular(ui.Pick(f, 16.0, 14, 14))
	row := func(box geom.Rect, name string, cells ...string) {
		f.Label(box.CutLeft(box.W*0.2, 0), name, ui.Bold(style.Size))
		for i, width := range [...]float64{0.17, 0.19, 0.19, 0.26, 0.19} {
			cell := box
			cell.W *= width
			f.Label(cell, cells[i], style.Right())
			box.X += cell.W
		}
	}
	head := room.Row(0, 9, 0)
	f.Explain("tallies", head, "HP left, damage dealt, damage taken, duels won and lost, and rivals defeated.")
	muted := func(text string) string { return paint.Tint(f.Theme.Muted, text) }
	row(head, "", muted("HP"), muted("Dealt"), muted("Took"), muted("Duels"), muted("Felled"))
	for i, c := range board.Cards {
		box, tribe, hp := room.Row(1+i, 9, 0), stage.TribeOf(c.ID.Side()), strconv.Itoa(c.HP)
		fate := hp + " HP left"
		if c.Defeated() {
			hp, fate = muted(paint.Inline("falls")), "fell in round "+strconv.Itoa(c.FellIn)
		}
		words := fmt.Sprintf("%s %s: %s, dealt %d, took %d, won %s, lost %d, defeated %d",
			tribe.Name, c.Name, fate, c.Dealt, c.Taken, plural(c.Wins, "duel"), c.Losses, c.Defeats)
		f.Add(ui.Control{ID: "tally-" + strconv.Itoa(int(c.ID)), Look: ui.Bare, Box: box, Name: words, Hint: words + "."})
		f.Fill(f.Snap(box.Inset(-4, 0.5)), tribe.Palette.Trim.Fade(0.14))
		row(box, paint.Tint(tribe.Ink, string(c.Name)), hp, brief(c.Dealt), brief(c.Taken), brief(c.Wins)+"–"+brief(c.Losses), strconv.Itoa(c.Defeats))
	}
}
