package replay

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
	"tournament-duel/scenes/internal/shell"
)

// A reviewScreen shows how a match's chances moved, for one side, and where they turned.
type reviewScreen struct {
	app   *app.App
	game  *play.Game
	back  func()
	board play.Board
	side  duel.Side
	// analysis is nil once there is a report.
	analysis *review.Analysis
	report   explain.Review
	tab      reviewTab
	// positions hold the match as it stood at each of the report's turning points.
	positions []lineup.Position
}

// A reviewTab is a page of a review's notes. Those above zero count the turning points.
type reviewTab int

const (
	overviewTab reviewTab = -iota
	draftTab
	ordersTab
)

// ReviewButton returns the button that shows a game's review.
func ReviewButton(a *app.App, game *play.Game, back func()) ui.Control {
	return ui.Control{ID: "review", Label: "Review", Hint: "See where the match turned.", Press: func() { showReview(a, game, back) }}
}

func showReview(a *app.App, game *play.Game, back func()) {
	r := &reviewScreen{app: a, game: game, back: back, board: play.NewBoard(game.Record)}
	if game.Alone(duel.Team2) {
		r.analyze(duel.Team2)
	} else {
		r.analyze(duel.Team1)
	}
	a.Show(r)
}

func (r *reviewScreen) analyze(side duel.Side) {
	r.side = side
	r.analysis = review.New(r.game.Record, side, review.Options{Delegated: r.delegated})
	r.tab = overviewTab
}

func (r *reviewScreen) delegated(at review.Moment) bool {
	if at.Draft {
		return r.game.Delegation.Picks.Has(at.Index)
	}
	return r.game.Delegation.Choices.Has(at.Index)
}

func (r *reviewScreen) Update(dt float64) {
	if r.analysis == nil {
		return
	}
	done := r.app.InSlices(dt, r.analysis.Step)
	if done {
		r.report = explain.Review{
			Report:    r.analysis.Report(),
			Fighter:   func(id duel.FighterID) string { return duelview.FighterName(&r.board, id) },
			Team:      duelview.TribeName,
			ForPlayer: r.game.Alone(r.side), // two people at one device are both readers, so they go by name
		}
		r.analysis = nil
		r.positions = nil
		for _, point := range r.report.TurningPoints {
			r.positions = append(r.positions, positionAt(r.game.Record, point))
		}
		r.app.Announce("The review is ready.")
		r.app.Surface().Reset()
	}
}

func (r *reviewScreen) Layout(f *ui.Frame) {
	duelview.Backdrop(f, 0.7)
	rival := stage.TribeOf(r.side.Rival())
	room := r.app.Header(f, shell.Header{Title: "Review", Back: r.back, Buttons: []ui.Control{{
		ID: "other-side", Icon: rival.Key, Name: "Review for " + rival.Name, Hint: "See it from " + rival.Name + "'s side.",
		Press: func() { r.analyze(r.side.Rival()) },
	}}})
	color := stage.TribeOf(r.side).Palette.Main
	if r.analysis != nil {
		layoutProgress(f, room, r.analysis.Progress(), color)
		return
	}
	const mostWidth, leastNotesHeight, mostNotesHeight = 1180, 296, 340
	mostHeight := ui.Pick(f, 560.0, 400, 780)
	room = room.Limit(mostWidth, mostHeight)
	var notes geom.Rect
	switch f.Form {
	case ui.Wide:
		notes = room.CutRight(400, 14)
	case ui.Short:
		notes = room.CutRight(330, ui.Gap)
	case ui.Tall:
		notes = room.CutBottom(geom.Clamp(room.H*0.42, leastNotesHeight, mostNotesHeight), 8)
	}
	r.layoutPictures(f, f.Panel(room, color))
	r.layoutNotes(f, f.Panel(notes, f.Theme.Accent))
}

// layoutPictures lays out the draft or the graph. On a phone, whose notes have no room for
// a turning point's position, that goes under the graph or, if both do not fit, in its place.
func (r *reviewScreen) layoutPictures(f *ui.Frame, room geom.Rect) {
	const leastGraph, leastPosition, positionShare = 190, 120, 0.44
	if r.tab == draftTab {
		layoutDraft(f, room, &r.game.Record, r.report.WorstPick)
		return
	}
	if r.tab > overviewTab && f.Form != ui.Wide {
		position := &r.positions[r.tab-1]
		if room.H < leastGraph+leastPosition {
			position.Layout(f, room)
			return
		}
		position.Layout(f, room.CutBottom(min(room.H*positionShare, room.H-leastGraph), ui.Gap))
	}
	layoutGraph(f, room, &r.report, r.tab, func(tab reviewTab) { r.tab = tab })
}

