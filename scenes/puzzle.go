package scenes

import (
	"fmt"
	"strings"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/puzzle"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// triesKey names, among the player's bests, the tries that a day's puzzle has taken.
func triesKey(date puzzle.Date) string { return date.Key() + "-tries" }

// showPuzzles offers today's puzzle, and practice.
func showPuzzles(sh *shell.Shell) {
	bests := sh.Store.Bests()
	sh.Show(ui.Still(func(f *ui.Frame) {
		today := puzzle.DateOf(sh.Now()) // the screen may be left open overnight
		daily := []ui.Control{{ID: "daily", Look: ui.Primary, Label: "Play", Default: true, Press: func() {
			setPuzzle(sh, puzzle.Daily(today), &today)
		}}}
		if bests[today.Key()] > 0 {
			daily = append(daily, shareDailyButton(sh, today))
		}
		backdrop(f, 0.55)
		room := sh.Header(f, shell.Header{Title: "Daily puzzle", Back: sh.Home})
		room = f.Panel(room.Limit(ui.Pick(f, 620.0, 620, 420), ui.Pick(f, 420.0, 300, 490)), f.Theme.Accent)
		size, row := ui.Pick(f, 18.0, 15, 16), ui.Pick(f, 52.0, 44, 48)

		columns := ui.Pick(f, 4, 4, 2)
		practice := room.CutBottom(float64(4/columns)*(row+4)-4, 2)
		label := room.CutBottom(size*1.4, ui.Pick(f, 16.0, 2, 12))
		start := room.CutBottom(row+2, ui.Pick(f, 12.0, 4, 10))
		layoutWeek(f, room.CutBottom(ui.Pick(f, 78.0, 54, 66), 4), today, bests)
		room.CutBottom(4, 0)
		stage.ChiefNiche(f.Canvas, room.CutLeft(min(room.H*0.9, room.W*0.26), 12), f.Ambient())
		f.Text(room.CutTop(size*1.6, 0), fmt.Sprintf("%v: %v. Streak: %s", today.Weekday(), today.Difficulty(), plural(puzzle.Streak(bests, today), "day")),
			ui.Bold(size+1).In(f.Theme.Accent))
		f.Text(room, "Win an Arena position within a few rounds, against a perfect defense. Only one first choice works. Everyone gets the same one.", ui.Regular(size).Top())
		f.Buttons(start, daily...)
		f.Text(label, "Or practice as much as you like:", ui.Regular(size).In(f.Theme.Muted))
		for i, difficulty := range puzzle.Difficulties() {
			f.Add(ui.Control{
				ID: "practice-" + difficulty.String(), Box: practice.Cell(i, columns, 4/columns, 4), Label: difficulty.String(),
				Press: func() { practicePuzzle(sh, difficulty) },
			})
		}
	}))
	sh.Safeguard()
}

// layoutWeek shows the last seven days, and which were solved.
func layoutWeek(f *ui.Frame, room geom.Rect, today puzzle.Date, bests store.Bests) {
	const days = 7
	for i := range days {
		date, box := today-puzzle.Date(days-1-i), room.Column(i, days, 4)
		solved, state := bests[date.Key()] > 0, ": not solved"
		if solved {
			state = ": solved"
		}
		f.Describe("day-"+date.String(), box, date.Weekday().String()+state)
		if f.Slab(box, f.Theme.Well); date == today {
			f.Border(box, 1.5, f.Theme.Accent)
		}
		box = box.Inset(2, 4)
		f.Label(box.CutTop(box.H*0.4, 0), date.Weekday().String()[:3], ui.Bold(ui.Pick(f, 16.0, 14, 14)).Center().In(f.Theme.Muted))
		f.Label(box, starWords(f, solved), ui.Bold(ui.Pick(f, 30.0, 22, 24)).Center())
	}
}

func shareDailyButton(sh *shell.Shell, date puzzle.Date) ui.Control {
	button := sh.SendButton("share-daily", func() string {
		bests := sh.Store.Bests()
		return strings.TrimSpace(puzzle.Share(date, bests[triesKey(date)], puzzle.Streak(bests, date)) + " " + siteAddress(sh))
	})
	button.Label += " result"
	button.Hint = "A line to send to friends. It gives nothing away."
	return button
}

func practicePuzzle(sh *shell.Shell, difficulty puzzle.Difficulty) {
	setPuzzle(sh, puzzle.Practice(sh.Rand.Uint64(), difficulty), nil)
}

// A puzzleSetter is the sheet that shows while a puzzle is being found.
type puzzleSetter struct {
	*shell.Shell
	generator *puzzle.Generator
	date      *puzzle.Date
}

func setPuzzle(sh *shell.Shell, generator *puzzle.Generator, date *puzzle.Date) {
	sh.Open(&puzzleSetter{sh, generator, date})
}

func (s *puzzleSetter) Update(dt float64) {
	if inSlices(s.Shell, dt, func() bool { return s.generator.Step(slicePositions) }) {
		(&riddle{Shell: s.Shell, Puzzle: s.generator.Puzzle(), date: s.date}).try()
	}
}

func (s *puzzleSetter) Layout(f *ui.Frame) {
	room := s.Sheet(f, "One moment", 360, 110)
	stage.ChiefNiche(f.Canvas, room.CutLeft(96, 12), f.Ambient())
	f.Text(room, "The chief is setting the puzzle…", ui.Regular(17))
	f.Animate()
}
