package scenes

import (
	"fmt"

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
	r.ending.Banner.Layout(f, room, f.ButtonRows([]ui.Control{r.ending.Lead}, r.ending.Others))
}

func (r *resultScene) layoutCeremony(f *ui.Frame) {
	const panelShare, mostWidth, leastPicture = 0.5, 440, 110
	summary, buttons := r.summary(f), f.ButtonRows(r.ending.Others, []ui.Control{r.ending.Lead})
	if f.Form != ui.Short { // where the buttons go under the picture
		summary, buttons = ui.Stack(ui.WideGap, summary, buttons), ui.Block{}
	}
	panel := f.PanelBlock(stage.TribeOf(r.winner).Palette.Main, summary)
	room := shell.Room(f)
	var panelBox geom.Rect
	if f.Form == ui.Tall {
		panelBox = room.CutBottom(min(panel.Height(room.W), room.H-leastPicture), 0)
	} else {
		panelBox = room.CutRight(min(room.W*panelShare, mostWidth), ui.Gap)
	}
	buttonsBox := room.CutBottom(buttons.Height(room.W), 0)
	r.paintWinners(f, room)
	r.flow.Header(f, shell.Header{
		Title: duelview.InColorOf(r.winner, r.ending.Title), Back: r.ending.Back,
		Menu: []ui.Control{duelview.LogMenuItem(r.flow.Shell, r.flow.Session.Game, r.flow.board())},
	})
	panel.Center(panelBox)
	buttons.Layout(buttonsBox)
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
	r.flow.options.Setting.Land.Ceremony(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), standing, fallen, r.ending.Title)
}

func (r *resultScene) summary(f *ui.Frame) ui.Block {
	outcome := fmt.Sprintf("%s wins in %d rounds.", r.flow.Mode.LeaderName(r.winner), r.board.Round)
	if r.board.Round == 1 {
		outcome = fmt.Sprintf("%s wins in 1 round.", r.flow.Mode.LeaderName(r.winner))
	}
	story := duelview.Tallies(f, &r.board)
	if r.ending.Epilogue != nil {
		story = r.ending.Epilogue(f)
	}
	return ui.Stack(ui.WideGap, f.TextBlock(outcome, f.Bold(ui.OutcomeText)), story, f.TextBlock(r.ending.Verdict, f.Regular(ui.CaptionText).In(f.Theme.Accent)))
}
