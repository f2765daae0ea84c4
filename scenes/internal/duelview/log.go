package duelview

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A logSheet tells a match in words, a page at a time, as far as it has been shown.
type logSheet struct {
	sh     *shell.Shell
	board  *play.Board
	rounds [][]duel.Event
	// round is an index into rounds. A page below zero counts from the round's last.
	round, page int
	// height is that of the tallest page so far.
	height float64
}

// LogButton returns the button that opens a game's log, as far as a board has shown it.
func LogButton(sh *shell.Shell, game *play.Game, board *play.Board) ui.Control {
	return ui.Control{ID: "log", Label: "Log", Shortcut: "g", Press: func() { openLog(sh, game.Record, board) }}
}

// LogMenuItem is [LogButton] for the pause menu.
func LogMenuItem(sh *shell.Shell, game *play.Game, board *play.Board) ui.Control {
	return ui.Control{ID: "menu-log", Label: "Log", Press: LogButton(sh, game, board).Press}
}

func openLog(sh *shell.Shell, r record.Record, board *play.Board) {
	l := &logSheet{sh: sh, board: board}
	for _, event := range play.Events(r)[:board.Shown] {
		if _, ok := event.(duel.RoundBegan); ok {
			l.rounds = append(l.rounds, nil)
			continue
		}
		l.rounds[len(l.rounds)-1] = append(l.rounds[len(l.rounds)-1], event)
	}
	l.round = len(l.rounds) - 1
	sh.Open(ui.Still(l.layout))
}

func (l *logSheet) lines(f *ui.Frame, round []duel.Event) (lines []ui.Block) {
	for i, event := range round {
		words := Narrate(l.board, round[:i+1])
		if _, ended := event.(duel.DuelEnded); ended {
			band := func(box geom.Rect) { f.Slab(box, f.Theme.Well) }
			lines = append(lines, ui.Framed(ui.Gap, band, f.TextBlock(words, f.Bold(ui.ItemText))))
		} else {
			lines = append(lines, f.TextBlock(words, f.Regular(ui.ItemText)))
		}
	}
	return lines
}

func (l *logSheet) layout(f *ui.Frame) {
	if len(l.rounds) == 0 {
		l.sh.SheetOf(f, "Log", shell.NarrowSheet, f.TextBlock("Nothing has happened yet.", f.Muted(ui.MessageText)))
		return
	}
	room := shell.SheetRoom(f, shell.WideSheet)
	room.Y -= ui.Touch + ui.WideGap
	pages := ui.Pages(room, ui.Gap, l.lines(f, l.rounds[l.round]))
	page := min((l.page+len(pages))%len(pages), len(pages)-1)
	label := fmt.Sprintf("Round %d", l.round+1)
	if len(pages) > 1 {
		label = fmt.Sprintf("Round %d, %d of %d", l.round+1, page+1, len(pages))
	}
	// Three pages stand for the one before, this one and the next, whichever round they are in.
	pager := ui.Fixed(ui.Touch, func(box geom.Rect) {
		f.Pager("log", "page", box, label, 1, 3, func(to int) { l.turn(page+to-1, len(pages)) })
	})
	// The sheet is as tall as the first round, which has the most duels, and never shrinks. So the pager stays under the finger.
	if l.height == 0 {
		l.height = ui.Stack(ui.Gap, l.lines(f, l.rounds[0])...).Height(room.X)
	}
	lines := ui.Stack(ui.Gap, pages[page]...)
	l.height = min(max(l.height, lines.Height(room.X)), room.Y)
	l.sh.SheetOf(f, "Log", shell.WideSheet, ui.Fixed(l.height, lines.Layout), pager)
}

// turn goes to one of the round's pages or, past either end, to the next round or the one before.
func (l *logSheet) turn(to, pages int) {
	l.page = to
	switch to {
	case -1:
		l.round = (l.round + len(l.rounds) - 1) % len(l.rounds)
	case pages:
		l.round = (l.round + 1) % len(l.rounds)
		l.page = 0
	}
}
