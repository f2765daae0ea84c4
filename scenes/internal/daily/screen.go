package daily

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A puzzleScreen offers today's puzzle, and practice.
type puzzleScreen struct {
	app      *app.App
	progress *progress.Progress
	// begun is the day of a try that was under way when the screen came up, if one was.
	begun puzzle.Date
}

func showPuzzles(a *app.App) {
	p := puzzleScreen{app: a, progress: progress.Load(a.Store)}
	if today := puzzle.DateOf(a.Now()); pendingTry(a, today) != nil {
		p.begun = today
	}
	a.Show(ui.Still(p.layout))
	a.Safeguard()
}

func (p puzzleScreen) layout(f *ui.Frame) {
	const about = "Win an Arena position within a few rounds, against a perfect defense. Only one first choice works. Everyone gets the same one."
	today := puzzle.DateOf(p.app.Now()) // the screen may be left open overnight
	difficulties := puzzle.Difficulties()
	var (
		panelSize  = ui.Pick(f, geom.Pt(620, 420), geom.Pt(620, 300), geom.Pt(420, 490))
		textSize   = f.Size(ui.StoryText)
		rowHeight  = ui.Pick(f, 52.0, 44, 48)
		weekHeight = ui.Pick(f, 78.0, 54, 66)
		belowDaily = ui.Pick(f, 16.0, 2, 12)
		aboveDaily = ui.Pick(f, 12.0, 4, 10)
		columns    = ui.Pick(f, 4, 4, 2)
		rows       = len(difficulties) / columns
	)
	duelview.Backdrop(f, 0.55)
	room := p.app.Header(f, shell.Header{Title: "Daily puzzle", Back: p.app.Home})
	room = f.Panel(room.Limit(panelSize.X, panelSize.Y), f.Theme.Accent)
	practice := room.CutBottom(ui.Stacked(rows, rowHeight, ui.TightGap), 2)
	practiceLabel := room.CutBottom(textSize*1.4, belowDaily)
	daily := room.CutBottom(rowHeight+2, aboveDaily)
	p.layoutWeek(f, room.CutBottom(weekHeight, 8), today)

	stage.ChiefNiche(f.Canvas, room.CutLeft(min(room.H*0.9, room.W*0.26), 12), f.Ambient())
	heading := fmt.Sprintf("%v: %v. Streak: %s", today.Weekday(), today.Difficulty(), duelview.Plural(p.progress.Streak(today), "day"))
	f.Text(room.CutTop(textSize*1.6, 0), heading, ui.Bold(textSize+1).In(f.Theme.Accent))
	f.Text(room, about, f.Regular(ui.StoryText).Top())
	f.Buttons(daily, p.dailyButtons(today)...)
	f.Text(practiceLabel, "Or practice as much as you like:", f.Muted(ui.StoryText))
	for i, difficulty := range difficulties {
		f.Add(ui.Control{
			ID: "practice-" + difficulty.Key(), Box: practice.Cell(i, columns, rows, ui.TightGap), Label: difficulty.String(),
			Press: func() { practicePuzzle(p.app, difficulty) },
		})
	}
}

func (p puzzleScreen) dailyButtons(today puzzle.Date) []ui.Control {
	daily := ui.Control{ID: "daily", Look: ui.Primary, Label: "Play", Default: true, Press: func() { dailyPuzzle(p.app, today) }}
	if p.begun == today {
		daily.Label = "Continue"
	}
	buttons := []ui.Control{daily}
	if p.progress.Solved(today) {
		buttons = append(buttons, shareDailyButton(p.app, today))
	}
	return buttons
}

// layoutWeek shows the last seven days, and which were solved.
func (p puzzleScreen) layoutWeek(f *ui.Frame, room geom.Rect, today puzzle.Date) {
	const days = 7
	for i := range days {
		date := today - puzzle.Date(days-1-i)
		box := room.Column(i, days, ui.TightGap)
		state := ": not solved"
		if p.progress.Solved(date) {
			state = ": solved"
		}
		f.Describe("day-"+date.String(), box, date.Weekday().String()+state)
		f.Slab(box, f.Theme.Well)
		if date == today {
			f.Border(box, 1.5, f.Theme.Accent)
		}
		box = box.Inset(2, 4)
		f.Label(box.CutTop(box.H*0.4, 0), date.Weekday().String()[:3], f.Bold(ui.CaptionText).Center().In(f.Theme.Muted))
		f.Label(box, duelview.StarIcons(f, p.progress.Solved(date)), f.Bold(ui.StarText).Center())
	}
}

func shareDailyButton(a *app.App, date puzzle.Date) ui.Control {
	button := a.SendButton("share-daily", func() string {
		p := progress.Load(a.Store)
		return puzzle.Share(date, p.Tries(date), p.Streak(date)) + " " + puzzleLink(a, date)
	})
	button.Label += " result"
	button.Hint = "A line for friends, with a link to this puzzle. It gives nothing away."
	return button
}

// pendingTry returns the try at a day's puzzle that is under way, or nil.
func pendingTry(a *app.App, date puzzle.Date) *library.SavedMatch {
	if progress.Load(a.Store).Tries(date) == 0 { // which spares a search of the saves
		return nil
	}
	return store.First(library.OpenMatches(a.Store, dailyKey(date)))
}

// dailyPuzzle goes back to the try that is under way, or else begins one.
func dailyPuzzle(a *app.App, date puzzle.Date) {
	if save := pendingTry(a, date); save != nil {
		a.Resume(save)
	} else {
		a.Open(&puzzleSetter{a, puzzle.Daily(date), &date})
	}
}

func practicePuzzle(a *app.App, difficulty puzzle.Difficulty) {
	a.Open(&puzzleSetter{app: a, generator: puzzle.Practice(a.Rand.Uint64(), difficulty)})
}

// A puzzleSetter is the sheet that shows while a puzzle is being found.
type puzzleSetter struct {
	app       *app.App
	generator *puzzle.Generator
	// date is nil in practice.
	date *puzzle.Date
}

func (s *puzzleSetter) Update(dt float64) {
	done := s.app.InSlices(dt, s.generator.Step)
	if done {
		pose(s.generator.Puzzle(), s.date).try(s.app)
	}
}

func (s *puzzleSetter) Layout(f *ui.Frame) {
	const width, height, portraitWidth = 360, 110, 96
	room := s.app.Sheet(f, "One moment", width, height)
	stage.ChiefNiche(f.Canvas, room.CutLeft(portraitWidth, 12), f.Ambient())
	f.Text(room, "The chief is setting the puzzle…", ui.Regular(17))
	f.Animate()
}
