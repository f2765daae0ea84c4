// Package daily is the Daily door: today's puzzle and today's run, with the streak and the week's results.
package daily

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/gauntlet"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/tile"
)

func today(a *app.App) puzzle.Date { return puzzle.DateOf(a.Now()) }

// Status returns what the door says at any time: whether that day's puzzle is solved, and how long the streak is.
func Status(a *app.App) func() string {
	p := progress.Load(a.Store)
	return func() string {
		status := "New"
		if p.Solved(today(a)) {
			status = paint.Symbol("check", "Solved")
		}
		if streak := p.Streak(today(a)); streak > 0 {
			status += " " + paint.Tint(stage.AttackColor, paint.Symbol("Ember", "Streak")) + strconv.Itoa(streak)
		}
		return status
	}
}

// Picture paints the chief, who sets the puzzles.
func Picture(f *ui.Frame, box geom.Rect) { stage.ChiefNiche(f.Canvas, box, f.Ambient()) }

type screen struct {
	app      *app.App
	progress *progress.Progress
	// day is the one that the tiles are of. The screen may be left open overnight.
	day         puzzle.Date
	puzzle, run tile.Tile
}

// Show offers today's puzzle and today's run.
func Show(a *app.App) {
	s := &screen{app: a, progress: progress.Load(a.Store)}
	a.Show(ui.Still(s.layout))
	a.ProtectSaves()
}

func (s *screen) turnTo(day puzzle.Date) {
	s.day = day
	task := "Win in one round."
	if day.Rounds() > 1 {
		task = fmt.Sprintf("Win within %d rounds.", day.Rounds())
	}
	s.puzzle = tile.Tile{Name: "Puzzle", Line: fmt.Sprintf("%v: %v. %s", day.Weekday(), day.Difficulty(), task), Picture: Picture}
	if s.progress.Solved(day) {
		s.puzzle.Status = paint.Inline("check") + " Solved"
	} else if openTry(s.app, day) != nil {
		s.puzzle.Status = "Under way"
	}
	s.run = tile.Tile{Name: "Run", Line: "The Gauntlet, with the same luck for everyone.", Picture: gauntlet.Picture, Status: gauntlet.DailyStatus(s.app)}
}

func (s *screen) layout(f *ui.Frame) {
	const mostWidth, mostHeight = 760, 580
	if day := today(s.app); day != s.day {
		s.turnTo(day)
	}
	duelview.Backdrop(f, 0.55)
	room := s.app.Header(f, shell.Header{Title: "Daily", Back: s.app.Home}).Limit(mostWidth, mostHeight)
	style := f.Bold(ui.CaptionText).Center()
	weekHeight := 3*style.Size*paint.LineHeight + 2*ui.TightGap
	results := room.CutBottom(ui.Touch+ui.TightGap+weekHeight+f.PanelMargin().Y, ui.Gap)

	solved := s.progress.Solved(s.day)
	place := func(i int) geom.Rect {
		if f.Form == ui.Tall {
			return room.Row(i, 2, ui.Gap)
		}
		return room.Column(i, 2, ui.Gap)
	}
	s.puzzle.Layout(f, ui.Control{ID: "puzzle", Box: place(0), Default: !solved, Press: func() { openPuzzle(s.app, s.day, true) }})
	s.run.Layout(f, ui.Control{ID: "daily-run", Box: place(1), Default: solved, Press: func() { gauntlet.OpenDaily(s.app) }})

	results = f.Panel(results, f.Theme.Accent)
	top := results.CutTop(ui.Touch, ui.TightGap)
	if solved {
		const shareWidth = 130
		f.Buttons(top.CutRight(shareWidth, ui.Gap), shareButton(s.app, s.day))
	}
	f.Text(top, streakWords(s.progress.Streak(s.day)), f.Bold(ui.BodyText))
	const days = 7
	if results.W < days*ui.Touch { // the narrowest phones
		results = results.Inset((results.W-days*ui.Touch)/2, 0)
	}
	for i := range days {
		s.layoutDay(f, results.Column(i, days, 0), s.day-puzzle.Date(days-1-i), style)
	}
}

// layoutDay shows whether a day's puzzle was solved, and the score of its run. Pressing it plays that puzzle.
func (s *screen) layoutDay(f *ui.Frame, box geom.Rect, date puzzle.Date, style ui.Style) {
	name := date.Weekday().String() + ": the puzzle is not solved."
	if s.progress.Solved(date) {
		name = date.Weekday().String() + ": the puzzle is solved."
	}
	score := ""
	if run, ended := s.progress.DailyRun(date); ended {
		score = strconv.Itoa(run.Score)
		name += " The run scored " + score + "."
	}
	f.Slab(box.Inset(1, 0), f.Theme.Well)
	if date == s.day {
		f.Border(box.Inset(1, 0), 1.5, f.Theme.Accent)
	}
	f.Add(ui.Control{
		ID: "day-" + date.String(), Look: ui.Bare, Box: box, Name: name, Hint: name + " Press to play the puzzle.",
		Press: func() { openPuzzle(s.app, date, date == s.day) },
	})
	room := box.Inset(2, ui.TightGap)
	f.Label(room.Row(0, 3, 0), date.Weekday().String()[:3], style.In(f.Theme.Muted))
	f.Label(room.Row(1, 3, 0), duelview.StarIcons(f, s.progress.Solved(date)), style)
	f.Label(room.Row(2, 3, 0), score, style)
}
