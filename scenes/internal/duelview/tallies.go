package duelview

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Tallies returns the damage that each fighter dealt, as a column of bars for each team.
func Tallies(f *ui.Frame, board *play.Board) ui.Block {
	most := 1
	for _, card := range board.Cards {
		most = max(most, card.Dealt)
	}
	var rows [2][]ui.Block
	for _, card := range board.Cards {
		if !card.Absent {
			rows[card.ID.Side()] = append(rows[card.ID.Side()], tally(f, FighterCard(board, card.ID), most))
		}
	}
	return ui.Stack(ui.Gap,
		f.TextBlock("HP that each fighter took off its rivals", f.Muted(ui.CaptionText)),
		ui.Columns(ui.WideGap, ui.Stack(ui.TightGap, rows[duel.Team1]...), ui.Stack(ui.TightGap, rows[duel.Team2]...)))
}

func tally(f *ui.Frame, c Card, most int) ui.Block {
	const least, height, barHeight = 22, 36, 5
	name, fate := string(c.Name), fmt.Sprintf("It has %d HP left.", c.HP)
	if c.Defeated() {
		name, fate = name+"\u00a0"+paint.Tint(f.Theme.Muted, paint.Inline("falls")), fmt.Sprintf("It fell in round %d.", c.FellIn)
	}
	words := fmt.Sprintf("%s %s dealt %d, took %d and defeated %d. %s", c.Tribe.Name, c.Name, c.Dealt, c.Taken, c.Defeats, fate)
	return ui.Flexible(least, height, func(row geom.Rect) {
		f.Add(ui.Control{ID: "tally-" + strconv.Itoa(int(c.ID)), Look: ui.Bare, Box: row, Name: words, Hint: words})
		DrawMask(f, row.CutLeft(row.H, ui.TightGap), c.Figure())
		row = row.Limit(row.W, least+barHeight)
		f.Bar(row.CutBottom(barHeight, 0), float64(c.Dealt)/float64(most), c.Tribe.Palette.Main)
		style, dealt := f.Bold(ui.CaptionText), Brief(c.Dealt)
		f.Label(row.CutRight(f.TextWidth(dealt, style), ui.TightGap), dealt, style)
		f.Label(row, name, style.In(c.Tribe.Ink))
	})
}
