package duelview

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// LayoutTallies lays out a table of what each fighter did.
func LayoutTallies(f *ui.Frame, room geom.Rect, board *play.Board) {
	const rows = 1 + 2*duel.TeamSize
	muted := func(text string) string { return paint.Tint(f.Theme.Muted, text) }
	head := room.Row(0, rows, 0)
	f.Explain("tallies", head, "HP left, damage dealt, damage taken, duels won and lost, and rivals defeated.")
	layoutTally(f, head, "", muted("HP"), muted("Dealt"), muted("Took"), muted("Duels"), muted("Felled"))
	present := slices.DeleteFunc(slices.Clone(board.Cards[:]), func(c play.Card) bool { return c.Absent })
	for i, c := range present {
		box := room.Row(1+i, rows, 0)
		tribe := stage.TribeOf(c.ID.Side())
		hp := strconv.Itoa(c.HP)
		fate := hp + " HP left"
		if c.Defeated() {
			hp = muted(paint.Inline("falls"))
			fate = "fell in round " + strconv.Itoa(c.FellIn)
		}
		words := fmt.Sprintf("%s %s: %s, dealt %d, took %d, won %s, lost %d, defeated %d",
			tribe.Name, c.Name, fate, c.Dealt, c.Taken, Plural(c.Wins, "duel"), c.Losses, c.Defeats)
		name, hint := paint.Tint(tribe.Ink, string(c.Name)), words+"."
		if card := FighterCard(board, c.ID); card.HasPower() {
			name = PowerIcon(c.Power.Kind) + "\u00a0" + name
			hint += "\n" + card.PowerWords()
		}
		f.Add(ui.Control{ID: "tally-" + strconv.Itoa(int(c.ID)), Look: ui.Bare, Box: box, Name: words, Hint: hint})
		f.Fill(f.Snap(box.Inset(-4, 0.5)), tribe.Palette.Trim.Fade(0.14))
		layoutTally(f, box, name, hp, Brief(c.Dealt), Brief(c.Taken), Brief(c.Wins)+"–"+Brief(c.Losses), strconv.Itoa(c.Defeats))
	}
}

func layoutTally(f *ui.Frame, row geom.Rect, name string, cells ...string) {
	f.Label(row.CutLeft(row.W*0.2, 0), name, f.Bold(ui.CaptionText))
	width := row.W
	for i, share := range [...]float64{0.17, 0.19, 0.19, 0.26, 0.19} {
		f.Label(row.CutLeft(width*share, 0), cells[i], f.Regular(ui.CaptionText).Right())
	}
}
