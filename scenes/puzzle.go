package scenes

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/puzzle"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// triesKey names, among the player's bests, the tries that a day's puzzle has taken.
func triesKey(date puzzle.Date) string { return date.Key() + "-tries" }

// showPuzzles offers today's puzzle, and practice.
func showPuzzles(sh *shell.Shell) {
	today, bests := puzzle.DateOf(sh.Now()), sh.Store.Bests()
	daily := []ui.Control{{ID: "daily", Look: ui.Primary, Label: "Play", Default: true, Press: func() {
		setPuzzle(sh, puzzle.Daily(today), &today)
	}}}
	if bests[today.Key()] > 0 {
		daily = append(daily, shareDailyButton(sh, today))
	}
	sh.Show(ui.Still(func(f *ui.Frame) {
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
		f.Text(room, "Win an Arena position in time, against a perfect defense. Only one first choice works. Everyone gets the same one.", ui.Regular(size).Top())
		f.Buttons(start, daily...)
		f.Text(label, "Or practice as much as you like:", ui.Regular(size).In(f.Theme.Muted))
		for i, difficulty := range puzzle.Difficulties() {
			f.Add(ui.Control{
				ID: "practice-" + difficulty.String(), Box: practice.Cell(i, columns, 4/columns, 4), Label: difficulty.String(),
				Press: func() { practicePuzzle(sh, difficulty) },
			})
		}
	}))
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
	return ui.Control{ID: "share-daily", Label: "Copy result", Hint: "Copy a line to send to friends. It gives nothing away.", Press: func() {
		bests := sh.Store.Bests()
		sh.Copy(strings.TrimSpace(puzzle.Share(date, bests[triesKey(date)], puzzle.Streak(bests, date)) + " " + siteAddress(sh)))
	}}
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

// A riddle is a puzzle that the player is working on.
type riddle struct {
	*shell.Shell
	puzzle.Puzzle
	// date is nil in practice.
	date *puzzle.Date
}

// try starts the puzzle afresh, which counts as a try until the day is solved.
func (r *riddle) try() {
	if bests := r.Store.Bests(); r.date != nil && bests[r.date.Key()] == 0 {
		r.Store.Achieve(store.Bests{triesKey(*r.date): bests[triesKey(*r.date)] + 1})
	}
	r.play(r.Side.Rival())
}

// play puts the position on a table, with the solver leading the given sides.
func (r *riddle) play(solved ...duel.Side) {
	game := play.Game{Record: r.Record.Before(len(r.Record.Choices)), Quest: "puzzle"}
	for _, side := range solved {
		game.Record.Levels[side] = bot.Chief
	}
	session, err := play.Open(play.NewSave(store.New(store.Memory{}, r.Now), game)) // a puzzle is too short to be worth keeping
	if err != nil {
		panic(err)
	}
	session.Trial = &play.Trial{Think: func(m *duel.Match) play.Thinker { return r.Think(m) }, Failed: r.Failed}
	t := newTable(r.Shell, session)
	t.riddle = r
	t.proceed()
}

// goalWords says how long is left, in a given round.
func (r *riddle) goalWords(round int) string {
	return "Defeat all in " + plural(max(r.LastRound-round+1, 1), "round")
}

func (r *riddle) retryButton() ui.Control {
	return ui.Control{ID: "retry", Label: "Try again", Deliberate: true, Press: r.try}
}

// conclude shows how a try has ended.
func (r *riddle) conclude(t *table) {
	view := t.session.View()
	if r.Solved(&view.Match) && t.session.Local(r.Side) {
		r.celebrate(t.newResult())
		return
	}
	title, message := "Not this time", "The defense held. The choice that looks best is not always the one that wins."
	answer := "It begins by sending " + fighterName(&t.director.board, r.Solution.Fighters()[0]) + "."
	if !t.session.Local(r.Side) {
		title, message = "The answer", answer+" Now do it yourself."
	}
	t.Announce(paint.Plain(message))
	t.show(ui.Still(func(f *ui.Frame) {
		backdrop(f, 0.9)
		room := bannerPanel(f, t.Header(f, shell.Header{Title: title, Back: func() { showPuzzles(t.Shell) }}), r.Side, 2, message)
		retry := r.retryButton()
		retry.Look, retry.Default = ui.Primary, true
		f.Buttons(room.Row(0, 2, ui.Gap), retry)
		f.Buttons(room.Row(1, 2, ui.Gap), ui.Control{ID: "answer", Label: "Show the answer", Press: func() {
			r.play(duel.Team1, duel.Team2)
			t.Notify(paint.Plain(answer))
		}})
	}))
}

func (r *riddle) celebrate(result *result) {
	result.title, result.back = "Solved!", func() { showPuzzles(r.Shell) }
	result.others = []ui.Control{{ID: "puzzles", Label: "Puzzles", Press: result.back}}
	result.lead = ui.Control{ID: "another", Label: "Another", Press: func() { practicePuzzle(r.Shell, r.Difficulty) }}
	if r.date != nil {
		r.Store.Achieve(store.Bests{r.date.Key(): 1})
		result.lead = shareDailyButton(r.Shell, *r.date)
		result.verdict = "Your streak is " + plural(puzzle.Streak(r.Store.Bests(), *r.date), "day") + ". There is a new puzzle tomorrow."
	}
	result.present()
}
