package duelview

import (
	"strconv"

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

// LogButton returns the button that opens a game's log, as far as a board has shown it.
func LogButton(sh *shell.Shell, game *play.Game, board *play.Board) ui.Control {
	return ui.Control{ID: "log", Icon: "log", Name: "Log", Shortcut: "l", Press: func() { openLog(sh, game.Record, board) }}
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

// pages breaks the round into as many lines as fit the room, again and again.
func (l *logSheet) pages(f *ui.Frame, room geom.Rect) [][]logLine {
	pages := [][]logLine{nil}
	used := 0.0
	round := l.rounds[l.round]
	for i, event := range round {
		line := logLine{words: narrate(l.board, round[:i+1]), style: f.Regular(ui.ItemText)}
		if line.words == "" {
			continue
		}
		_, line.duel = event.(duel.DuelEnded)
		if line.duel {
			line.style = f.Bold(ui.ItemText)
			line.height = line.style.Size // of padding
		}
		line.height += f.TextHeight(line.words, line.style, room.W-2*logMargin)
		if used+line.height > room.H {
			pages = append(pages, nil)
			used = 0
		}
		used += line.height + logGap
		pages[len(pages)-1] = append(pages[len(pages)-1], line)
	}
	return pages
}

func (l *logSheet) layout(f *ui.Frame) {
	const width, emptyWidth, emptyHeight = 560, 340, 60
	if len(l.rounds) == 0 {
		room := l.sh.Sheet(f, "Log", emptyWidth, emptyHeight)
		f.Text(room, "Nothing has happened yet.", ui.Regular(17).Center().In(f.Theme.Muted))
		return
	}
	// A round of Basic has only its duels to tell.
	height := 260.0
	if l.board.Rules.Set != duel.Basic {
		height = 500
	}
	room := l.sh.Sheet(f, "Log", width, height)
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
		l.page = page + to - 1
		switch l.page {
		case -1:
			l.round = (l.round + len(l.rounds) - 1) % len(l.rounds)
		case len(pages):
			l.round = (l.round + 1) % len(l.rounds)
			l.page = 0
		}
	})
}
