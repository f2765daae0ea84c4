package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A resultScene is the end of a match, as its mode words it.
type resultScene struct {
	flow   *matchFlow
	ending app.Ending
	winner duel.Side
	// board is the match that the ending tells of.
	board play.Board
}

func showResult(flow *matchFlow) {
	r := &resultScene{flow: flow}
	r.winner, _ = flow.Session.Winner()
	r.ending = flow.Mode.Ending(flow.Session, r.show)
	r.board = play.BoardSince(flow.Session.Record, r.ending.Prelude)
	switch {
	case r.ending.Banner != nil:
		flow.Announce(paint.Plain(r.ending.Banner.Message))
	case flow.Session.Alone(r.winner.Rival()):
		flow.Sound.Play(sound.Defeat, 1)
	default:
		flow.Sound.Play(sound.Victory, 1)
	}
	r.show()
}

// show shows the scene with no fanfare.
func (r *resultScene) show() { r.flow.show(ui.Still(r.layout)) }

func (r *resultScene) layout(f *ui.Frame) {
	if r.ending.Revise != nil {
		r.ending.Revise(&r.ending)
	}
	r.ending.Lead.Look = ui.Primary
	r.ending.Lead.Default = true
	r.ending.Lead.Deliberate = true
	if r.ending.Banner != nil {
		r.layoutBanner(f)
	} else {
		r.layoutCeremony(f)
	}
}

func (r *resultScene) layoutBanner(f *ui.Frame) {
	duelview.Backdrop(f, 0.9)
	room := r.flow.Header(f, shell.Header{Title: r.ending.Title, Back: r.ending.Back})
	f.ButtonRows(r.ending.Banner.Layout(f, room, 2), ui.Gap, []ui.Control{r.ending.Lead}, r.ending.Others)
}

func (r *resultScene) layoutCeremony(f *ui.Frame) {
	buttonHeight := ui.Pick(f, 52.0, 45, 47)
	buttonsHeight := ui.Stacked(2, buttonHeight, ui.TightGap)
	room := shell.Room(f)
	var panel, buttons geom.Rect
	switch f.Form {
	case ui.Wide:
		const width, mostHeight = 420, 520
		panel = room.CutRight(width, 0).Limit(width, mostHeight)
	case ui.Short:
		const width = 326
		panel = room.CutRight(width, ui.Gap)
		buttons = room.CutBottom(buttonsHeight, 0)
	case ui.Tall:
		const abovePanel, leastHeight, mostHeight = 400, 250, 290
		buttons = room.CutBottom(buttonsHeight, ui.Gap)
		panel = room.CutBottom(geom.Clamp(room.H-abovePanel, leastHeight, mostHeight), 0)
	}
	if r.ending.Mourns {
		r.paintLosers(f, room)
	} else {
		r.paintWinners(f, room)
	}
	r.flow.Header(f, shell.Header{
		Title: duelview.InColorOf(r.winner, r.ending.Title), Back: r.ending.Back,
		Menu: []ui.Control{duelview.LogMenuItem(r.flow.Shell, r.flow.Session.Game, r.flow.board())},
	})
	panel = f.Panel(panel, stage.TribeOf(r.winner).Palette.Main)
	if f.Form == ui.Wide {
		buttons = panel.CutBottom(buttonsHeight, 10)
	}
	r.layoutSummary(f, panel)
	f.ButtonRows(buttons, ui.TightGap, r.ending.Others, []ui.Control{r.ending.Lead})
}

func (r *resultScene) paintWinners(f *ui.Frame, room geom.Rect) {
	var standing, fallen []stage.Figure
	for _, id := range r.winner.Fighters() {
		switch card := duelview.FighterCard(&r.board, id); {
		case r.board.Card(id).Absent:
		case card.Defeated():
			fallen = append(fallen, card.Figure())
		default:
			standing = append(standing, card.Figure())
		}
	}
	room.CutTop(room.H*0.07, 0) // for the crown
	r.flow.Mode.Options().Setting.Land.Ceremony(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), standing, fallen, r.ending.Title)
}

func (r *resultScene) paintLosers(f *ui.Frame, room geom.Rect) {
	var fallen []stage.Figure
	for _, id := range r.winner.Rival().Fighters() {
		if card := duelview.FighterCard(&r.board, id); !r.board.Card(id).Absent {
			fallen = append(fallen, card.Figure())
		}
	}
	setting := r.flow.Mode.Options().Setting
	setting.Land.Defeat(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), fallen, setting.Idol)
}

func (r *resultScene) layoutSummary(f *ui.Frame, room geom.Rect) {
	outcome := r.flow.Mode.LeaderName(r.winner) + " wins in " + duelview.Plural(r.board.Round, "round") + "."
	outcomeHeight := ui.Pick(f, 30.0, 18, 18)
	f.Text(room.CutTop(outcomeHeight, 0), outcome, f.Bold(ui.OutcomeText).Top())
	if verdict := r.ending.Verdict; verdict != "" {
		style := f.Regular(ui.CaptionText).In(f.Theme.Accent)
		f.Text(room.CutBottom(f.TextHeight(verdict, style, room.W), ui.Gap), verdict, style)
	}
	if r.ending.Epilogue != nil {
		r.ending.Epilogue(f, room)
	} else {
		duelview.LayoutTallies(f, room, &r.board)
	}
}
