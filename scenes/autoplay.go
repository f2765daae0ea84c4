package scenes

import (
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// autoplayButton opens the given ways to stop deciding by hand, and the computer's finishing the match. Each says what it does in its hint.
func (m *matchFlow) autoplayButton(ways ...ui.Control) ui.Control {
	if !m.Session.Has(play.Friend) { // whom no computer may play in the player's name
		ways = append(ways, ui.Control{
			ID: "finish", Label: "Finish for me", Press: func() { m.finishFor(m.Session.Turn()) },
			Hint: strings.TrimSpace("The computer makes all your choices, and the rest of the match flies by. " + m.options.FinishCost),
		})
	}
	return ui.Control{ID: "autoplay", Label: "Play on for me", Shortcut: "k", Disabled: len(ways) == 0, Press: func() { m.openAutoplay(ways) }}
}

func (m *matchFlow) openAutoplay(ways []ui.Control) {
	m.Open(ui.Still(func(f *ui.Frame) {
		var blocks []ui.Block
		for _, way := range ways {
			button := ui.Control{ID: way.ID, Label: way.Label, Deliberate: true, Press: func() {
				m.Close()
				way.Press()
			}}
			blocks = append(blocks, ui.Stack(ui.TightGap, f.ButtonRow(button), f.TextBlock(way.Hint, f.Regular(ui.BodyText))))
		}
		m.SheetOf(f, "Play on for me", shell.MediumSheet, blocks...)
	}))
}

// finishFor leaves the rest of the match to the computer, for the given sides.
func (m *matchFlow) finishFor(sides ...duel.Side) {
	for _, side := range sides {
		m.Session.SetPace(side, play.Finish)
	}
	m.proceed()
}
