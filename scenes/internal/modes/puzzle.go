package modes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/play"
	"tournament-duel/internal/progress"
	"tournament-duel/internal/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// Puzzle is the route to the daily puzzle. It claims no game, since a puzzle is too short to be worth saving.
func Puzzle() app.Route {
	return app.Route{ID: "puzzles", Icon: "idea", Label: "Daily puzzle", Open: showPuzzles}
}

// A posedPuzzle is one that the player is working on, for any number of tries.
type posedPuzzle struct {
	puzzle.Puzzle
	// date is nil in practice.
	date *puzzle.Date
}

// try starts the puzzle afresh.
func (p posedPuzzle) try(a *app.App) {
	if p.date != nil {
		progress.Load(a.Store).Try(*p.date)
	}
	p.play(a, p.Side.Rival())
}

// play shows the position, with the solver leading the given sides.
func (p posedPuzzle) play(a *app.App, solverSides ...duel.Side) {
	game := &play.Game{Record: p.Record.Before(len(p.Record.Choices))}
	for _, side := range solverSides {
		game.SetSeat(side, play.ComputerSeat(bot.Chief))
	}
	session, err := play.Open(game, play.Terms{
		Thorough: true,
		Solver:   func(m *duel.Match) play.Thinker { return p.Think(m) },
		Over:     p.Failed,
	})
	if err != nil {
		panic(err) // the generator wrote down only legal choices
	}
	a.Play(session, puzzleMode{freePlay{a, game}, p}, nil)
}

// puzzleMode is one try at a puzzle, or the showing of its answer.
type puzzleMode struct {
	freePlay
	puzzle posedPuzzle
}

// Header says how long is left, and has no hint, which would be the answer.
func (m puzzleMode) Header(usual shell.Header, round int) shell.Header {
	roundsLeft := max(m.puzzle.LastRound-round+1, 1)
	return shell.Header{Title: "Defeat all in " + duelview.Plural(roundsLeft, "round"), Menu: usual.Menu}
}

func (m puzzleMode) WayOut(ui.Control) ui.Control { return m.retryButton() }

func (m puzzleMode) retryButton() ui.Control {
	return ui.Control{ID: "retry", Label: "Try again", Deliberate: true, Press: func() { m.puzzle.try(m.app) }}
}

func (m puzzleMode) showingAnswer() bool { return !m.game.Has(play.Person) }

func (m puzzleMode) solved(s *play.Session) bool {
	view := s.View()
	return m.puzzle.Solved(&view.Match) && !m.showingAnswer()
}

func (m puzzleMode) Earn(s *play.Session) {
	if m.puzzle.date != nil && m.solved(s) {
		m.progress().Solve(*m.puzzle.date)
	}
}

func (m puzzleMode) Ending(s *play.Session, _ func()) app.Ending {
	if m.solved(s) {
		return m.solvedEnding()
	}
	board := play.NewBoard(m.game.Record)
	answer := "It begins by sending " + duelview.FighterName(&board, m.puzzle.Solution.Fighters()[0]) + "."
	title, message := "Not this time", "The defense held. The choice that looks best is not always the one that wins."
	if m.showingAnswer() {
		title, message = "The answer", answer+" Now do it yourself."
	}
	return app.Ending{
		Title:  title,
		Banner: &duelview.Banner{Side: m.puzzle.Side, Message: message},
		Lead:   m.retryButton(),
		Others: []ui.Control{{ID: "answer", Label: "Show the answer", Press: func() {
			m.puzzle.play(m.app, duel.Team1, duel.Team2)
			m.app.Notify(paint.Plain(answer))
		}}},
		Back: m.leave,
	}
}

func (m puzzleMode) leave() { showPuzzles(m.app) }

func (m puzzleMode) solvedEnding() app.Ending {
	ending := app.Ending{Title: "Solved!", Others: []ui.Control{{ID: "puzzles", Label: "Puzzles", Press: m.leave}}, Back: m.leave}
	if m.puzzle.date == nil {
		ending.Lead = ui.Control{ID: "another", Label: "Another", Press: func() { practicePuzzle(m.app, m.puzzle.Difficulty) }}
		return ending
	}
	date := *m.puzzle.date
	next := "There is a new puzzle tomorrow."
	if puzzle.DateOf(m.app.Now()) > date {
		next = "Today's puzzle is waiting."
	}
	ending.Lead = shareDailyButton(m.app, date)
	ending.Verdict = "Your streak is " + duelview.Plural(m.progress().Streak(date), "day") + ". " + next
	return ending
}
