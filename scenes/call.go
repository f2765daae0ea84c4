package scenes

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// showCall asks for a fighter to call with, or to answer with.
func (t *table) showCall() {
	view, board := t.session.View(), &t.director.board
	called := view.Next().Opponent
	open := func(rival duel.FighterID) bool { return rival == called || called == 0 && view.Fresh(rival) }
	m := matrix{view: view, board: board, live: func(own, rival duel.FighterID) bool { return view.Fresh(own) && open(rival) }}

	verb, advice := "calls", "Press a row to send that fighter out. The rival then picks whom it meets."
	if called != 0 {
		verb, advice = "answers", fighterName(board, called)+" has stepped up. Press a row to answer with that fighter."
	}
	t.Announce(paint.Plain(advice))
	send := func(choice duel.Choice) { t.decided(t.session.Choose(choice)) }
	t.show(ui.Still(func(f *ui.Frame) {
		backdrop(f, t.director.night)
		title := fmt.Sprintf(ui.Pick(f, "Round %d: %s %s", "Round %d: %s %s", "%[2]s %[3]s"), view.Round(), tribeName(view.Side), verb)
		grid, notes, controls := splitForMatrix(f, t.header(f, title, t.hintButton(send)), ui.Pick(f, 2, 2, 1), 3)
		m.layoutTop(f, grid, open)
		for i, id := range view.Standing(view.Side) {
			control := ui.Control{Box: m.row(i), Name: "Send", Deliberate: true, Disabled: !view.Fresh(id), Default: true, Press: func() { send(duel.Send(id)) }}
			tag := paint.Inline("play")
			if control.Disabled {
				tag = paint.Tint(f.Theme.Muted, paint.Inline("check"))
			}
			m.layoutRow(f, id, control, tag, "A fighter duels once a round. Press a row with an arrow to send that one.")
		}

		notes.H = min(notes.H, 170)
		f.Plate(notes)
		plate := notes
		notes = notes.Inset(ui.Pick(f, 14.0, 6, 8), ui.Pick(f, 12.0, 5, 4))
		words := advice
		if notes.H >= 54 {
			words += ui.Pick(f, "\n\n", "\n", "\n") + blowWords(board.Rules.Blow(view.Round()))
		}
		f.Add(ui.Control{ID: "advice", Look: ui.Bare, Box: plate, Name: words})
		f.Label(notes, words, ui.Regular(ui.Pick(f, 18.0, 14, 14)).Top())
		log := ui.Control{ID: "log", Label: "Log", Icon: "log", Shortcut: "l", Press: t.openLog}
		if f.Form == ui.Tall {
			f.Buttons(controls, log, t.finishButton(view.Side))
		} else {
			f.Buttons(controls.Row(0, 2, 4), log)
			f.Buttons(controls.Row(1, 2, 4), t.finishButton(view.Side))
		}
	}))
}

func blowWords(blow duel.Blow) string {
	if blow.Bonus == 0 {
		return fmt.Sprintf("Damage is attack minus defense, times %d.", blow.Multiplier)
	}
	return fmt.Sprintf("Damage is attack minus defense, times %d, plus %d.", blow.Multiplier, blow.Bonus)
}
