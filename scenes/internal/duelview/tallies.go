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
	f.Explain("tallies", head, "HP left, HP taken from rivals, HP lost, and rivals defeated.")
	scored := board.Rules.Set != duel.Masks // where nothing depends on who wins a duel
	heading := ""
	if scored {
		heading = muted("Duels")
	}
	layoutTally(f, head, "", muted("HP"), muted("Dealt"), muted("Took"), heading, muted("Felled"))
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
		score, scoreWords := "", ""
		if scored {
			score = Brief(c.Wins) + "–" + Brief(c.Losses)
			scoreWords = fmt.Sprintf(", won %s, lost %d", Plural(c.Wins, "duel"), c.Losses)
		}
		words := fmt.Sprintf("%s %s: %s, dealt %d, took %d%s, defeated %d", tribe.Name, c.Name, fate, c.Dealt, c.Taken, scoreWords, c.Defeats)
		name, hint := paint.Tint(tribe.Ink, string(c.Name)), words+"."
		if card := FighterCard(board, c.ID); card.HasPower() {
			name = PowerIcon(c.Power.Kind) + "\u00a0" + name
			hint += "\n" + card.PowerWords()
		}
		f.Add(ui.Control{ID: "tally-" + strconv.Itoa(int(c.ID)), Look: ui.Bare, Box: box, Name: words, Hint: hint})
		f.Fill(f.Snap(box.Inset(-4, 0.5)), tribe.Palette.Trim.Fade(0.14))
		layoutTally(f, box, name, hp, Brief(c.Dealt), Brief(c.Taken), score, strconv.Itoa(c.Defeats))
	}
}

func layoutTally(f *ui.Frame, row geom.Rect, name string, cells ...string) {
	f.Label(row.CutLeft(row.W*0.2, 0), name, f.Bold(ui.CaptionText))
	shares := [...]float64{0.17, 0.19, 0.19, 0.26, 0.19}
	if cells[3] == "" { // no duels are scored
		shares = [...]float64{0.25, 0.25, 0.25, 0, 0.25}
	}
	width := row.W
	for i, share := range shares {
		f.Label(row.CutLeft(width*share, 0), cells[i], f.Regular(ui.CaptionText).Right())
	}
}
