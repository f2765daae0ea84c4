package replay

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/review"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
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
	report   review.Report
	// tab is 0 for the whole match, and then counts the turning points.
	tab int
}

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
	r.analysis = review.New(r.game.Record, side)
	r.tab = 0
}

func (r *reviewScreen) Update(dt float64) {
	if r.analysis == nil {
		return
	}
	done := r.app.InSlices(dt, r.analysis.Step)
	if done {
		r.report = r.analysis.Report()
		r.analysis = nil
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
	mostHeight := ui.Pick(f, 500.0, 400, 700)
	room = room.Limit(mostWidth, mostHeight)
	var notes geom.Rect
	switch f.Form {
	case ui.Wide:
		notes = room.CutRight(400, 14)
	case ui.Short:
		notes = room.CutRight(330, ui.Gap)
	case ui.Tall:
		notes = room.CutBottom(geom.Clamp(room.H*0.5, leastNotesHeight, mostNotesHeight), 8)
	}
	layoutGraph(f, f.Panel(room, color), &r.report, r.side, r.tab)
	r.layoutNotes(f, f.Panel(notes, f.Theme.Accent))
}

func layoutProgress(f *ui.Frame, room geom.Rect, progress float64, color ui.Color) {
	const width, height, barHeight = 380, 120, 16
	f.Animate()
	room = f.Panel(room.Limit(width, height), color)
	f.Describe("progress", room, fmt.Sprintf("Reviewing the match: %d%%", int(progress*10)*10))
	f.Bar(room.CutBottom(barHeight, ui.Gap), progress, color)
	f.Label(room, "Reviewing the match…", ui.Bold(18).Center())
}

func chanceWords(c review.Chance) string {
	percent := strconv.Itoa(int(math.Round(100*c.Value))) + "%"
	if c.Exact {
		return "exactly " + percent
	}
	return "about " + percent
}

func (r *reviewScreen) layoutNotes(f *ui.Frame, room geom.Rect) {
	tabs := []ui.Option{{Key: "All", Label: "All"}}
	for i := range r.report.TurningPoints {
		number := strconv.Itoa(i + 1)
		tabs = append(tabs, ui.Option{Key: number, Label: number})
	}
	f.Choices("point", "Turning point", room.CutTop(ui.Touch, ui.Gap), tabs, r.tab, func(i int) { r.tab = i })
	style := f.Regular(ui.ReviewText).Top()
	if r.tab == 0 {
		layoutCounsel(f, room, r.overview(f.Form == ui.Wide), style)
		return
	}
	point := r.report.TurningPoints[r.tab-1]
	f.Buttons(room.CutBottom(ui.ButtonHeight, ui.TightGap),
		ui.Control{ID: "try", Look: ui.Primary, Label: "Try it from here", Press: func() { r.tryFrom(point) }})
	swing := ui.Capitalized(chanceWords(point.After)) + ", instead of " + chanceWords(point.Before)
	reason := explain.TurningPoint(point, r.side, func(id duel.FighterID) string { return duelview.FighterName(&r.board, id) })
	f.Text(room.CutTop(style.Size*1.4, 0), pointWords(point), f.Bold(ui.ReviewText).Top())
	f.Text(room.CutTop(style.Size*1.5, 0), swing, style.In(f.Theme.Accent))
	layoutCounsel(f, room, reason, style)
}

func (r *reviewScreen) tryFrom(point review.TurningPoint) {
	game := play.TakeOver(r.game.Record, point.Index, r.side)
	game.Seed = r.game.Seed // so that the rival keeps its habit
	r.app.Begin(game)
}

// layoutCounsel sets the chief under some words, if they leave room.
func layoutCounsel(f *ui.Frame, room geom.Rect, words string, style ui.Style) {
	const gap, leastPortrait = 16, 80
	if spare := room.H - f.TextHeight(words, style, room.W) - gap; spare >= leastPortrait {
		stage.ChiefNiche(f.Canvas, room.CutBottom(spare, 0).Inset(0, 4), f.Ambient())
	}
	f.Text(room, words, style)
}

func pointWords(point review.TurningPoint) string {
	if point.Luck {
		return fmt.Sprintf("Round %d: luck", point.Round)
	}
	return fmt.Sprintf("Round %d: %s's choice", point.Round, duelview.TribeName(point.Side))
}

// overview sums the match up, and lists its turning points if there is room.
func (r *reviewScreen) overview(roomy bool) string {
	points := r.report.TurningPoints
	summary := explain.Summary(r.report)
	lines := []string{"The numbers mark where the match turned. Press one to see why."}
	switch {
	case len(points) == 0:
		lines = []string{"Nothing in this match moved the chances much."}
	case roomy:
		for i, point := range points {
			lines = append(lines, fmt.Sprintf("%d. %s", i+1, pointWords(point)))
		}
		if len(summary) > 0 {
			lines = append(lines, "")
		}
	}
	return strings.Join(append(lines, summary...), "\n")
}
