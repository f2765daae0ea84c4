package daily

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/shell"
)

// Route claims the tries at puzzles, and their links.
func Route() app.Route {
	return app.Route{
		Follow: followLink,
		Mode: func(a *app.App, game *play.Game) app.Mode {
			g, ok := goalOf(game)
			if !ok {
				return nil
			}
			return puzzleMode{freeplay.New(a, game), g}
		},
	}
}

// puzzleMode is one try at a puzzle.
type puzzleMode struct {
	freeplay.Mode
	goal goal
}

// ordered reports whether this is a puzzle of orders, and not a stored one of Arena, which the chief defends.
func (m puzzleMode) ordered() bool { return !m.Game.Record.Rules.HasCallOuts() }

func (m puzzleMode) LeaderName(side duel.Side) string {
	if side == m.goal.Side {
		return duelview.TribeName(side)
	}
	return duelview.InColorOf(side, "Puzzle")
}

func (m puzzleMode) Options() app.Options {
	if !m.ordered() {
		return app.Options{OwnButton: new(m.retryButton())}
	}
	advice := "Only one order now leads to a win in time. Theirs never changes."
	if m.goal.LastRound == 1 {
		advice = "Only one order defeats them all. Drag your fighters to find it."
	} else if len(m.Game.Record.Choices) > m.goal.Prelude {
		advice = "The rivals who are left keep their order."
	}
	for _, totem := range m.Game.Record.Scenario.Sides[m.goal.Side].Powers {
		advice += "\n" + duelview.PowerWords(totem)
	}
	return app.Options{Advice: advice, OwnButton: new(m.retryButton())}
}

func (puzzleMode) Lessons(*play.Session) []coach.Lesson { return nil }

func (m puzzleMode) Terms() play.Terms {
	terms := play.Terms{Thorough: true, Over: func(match *duel.Match) bool { return match.Round() > m.goal.LastRound }}
	if m.ordered() {
		terms.Script = puzzle.RivalOrder
	}
	return terms
}

// Header says how long is left, and has no hint, which would be the answer.
func (m puzzleMode) Header(usual shell.Header, round int) shell.Header {
	title := "Win in this round"
	if left := m.goal.LastRound - round + 1; left > 1 {
		title = fmt.Sprintf("Win in %d rounds", left)
	}
	return shell.Header{Title: title, Menu: usual.Menu}
}

// retryButton is disabled until there is a choice to take back, since every try is counted.
func (m puzzleMode) retryButton() ui.Control {
	return ui.Control{
		ID: "retry", Label: "Try again", Deliberate: true, Disabled: len(m.Game.Record.Choices) == m.goal.Prelude,
		Press: func() { m.retryAfter(0) },
	}
}

// retryAfter begins another try, which keeps so many rounds of this one.
func (m puzzleMode) retryAfter(rounds int) {
	const ordersInARound = 2
	m.noteFailure()
	m.App.CloseMatches(m.Game.ModeKey)
	m.goal.begin(m.App, m.Game.Record.Before(m.goal.Prelude+ordersInARound*rounds), m.Game.ModeKey)
}

func (m puzzleMode) soundRounds() int {
	if !m.ordered() {
		return 0
	}
	return puzzle.SoundRounds(m.Game.Record, m.goal.LastRound)
}

func (m puzzleMode) noteFailure() {
	if m.goal.Date != nil {
		m.Progress().Fail(*m.goal.Date, m.soundRounds())
	}
}

func (m puzzleMode) Earn(s *play.Session) {
	if !freeplay.Won(s) {
		m.noteFailure()
	} else if m.goal.Date != nil {
		m.Progress().Solve(*m.goal.Date)
	}
}
