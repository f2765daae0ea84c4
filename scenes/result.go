package scenes

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/record"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// A result is the ceremony at the end of a match.
type result struct {
	*table
	winner duel.Side
	// verdict is a line at the foot of the panel.
	title, verdict string
	// epilogue, if set, takes the place of the tallies.
	epilogue func(f *ui.Frame, room geom.Rect)
	// lead is the main button, and others the rest.
	lead   ui.Control
	others []ui.Control
	back   func()
}

func (t *table) newResult() *result {
	view := t.session.View()
	r := &result{table: t, title: "You win!", back: t.Home}
	if r.winner, _ = view.Winner(); !t.session.Local(r.winner) || t.session.Shared() {
		r.title = paint.Plain(leaderName(t.session.Game, r.winner)) + " wins!"
	}
	return r
}

func (t *table) showResult() {
	r, s := t.newResult(), t.session
	r.lead = ui.Control{ID: "rematch", Label: "Rematch", Hint: "The same again, with the seats swapped.", Press: func() {
		begin(t.Shell, s.Rematch(t.Rand.Uint64()))
	}}
	r.others = []ui.Control{
		r.reviewButton(),
		{ID: "watch", Label: "Watch", Press: func() { showReplay(t.Shell, s.Game, r.again) }},
		{ID: "share", Label: "Share", Press: func() { openShare(t.Shell, s.Game) }},
	}
	for side := range duel.Side(2) {
		if s.Record.Levels[side] != record.Person && s.Local(side.Rival()) && !s.Record.Rules.HasCallOuts() {
			r.verdict = "Now it can be told. " + explain.Habit(s.Leader(side))
		}
	}
	switch rival, place, onTheRoad := questRival(s.Quest); {
	case onTheRoad:
		r.concludeRival(rival, place)
	case s.Quest == firstLesson:
		r.concludeLesson()
	case s.Remote != [2]bool{}:
		r.verdict = "Share the last link, so that your friend sees the end too."
	}
	r.present()
}

func (r *result) reviewButton() ui.Control {
	return ui.Control{ID: "review", Label: "Review", Hint: "See where the match turned.", Press: func() { showReview(r.Shell, r.session.Game, r.again) }}
}

func (r *result) present() {
	tune := sound.Victory
	if r.session.Local(r.winner.Rival()) && !r.session.Local(r.winner) {
		tune = sound.Defeat
	}
	r.Sound.Play(tune, 1)
	r.again()
}

// again shows the result with no fanfare.
func (r *result) again() { r.show(ui.Still(r.layout)) }

func (r *result) layout(f *ui.Frame) {
	room := shell.Room(f)
	var panel, buttons geom.Rect
	switch f.Form {
	case ui.Wide:
		panel = room.CutRight(420, 0).Limit(420, 520)
	case ui.Short:
		panel = room.CutRight(326, 6)
		buttons = room.CutBottom(2*45+4, 0)
	case ui.Tall:
		buttons = room.CutBottom(2*47+4, 6)
		panel = room.CutBottom(geom.Clamp(room.H-400, 250, 290), 0)
	}
	room.CutTop(room.H*0.07, 0) // for the crown
	board := &r.director.board
	var winners, fallen []stage.Figure
	for _, id := range r.winner.Fighters() {
		if c := fighterCard(board, id); c.Defeated() {
			fallen = append(fallen, c.figure())
		} else {
			winners = append(winners, c.figure())
		}
	}
	stage.Ceremony(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), winners, fallen, r.title)
	r.Header(f, shell.Header{
		Title: paint.Tint(stage.TribeOf(r.winner).Ink, r.title), Back: r.back, Menu: []ui.Control{{ID: "menu-log", Label: "Log", Press: r.openLog}},
	})

	panel = f.Panel(panel, stage.TribeOf(r.winner).Palette.Main)
	if f.Form == ui.Wide {
		buttons = panel.CutBottom(2*52+4, 10)
	}
	f.Text(panel.CutTop(ui.Pick(f, 30.0, 18, 18), 0),
		fmt.Sprintf("%s wins in %s.", leaderName(r.session.Game, r.winner), plural(board.Round, "round")), ui.Bold(ui.Pick(f, 20.0, 15, 15)).Top())
	if r.verdict != "" {
		style := ui.Regular(ui.Pick(f, 16.0, 14, 14)).In(f.Theme.Accent)
		f.Text(panel.CutBottom(f.TextHeight(r.verdict, style, panel.W), 6), r.verdict, style)
	}
	if r.epilogue != nil {
		r.epilogue(f, panel)
	} else {
		layoutTallies(f, panel, board)
	}

	lead := r.lead
	lead.Look, lead.Default, lead.Deliberate = ui.Primary, true, true
	f.Buttons(buttons.Row(0, 2, 4), r.others...)
	f.Buttons(buttons.Row(1, 2, 4), lead)
}
