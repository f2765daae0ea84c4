package duelview

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// LayoutPastOrders lists the rival's latest orders or, before there are any, says how to give one.
func LayoutPastOrders(f *ui.Frame, box geom.Rect, board *play.Board, rival duel.Side, rivalName string) {
	const leastWideHeight, aroundWideLines, linesForHeading = 250, 52, 3
	lineHeight := ui.Pick(f, 40.0, 18, 18)
	headingHeight := ui.Pick(f, 26.0, 18, 18)
	if f.Form == ui.Wide {
		box.H = min(box.H, max(leastWideHeight, aroundWideLines+lineHeight*float64(len(board.Past))))
	}
	f.Plate(box)
	if len(board.Past) == 0 {
		layoutOrderAdvice(f, box, rivalName)
		return
	}
	f.Add(pastOrders(box))
	room := InsideNote(f, box)
	if room.H >= linesForHeading*lineHeight {
		f.Label(room.CutTop(headingHeight, 0), rivalName+"'s orders", f.Bold(ui.NoteText).Top())
	}
	for _, round := range board.Past[:min(len(board.Past), int(room.H/lineHeight))] {
		layoutPastOrder(f, room.CutTop(lineHeight, 0), board, round.Round, round.Orders[rival])
	}
}

func layoutOrderAdvice(f *ui.Frame, box geom.Rect, rivalName string) {
	advice := "Drag a row, or tap two to swap them. Your first meets their secret first, and so on."
	style := f.Muted(ui.NoteText)
	if f.Form == ui.Wide {
		advice = "You face " + rivalName + ". Drag a row to move it, or click two to swap them.\n\n" +
			"First meets first, second meets second, and so on. The rival's order is secret, but its past ones will be listed here."
		style = style.Top()
	}
	f.Add(ui.Control{ID: "past", Look: ui.Bare, Box: box, Name: advice})
	f.Label(InsideNote(f, box), advice, style)
}

func layoutPastOrder(f *ui.Frame, row geom.Rect, board *play.Board, round int, order []duel.FighterID) {
	const maskHeight = 24
	labelWidth := ui.Pick(f, 36.0, 24, 78)
	describePastOrder(f, row, board, round, order)
	f.Label(row.CutLeft(labelWidth, 2), ui.Pick(f, "", "", "Round ")+Brief(round), f.Muted(ui.NoteText))
	for i, id := range order {
		cell := row.Column(i, duel.TeamSize, 0)
		card := FighterCard(board, id)
		if f.Form == ui.Wide {
			card.DrawMask(f, cell.CutTop(maskHeight, 0))
		}
		f.Label(cell, string(card.Name), ui.Regular(ui.MinTextSize).Center().In(card.Tribe.Ink))
	}
}

// LayoutPastMasks shows the rival's latest orders as rows of masks, as many as fit. A screen reader gets all that the board has.
func LayoutPastMasks(f *ui.Frame, box geom.Rect, board *play.Board, rival duel.Side) {
	f.Add(pastOrders(box))
	rows := max(1, int(box.H/(box.W/duel.TeamSize)+0.5))
	for i, round := range board.Past {
		row := box.Row(min(i, rows-1), rows, 0)
		describePastOrder(f, row, board, round.Round, round.Orders[rival])
		if i >= rows {
			continue
		}
		for place, id := range round.Orders[rival] {
			FighterCard(board, id).DrawMask(f, row.Column(place, duel.TeamSize, 0).Inset(-1, -1))
		}
	}
}

func pastOrders(box geom.Rect) ui.Control {
	return ui.Control{ID: "past", Look: ui.Bare, Box: box, Name: "The rival's past orders", Hint: "The rival's past orders, the latest first. Look for a habit."}
}

func describePastOrder(f *ui.Frame, row geom.Rect, board *play.Board, round int, order []duel.FighterID) {
	f.Describe("past-"+strconv.Itoa(round), row, fmt.Sprintf("Round %d: %s", round, OrderWords(board, order)))
}
