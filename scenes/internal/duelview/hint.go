package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A hintSheet is where the chief thinks, and then says what she would do.
type hintSheet struct {
	sh *shell.Shell
	// think works on the advice, and is nil once there is some.
	think  func(positions int) (done bool)
	advice string
	follow func()
}

func hintButton(press func()) ui.Control {
	return ui.Control{ID: "hint", Icon: "idea", Name: "Hint", Hint: "Ask the chief what she would do.", Shortcut: "h", Press: press}
}

// PickHintButton returns a button that asks the chief about the next pick of a draft. If her advice is taken, it goes to pick.
func PickHintButton(sh *shell.Shell, s *play.Session, pick func(index int)) ui.Control {
	return hintButton(func() {
		draft := s.Draft()
		index := s.Leader(s.Turn()).Pick(s.Record.Rules, &draft)
		advice := explain.Pick(bot.PickReason(s.Record.Rules, &draft, index))
		sh.Open(&hintSheet{sh: sh, advice: advice, follow: func() { pick(index) }})
	})
}

// HintButton returns a button that asks the chief about the next choice. If her advice is taken, it goes to choose.
func HintButton(sh *shell.Shell, s *play.Session, board *play.Board, choose func(duel.Choice)) ui.Control {
	return hintButton(func() {
		view := s.View()
		thought := s.Leader(view.Side).Think(&view)
		h := &hintSheet{sh: sh}
		h.think = func(positions int) bool {
			choice, done := thought.Step(positions)
			if done {
				reason := explain.Hint(thought.Reason(), NamesOn(board))
				h.advice = paint.Tint(stage.CoinColor, choiceWords(board, choice)) + "\n" + reason
				h.follow = func() { choose(choice) }
			}
			return done
		}
		sh.Open(h)
	})
}

func (h *hintSheet) Update(dt float64) {
	if h.think == nil {
		return
	}
	done := h.sh.InSlices(dt, h.think)
	if done {
		h.think = nil
		h.sh.Announce(paint.Plain(h.advice))
		h.sh.Surface().Reset()
	}
}

func (h *hintSheet) Layout(f *ui.Frame) {
	text := f.TextBlock(h.advice, f.Regular(ui.MessageText))
	if h.think != nil {
		defer f.Animate() // after the sheet has held all else still
		text = f.TextBlock("The chief is thinking…", f.Muted(ui.MessageText))
	}
	follow := ui.Control{ID: "follow", Look: ui.Primary, Label: "Do that", Default: true, Disabled: h.think != nil, Press: func() {
		h.sh.Close()
		h.follow()
	}}
	chief := func(box geom.Rect) { stage.ChiefNiche(f.Canvas, box, f.Ambient()) }
	h.sh.SheetOf(f, "The chief's hint", shell.WideSheet, f.Illustrated(geom.Pt(110, 120), chief, text), f.ButtonRow(follow))
}

func choiceWords(board *play.Board, choice duel.Choice) string {
	switch {
	case choice == duel.Decline():
		return "Keep the coins."
	case choice.Stat() != 0:
		return "Buy " + StatName(choice.Stat()) + "."
	}
	return "Send " + OrderWords(board, choice.Fighters()) + "."
}
