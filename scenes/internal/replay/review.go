package replay

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A reviewScreen tells the story of one round, which at first is the one that mattered most, over a graph of the chances.
type reviewScreen struct {
	app  *app.App
	game *play.Game
	back func()
	// words has no chances until the graph is ready.
	words explain.Review
	graph *review.Graph
	// round is the one that is told of, and decisive the one that mattered most.
	round, decisive int
	// inquiry is nil once it has given the round's story.
	inquiry *review.Inquiry
	story   review.Story
	// board is the match just before the story's moment.
	board play.Board
}

// ReviewButton returns the button that shows a game's review.
func ReviewButton(a *app.App, game *play.Game, back func()) ui.Control {
	return ui.Control{
		ID: "review", Label: "What decided it?", Hint: "Review the match, from the round that mattered most.", Disabled: len(game.Record.Choices) == 0,
		Press: func() { showReview(a, game, back) },
	}
}

func showReview(a *app.App, game *play.Game, back func()) {
	r := &reviewScreen{app: a, game: game, back: back, graph: review.NewGraph(game.Record)}
	r.words.Fighter = func(id duel.FighterID) string { return duelview.FighterName(&r.board, id) }
	r.words.Team = duelview.TribeName
	if game.Alone(duel.Team2) {
		r.words.Side = duel.Team2
	}
	r.words.ForPlayer = game.Alone(r.words.Side) // two people at one device are both readers, so they go by name
	a.Show(r)
}

func (r *reviewScreen) inquire(round int) {
	r.round = round
	r.inquiry = r.graph.Inquire(round)
}

func (r *reviewScreen) Update(dt float64) {
	switch {
	case r.words.Chances == nil && r.app.InSlices(dt, r.graph.Step):
		r.words.Chances = r.graph.Chances(r.words.Side)
		r.decisive = r.graph.Decisive()
		r.inquire(r.decisive)
		r.app.Surface().Reset()
	case r.inquiry != nil && r.app.InSlices(dt, r.inquiry.Step):
		r.story = r.inquiry.Story()
		r.inquiry = nil
		r.board = play.NewBoard(r.game.Record)
		if r.round != review.Teams {
			r.board.Show(play.Events(r.story.At.Rewind(r.game.Record))...)
		}
		r.app.Announce(paint.Plain(r.heading() + ". " + r.text()))
		r.app.Surface().Refresh()
	}
}

func (r *reviewScreen) heading() string {
	switch decisive := r.round == r.decisive; {
	case r.round == review.Teams && decisive:
		return "The teams mattered most"
	case r.round == review.Teams:
		return "The teams"
	case decisive:
		return fmt.Sprintf("Round %d mattered most", r.round)
	default:
		return fmt.Sprintf("Round %d", r.round)
	}
}

func (r *reviewScreen) text() string {
	if r.inquiry != nil || r.round == review.Teams && !r.game.Record.Drafted() {
		return r.words.Swing(r.round)
	}
	delegated := r.game.Delegation.Choices.Has(r.story.Chosen)
	if r.round == review.Teams {
		delegated = r.game.Delegation.Picks.Has(r.story.Chosen)
	}
	return r.words.Swing(r.round) + " " + r.words.Advice(r.story, delegated && r.story.Kind != review.Sound)
}

func (r *reviewScreen) Layout(f *ui.Frame) {
	const mostWidth, mostHeight = 1120, 780
	duelview.Backdrop(f, 0.7)
	room := r.app.Header(f, shell.Header{Title: "Review", Back: r.back}).Limit(mostWidth, mostHeight)
	if r.words.Chances == nil {
		r.layoutProgress(f, room)
		return
	}
	style := f.Regular(ui.BodyText).Top()
	const usualLines = 4 // kept free, so that nothing jumps from round to round
	words := ui.Stack(ui.TightGap,
		f.TextBlock(r.heading(), f.Carved(ui.PrimaryText)),
		ui.Fixed(usualLines*style.Size*paint.LineHeight, func(box geom.Rect) { f.Text(box, r.text(), style) }),
	)
	try := f.ButtonRow(ui.Control{
		ID: "try", Look: ui.Primary, Label: "Try it from here", Hint: "Take over just before this, in a practice match.", Disabled: r.inquiry != nil,
		Press: r.tryFromHere,
	})
	graph := func(box geom.Rect) { r.layoutGraph(f, box) }
	pictures := ui.Filler(0, func(box geom.Rect) { r.layoutComparison(f, box) })
	if f.Form == ui.Tall {
		const graphShare, leastGraph = 0.17, 84
		graph(f.Panel(room.CutBottom(max(room.H*graphShare, leastGraph)+f.PanelMargin().Y, ui.Gap), r.color()))
		room = f.Panel(room, f.Theme.Accent)
		words.CutTop(&room, ui.Gap)
		ui.Stack(ui.Gap, pictures, try).Layout(room)
		return
	}
	side := f.Panel(room.CutRight(room.W*0.42, ui.Gap), f.Theme.Accent)
	pictures.Layout(f.Panel(room, r.color()))
	words.CutTop(&side, ui.Gap)
	try.CutBottom(&side, ui.WideGap)
	graph(side.Limit(side.W, side.W*0.75))
}

func (r *reviewScreen) color() ui.Color { return stage.TribeOf(r.words.Side).Palette.Main }

func (r *reviewScreen) layoutProgress(f *ui.Frame, room geom.Rect) {
	const width, barHeight = 380, 16
	f.Animate()
	f.PanelBlock(r.color(), ui.Stack(ui.WideGap,
		f.TextBlock("Reviewing the match…", f.Bold(ui.PrimaryText).Center()),
		ui.Fixed(barHeight, func(box geom.Rect) { f.Bar(box, r.graph.Progress(), r.color()) }),
	)).Center(room.Limit(width, room.H))
}

// tryFromHere goes back to the story's moment. For the teams, that is to build one again if it was built by hand.
func (r *reviewScreen) tryFromHere() {
	earlier := r.story.At.Rewind(r.game.Record)
	if r.round == review.Teams && earlier.Scenario == nil && !earlier.Dealt() {
		earlier.Built[r.words.Side] = roster.Team{}
	}
	r.app.TakeOver(r.game, earlier, r.words.Side)
}
