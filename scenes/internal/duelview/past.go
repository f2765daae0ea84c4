package duelview

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// PastOrders returns the rival's latest orders as rows of masks, each after its round.
func PastOrders(f *ui.Frame, board *play.Board, rival duel.Side) (rows []ui.Block) {
	const height = 34
	for _, round := range board.Past {
		order := round.Orders[rival]
		rows = append(rows, ui.Fixed(height, func(row geom.Rect) {
			f.Describe("past-"+strconv.Itoa(round.Round), row, fmt.Sprintf("Round %d: %s", round.Round, OrderWords(board, order)))
			f.Label(row.CutLeft(row.W/3, 0), fmt.Sprintf("Round %d", round.Round), f.Muted(ui.ItemText))
			for place, id := range order {
				DrawMask(f, row.Column(place, duel.TeamSize, 0).Inset(0, -ui.TightGap), FighterCard(board, id).Figure())
			}
		}))
	}
	return rows
}