func layoutProgress(f *ui.Frame, room geom.Rect, progress float64, color ui.Color) {
	const width, height, barHeight = 380, 120, 16
	f.Animate()
	room = f.Panel(room.Limit(width, height), color)
	f.Describe("progress", room, fmt.Sprintf("Reviewing the match: %d%%", int(progress*10)*10))
	f.Bar(room.CutBottom(barHeight, ui.Gap), progress, color)
	f.Label(room, "Reviewing the match…", ui.Bold(18).Center())
}

func (r *reviewScreen) layoutNotes(f *ui.Frame, room geom.Rect) {
	r.layoutTabs(f, room.CutTop(ui.Touch, ui.Gap))
	switch {
	case r.tab == overviewTab:
		layoutCounsel(f, room, r.overview(f, room))
	case r.tab == ordersTab:
		layoutCounsel(f, room, strings.Join(r.report.Orders(), "\n"))
	case r.tab == draftTab && r.report.WorstPick == nil:
		layoutCounsel(f, room, r.report.Opening()+" "+r.report.SoundDraft())
	case r.tab == draftTab:
		layoutCounsel(f, r.layoutPoint(f, room, *r.report.WorstPick), r.report.Why(*r.report.WorstPick))
	default:
		const positionHeight = 170
		point := r.report.TurningPoints[r.tab-1]
		room = r.layoutPoint(f, room, point)
		if f.Form == ui.Wide {
			r.positions[r.tab-1].Layout(f, room.CutBottom(positionHeight, ui.Gap).Inset(0, 4))
		}
		f.Text(room, r.report.Why(point), f.Regular(ui.ReviewText).Top())
	}
}

func (r *reviewScreen) layoutTabs(f *ui.Frame, box geom.Rect) {
	var tabs []reviewTab
	var options []ui.Option
	add := func(tab reviewTab, label string) {
		tabs = append(tabs, tab)
		options = append(options, ui.Option{Key: label, Label: label})
	}
	add(overviewTab, "All")
	if r.report.Drafted {
		add(draftTab, "Draft")
	}
	for i := range r.report.TurningPoints {
		add(reviewTab(i+1), strconv.Itoa(i+1))
	}
	if r.report.Luck != nil {
		add(ordersTab, "Orders")
	}
	f.Choices("point", "Part of the review", box, options, slices.Index(tabs, r.tab), func(i int) { r.tab = tabs[i] })
}

// layoutPoint lays out all of a turning point but its reason, and returns the room for that.
func (r *reviewScreen) layoutPoint(f *ui.Frame, room geom.Rect, point review.TurningPoint) geom.Rect {
	f.Buttons(room.CutBottom(ui.ButtonHeight, ui.TightGap), ui.Control{
		ID: "try", Look: ui.Primary, Label: "Try it from here", Hint: "Take over just before this, in a new match.",
		Press: func() { r.tryFrom(point.At) },
	})
	heading := f.Bold(ui.ReviewText).Top()
	f.Text(room.CutTop(heading.Size*1.4, 0), r.report.Heading(point), heading)
	swing, why := r.report.Swing(point), r.report.Why(point)
	accent := f.Regular(ui.ReviewText).Top().In(f.Theme.Accent)
	swingHeight := f.TextHeight(swing, accent, room.W)
	// On the smallest screens a long reason needs the room, and the graph's arrow shows the swing.
	if swingHeight+ui.TightGap+f.TextHeight(why, ui.Regular(ui.MinTextSize), room.W) <= room.H {
		f.Text(room.CutTop(swingHeight, ui.TightGap), swing, accent)
	}
	return room
}

func (r *reviewScreen) tryFrom(moment review.Moment) {
	r.app.TakeOver(r.game, moment.Rewind(r.game.Record), r.side)
}

// layoutCounsel sets the chief under some words, if they leave room.
func layoutCounsel(f *ui.Frame, room geom.Rect, words string) {
	const gap, leastPortrait = 16, 80
	style := f.Regular(ui.ReviewText).Top()
	if spare := room.H - f.TextHeight(words, style, room.W) - gap; spare >= leastPortrait {
		stage.ChiefNiche(f.Canvas, room.CutBottom(spare, 0).Inset(0, 4), f.Ambient())
	}
	f.Text(room, words, style)
}

// overview sums the match up and, as far as there is room, leads on to its turning points.
func (r *reviewScreen) overview(f *ui.Frame, room geom.Rect) string {
	summary := strings.Join(r.report.Overview(), "\n")
	if len(r.report.TurningPoints) == 0 {
		return summary
	}
	words := summary + "\n\nPress a number to see why it turned."
	if f.Form == ui.Wide {
		lines := []string{words}
		for i, point := range r.report.TurningPoints {
			lines = append(lines, fmt.Sprintf("%d. %s", i+1, r.report.Heading(point)))
		}
		return strings.Join(lines, "\n")
	}
	if f.TextHeight(words, f.Regular(ui.ReviewText), room.W) > room.H {
		return summary
	}
	return words
}
