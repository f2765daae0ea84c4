// Package daily shows the daily puzzle and the practice puzzles.
package daily

import (
	"strconv"

	"tournament-duel/scenes/internal/freeplay"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// Route is the route to the daily puzzle, and to practice.
func Route() app.Route {
	return app.Route{
		ID: "puzzles", Icon: "idea", Label: "Daily puzzle", Open: showPuzzles, Badge: puzzleBadge, Follow: followPuzzleLink,
		Mode: func(a *app.App, game *play.Game) app.Mode {
			posed, ok := puzzleOf(game)
			if !ok {
				return nil
			}
			return puzzleMode{freeplay.New(a, game), posed}
		},
	}
}

// puzzleBadge says whether today's puzzle is open, and how long the streak is.
func puzzleBadge(a *app.App) string {
	p := progress.Load(a.Store)
	today := puzzle.DateOf(a.Now())
	badge := "Open"
	if p.Solved(today) {
		badge = paint.Symbol("check", "Solved")
	}
	if streak := p.Streak(today); streak > 0 {
		badge += " " + paint.Tint(stage.AttackColor, paint.Symbol("Ember", "Streak")) + strconv.Itoa(streak)
	}
	return badge
}

// puzzleMode is one try at a puzzle, or the showing of its answer.
type puzzleMode struct {
	freeplay.Mode
	puzzle posedPuzzle
}

// LeaderName tells a puzzle from a match against the chief.
func (m puzzleMode) LeaderName(side duel.Side) string {
	if side == m.puzzle.Side {
		return duelview.TribeName(side)
	}
	return duelview.InColorOf(side, "Puzzle")
}

// Terms have the solver lead the computer's sides, and stop the match once time is up.
func (m puzzleMode) Terms() play.Terms {
	return play.Terms{
		Thorough: true,
		Solver:   func(match *duel.Match) play.Thinker { return m.puzzle.Think(match) },
		Over:     m.puzzle.Failed,
	}
}

// Header says how long is left, and has no hint, which would be the answer.
func (m puzzleMode) Header(usual shell.Header, round int) shell.Header {
	roundsLeft := max(m.puzzle.LastRound-round+1, 1)
	return shell.Header{Title: "Defeat all in " + duelview.Plural(roundsLeft, "round"), Menu: usual.Menu}
}

func (m puzzleMode) WayOut(ui.Control) ui.Control { return m.retryButton() }

// retryButton is disabled until there is a choice to take back, since every try is counted.
func (m puzzleMode) retryButton() ui.Control {
	return ui.Control{ID: "retry", Label: "Try again", Deliberate: true, Disabled: len(m.Game.Record.Choices) == m.puzzle.Prelude, Press: m.retry}
}

func (m puzzleMode) retry() {
	if m.Game.IsOpen() {
		m.App.CloseMatches(m.Game.ModeKey)
	}
	m.puzzle.try(m.App)
}

func (m puzzleMode) showingAnswer() bool { return !m.Game.Has(play.Person) }

func (m puzzleMode) solved(s *play.Session) bool {
	view := s.View()
	return m.puzzle.Solved(&view.Match) && !m.showingAnswer()
}

func (m puzzleMode) Earn(s *play.Session) {
	if m.puzzle.Date != nil && m.solved(s) {
		m.Progress().Solve(*m.puzzle.Date)
	}
}

func (m puzzleMode) Ending(s *play.Session, _ func()) app.Ending {
	if m.solved(s) {
		return m.solvedEnding()
	}
	board := play.NewBoard(m.Game.Record)
	answer := "It begins by sending " + duelview.FighterName(&board, m.puzzle.Opener) + "."
	title, message := "Not this time", "The defense held. The choice that looks best is not always the one that wins."
	if m.showingAnswer() {
		title, message = "The answer", answer+" Now do it yourself."
	}
	return app.Ending{
		Title:  title,
		Banner: &duelview.Banner{Side: m.puzzle.Side, Message: message},
		Lead:   m.retryButton(),
		Others: []ui.Control{{ID: "answer", Label: "Show the answer", Press: func() {
			m.App.Play(new(m.puzzle.game(duel.Team1, duel.Team2)), nil)
			m.App.Notify(paint.Plain(answer))
		}}},
		Back: m.leave,
	}
}

func (m puzzleMode) leave() { showPuzzles(m.App) }

func (m puzzleMode) solvedEnding() app.Ending {
	ending := app.Ending{Title: "Solved!", Prelude: m.puzzle.Prelude, Others: []ui.Control{{ID: "puzzles", Label: "Puzzles", Press: m.leave}}, Back: m.leave}
	if m.puzzle.Date == nil {
		ending.Lead = ui.Control{ID: "another", Label: "Another", Press: func() { practicePuzzle(m.App, m.puzzle.Difficulty) }}
		return ending
	}
	date := *m.puzzle.Date
	next := "There is a new puzzle tomorrow."
	if puzzle.DateOf(m.App.Now()) > date {
		next = "Today's puzzle is waiting."
	}
	ending.Lead = shareDailyButton(m.App, date)
	ending.Verdict = "Your streak is " + duelview.Plural(m.Progress().Streak(date), "day") + ". " + next
	return ending
}
