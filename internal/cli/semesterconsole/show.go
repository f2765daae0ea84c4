package semesterconsole

import (
	"strings"

	"tournament-duel/internal/extras/semester"
)

func (c *Console) showTurn(game *semester.Game) {
	c.say("Week %d of %d   Fun points: %d   Grade points: %d", game.Week, semester.Weeks, game.Score.Fun, game.Score.Grade)
	rule := strings.Repeat(" -", semester.Size)
	c.say("%s", rule)
	var row []byte
	for _, cell := range semester.Cells() {
		symbol := game.Symbol(cell)
		if game.Taminator.Occupies(cell) {
			symbol = 'T'
		}
		if row = append(row, '|', symbol); cell.Column == semester.Size-1 {
			c.say("%s|\n%s", row, rule)
			row = row[:0]
		}
	}
	c.say("7 8 9\n4 5 6\n1 2 3\nType a number to move that way: 8 is north, and 5 stays.")
}

func (c *Console) showEvents(events []semester.Event, debug bool) {
	for _, e := range events {
		if debug {
			c.say("%s", e.Trace())
		}
		if news := e.News(); news != "" {
			c.say("%s", news)
		}
	}
}

func (c *Console) showResult(score semester.Score, par semester.Par) {
	c.say("The semester is over.\n%s%s", score.Stats(), par.Verdict(score))
}
