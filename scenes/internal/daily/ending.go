package daily

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
)

func (m puzzleMode) Ending(s *play.Session, _ func()) app.Ending {
	if freeplay.Won(s) {
		return m.solvedEnding()
	}
	return m.failedEnding(s)
}

func (m puzzleMode) leave() { Show(m.App) }

func (m puzzleMode) solvedEnding() app.Ending {
	leave := ui.Control{ID: "daily", Label: "Back to Daily", Press: m.leave}
	ending := app.Ending{Title: "Solved!", Prelude: m.goal.Prelude, Lead: leave, Back: m.leave}
	if m.goal.Date == nil {
		return ending
	}
	date := *m.goal.Date
	next := "There is a new puzzle tomorrow."
	if today(m.App) > date {
		next = "Today's puzzle is waiting."
	}
	ending.Lead = shareButton(m.App, date)
	ending.Others = []ui.Control{leave}
	ending.Verdict = streakWords(m.Progress().Streak(date)) + " " + next
	return ending
}

// failedEnding says in which round the win was lost, and who was left. It has the answer only once the day is over.
func (m puzzleMode) failedEnding(s *play.Session) app.Ending {
	ending := app.Ending{Title: "Not this time", Lead: m.retryButton(), Back: m.leave}
	cause := "It went wrong in round 1: after this, nothing could win in time."
	sound := m.soundRounds()
	switch {
	case !m.ordered():
		cause = "The defense held."
	case m.goal.LastRound == 1:
		cause = "That was not the order."
	case sound > 0:
		cause = fmt.Sprintf("You began well. It went wrong here, in round %d.", sound+1)
		ending.Others = []ui.Control{ending.Lead}
		ending.Lead = ui.Control{ID: "resume-try", Label: fmt.Sprintf("Try round %d again", sound+1), Press: func() { m.retryAfter(sound) }}
	}
	ending.Banner = &duelview.Banner{Side: m.goal.Side, Message: cause + " " + m.survivors(s)}
	if m.ordered() {
		ending.Banner.Picture = m.pictureOf(sound + 1)
	}
	if m.goal.Date == nil && m.ordered() {
		ending.Others = append(ending.Others, ui.Control{ID: "answer", Label: "The answer", Press: m.showAnswer})
	}
	return ending
}

func (m puzzleMode) survivors(s *play.Session) string {
	view, board := s.View(), play.NewBoard(m.Game.Record)
	var left []string
	for _, id := range view.Standing(m.goal.Side.Rival()) {
		left = append(left, fmt.Sprintf("%s on %d HP", duelview.FighterName(&board, id), view.Fighter(id).HP))
	}
	return fmt.Sprintf("When time ran out, these still stood: %s.", strings.Join(left, ", "))
}

func (m puzzleMode) showAnswer() {
	p := puzzle.Puzzle{Record: m.Game.Record.Before(m.goal.Prelude), Rounds: m.goal.LastRound}
	var rounds []string
	for i, order := range p.Solution() {
		rounds = append(rounds, fmt.Sprintf("Round %d: %s.", i+1, strings.Join(p.Names(order), ", ")))
	}
	m.App.Confirm("The answer", strings.Join(rounds, "\n"), "Try it", func() { m.retryAfter(0) })
}

func streakWords(days int) string {
	switch days {
	case 0:
		return "Solve today's puzzle to begin a streak."
	case 1:
		return "Your streak is 1 day."
	}
	return fmt.Sprintf("Your streak is %d days.", days)
}

// pictureOf shows the duels of one round of the try.
func (m puzzleMode) pictureOf(round int) func(*ui.Frame) ui.Block {
	const columns, mostHeight = 2, 150
	var account duel.Account
	_, _ = m.Game.Record.Replay(func(step *record.Step) { // a try that has been played is valid
		if step.Before.Round() == round {
			account = append(account, step.Events...)
		}
	})
	board := play.NewBoard(m.Game.Record)
	return func(f *ui.Frame) ui.Block { return duelview.Outcomes(f, &board, "duel", account, columns, mostHeight) }
}
