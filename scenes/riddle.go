package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/play"
	"tournament-duel/internal/puzzle"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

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
		next := "There is a new puzzle tomorrow."
		if puzzle.DateOf(r.Now()) > *r.date {
			next = "Today's puzzle is waiting."
		}
		result.verdict = "Your streak is " + plural(puzzle.Streak(r.Store.Bests(), *r.date), "day") + ". " + next
	}
	result.present()
}
