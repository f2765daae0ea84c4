package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/play"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// A hint is the sheet on which the chief thinks, and then says what he would do.
type hint struct {
	*table
	// thought is nil once there is advice.
	thought *bot.Thought
	advice  string
	follow  func()
	choose  func(duel.Choice)
}

func hintControl(press func()) ui.Control {
	return ui.Control{ID: "hint", Icon: "idea", Name: "Hint", Hint: "Ask the chief what he would do.", Shortcut: "h", Press: press}
}

// hintButton returns a button that asks the chief about the next decision. If his advice is taken, it goes to choose.
func (t *table) hintButton(choose func(duel.Choice)) ui.Control {
	return hintControl(func() {
		view := t.session.View()
		t.Open(&hint{table: t, thought: t.session.Leader(view.Side).Think(&view), choose: choose})
	})
}

func (h *hint) Update(dt float64) {
	var choice duel.Choice
	if h.thought == nil || !inSlices(h.Shell, dt, func() (done bool) { choice, done = h.thought.Step(slicePositions); return done }) {
		return
	}
	board := &h.director.board
	h.advice = paint.Tint(stage.CoinColor, choiceWords(board, choice)) + "\n" +
		explain.Hint(h.thought.Reason(), func(id duel.FighterID) string { return fighterName(board, id) })
	h.thought, h.follow = nil, func() { h.choose(choice) }
	h.Announce(paint.Plain(h.advice))
	h.Surface().Reset()
}

func (h *hint) Layout(f *ui.Frame) {
	room := h.Sheet(f, "The chief's hint", 520, ui.Pick(f, 190.0, 180, 250))
	f.Buttons(room.CutBottom(48, 8), ui.Control{
		ID: "follow", Look: ui.Primary, Label: "Do that", Default: true, Disabled: h.follow == nil, Press: func() { h.Close(); h.follow() },
	})
	stage.ChiefNiche(f.Canvas, room.CutLeft(ui.Pick(f, 110.0, 100, 76), 12).Limit(110, 130), f.Ambient())
	if h.thought != nil {
		f.Animate()
		f.Text(room, "The chief is thinking…", ui.Regular(17).In(f.Theme.Muted))
		return
	}
	f.Text(room, h.advice, ui.Regular(ui.Pick(f, 18.0, 16, 16)))
}

func choiceWords(board *play.Board, choice duel.Choice) string {
	switch {
	case choice == duel.Decline():
		return "Keep the coins."
	case choice.Stat() != 0:
		return "Buy " + choice.Stat().String() + "."
	}
	return "Send " + orderWords(board, choice.Fighters()) + "."
}
