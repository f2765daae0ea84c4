package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A logSheet tells a match in words, a page at a time, as far as it has been shown.
type logSheet struct {
	*shell.Shell
	board  *play.Board
	rounds [][]duel.Event
	// round is an index into rounds. A page below zero counts from the round's last.
	round, page int
}

func openLog(sh *shell.Shell, r record.Record, board *play.Board) {
	l := &logSheet{Shell: sh, board: board}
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

func (l *logSheet) layout(f *ui.Frame) {
	room := l.Sheet(f, "Log", 600, 560)
	if len(l.rounds) == 0 {
		f.Text(room, "Nothing has happened yet.", ui.Regular(17).Center().In(f.Theme.Muted))
		return
	}
	pager, style := room.CutBottom(ui.Touch, ui.Gap), ui.Regular(ui.Pick(f, 17.0, 15, 15))
	const spacing = 8
	pages, used := [][]string{nil}, 0.0
	for _, event := range l.rounds[l.round] {
		line := narrate(l.board, event)
		if line == "" {
			continue
		}
		height := f.TextHeight(line, style, room.W) + spacing
		if used += height; used > room.H+spacing {
			pages, used = append(pages, nil), height
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	page := min((l.page+len(pages))%len(pages), len(pages)-1)
	for _, line := range pages[page] {
		f.Text(room.CutTop(f.TextHeight(line, style, room.W), spacing), line, style)
	}

	label := "Round " + strconv.Itoa(l.round+1)
	if len(pages) > 1 {
		label += ", " + strconv.Itoa(page+1) + " of " + strconv.Itoa(len(pages))
	}
	// Three pages stand for the one before, this one and the next, whichever round they are in.
	f.Pager("log", "page", pager, label, 1, 3, func(to int) {
		switch l.page = page + to - 1; l.page {
		case -1:
			l.round = (l.round + len(l.rounds) - 1) % len(l.rounds)
		case len(pages):
			l.round, l.page = (l.round+1)%len(l.rounds), 0
		}
	})
}
