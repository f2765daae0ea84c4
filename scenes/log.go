package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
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

// A logLine is an event in words, and the room that it takes.
type logLine struct {
	words  string
	style  ui.Style
	height float64
	// duel sets it on a band, so that what led to it and what came of it gather round.
	duel bool
}

// The space on each side of a line, and between two.
const logMargin, logGap = 8, 6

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

// pages breaks the round into as many lines as fit the room, again and again.
func (l *logSheet) pages(f *ui.Frame, room geom.Rect) [][]logLine {
	pages, used, size := [][]logLine{nil}, 0.0, ui.Pick(f, 17.0, 15, 15)
	for _, event := range l.rounds[l.round] {
		line := logLine{words: narrate(l.board, event), style: ui.Regular(size)}
		if line.words == "" {
			continue
		}
		if _, line.duel = event.(duel.DuelEnded); line.duel {
			line.style, line.height = ui.Bold(size), size
		}
		line.height += f.TextHeight(line.words, line.style, room.W-2*logMargin)
		if used += line.height + logGap; used > room.H+logGap {
			pages, used = append(pages, nil), line.height+logGap
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	return pages
}

func (l *logSheet) layout(f *ui.Frame) {
	if len(l.rounds) == 0 {
		f.Text(l.Sheet(f, "Log", 340, 60), "Nothing has happened yet.", ui.Regular(17).Center().In(f.Theme.Muted))
		return
	}
	// A round of Basic has only its duels to tell.
	height := 260.0
	if l.board.Rules.HasUpgrades() {
		height = 500
	}
	room := l.Sheet(f, "Log", 560, height)
	pager := room.CutBottom(ui.Touch, ui.Gap)
	pages := l.pages(f, room)
	page := min((l.page+len(pages))%len(pages), len(pages)-1)
	for _, line := range pages[page] {
		row := room.CutTop(line.height, logGap)
		if line.duel {
			f.Slab(row, f.Theme.Well)
		}
		f.Text(row.Inset(logMargin, 0), line.words, line.style)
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
