package scenes

import (
	"fmt"
	"math"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/review"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A reviewScreen shows how a match's chances moved, for one side, and where they turned.
type reviewScreen struct {
	*shell.Shell
	game  *play.Game
	board play.Board
	side  duel.Side
	back  func()
	// analysis is nil once there is a report.
	analysis *review.Analysis
	report   review.Report
	// tab is 0 for the whole match, and then counts the turning points.
	tab int
}

func showReview(sh *shell.Shell, game *play.Game, back func()) {
	r := &reviewScreen{Shell: sh, game: game, board: play.NewBoard(game.Record), back: back}
	if game.Local(duel.Team1) || !game.Local(duel.Team2) {
		r.analyze(duel.Team1)
	} else {
		r.analyze(duel.Team2)
	}
	sh.Show(r)
}

func (r *reviewScreen) analyze(side duel.Side) {
	r.side, r.analysis, r.tab = side, review.New(r.game.Record, side), 0
}

func (r *reviewScreen) Update(dt float64) {
	if r.analysis != nil && inSlices(r.Shell, dt, func() bool { return r.analysis.Step(slicePositions) }) {
		r.report, r.analysis = r.analysis.Report(), nil
		r.Announce("The review is ready.")
		r.Surface().Reset()
	}
}

func (r *reviewScreen) Layout(f *ui.Frame) {
	backdrop(f, 0.7)
	rival := stage.TribeOf(r.side.Rival()).Name
	room := r.Header(f, shell.Header{Title: "Review", Back: r.back, Buttons: []ui.Control{{
		ID: "other-side", Icon: rival, Name: "Review for " + rival, Hint: "See it from " + rival + "'s side.", Press: func() { r.analyze(r.side.Rival()) },
	}}})
	band := stage.TribeOf(r.side).Palette.Main
	if r.analysis != nil {
		f.Animate()
		room = f.Panel(room.Limit(380, 120), band)
		f.Describe("progress", room, fmt.Sprintf("Reviewing the match: %d%%", int(r.analysis.Progress()*10)*10))
		f.Bar(room.CutBottom(16, 6), r.analysis.Progress(), band)
		f.Label(room, "Reviewing the match…", ui.Bold(18).Center())
		return
	}
	room = room.Limit(1180, ui.Pick(f, 500.0, 400, 700))
	var notes geom.Rect
	if f.Form == ui.Tall {
		notes = room.CutBottom(geom.Clamp(room.H*0.5, 296, 340), 8)
	} else {
		notes = room.CutRight(ui.Pick(f, 400.0, 330, 0), ui.Pick(f, 14.0, 6, 0))
	}
	r.layoutGraph(f, f.Panel(room, band))
	r.layoutNotes(f, f.Panel(notes, f.Theme.Accent))
}

func chanceWords(c review.Chance) string {
	percent := strconv.Itoa(int(math.Round(100*c.Value))) + "%"
	if c.Exact {
		return "exactly " + percent
	}
	return "about " + percent
}

func (r *reviewScreen) layoutNotes(f *ui.Frame, room geom.Rect) {
	labels := []string{"All"}
	for i := range r.report.TurningPoints {
		labels = append(labels, strconv.Itoa(i+1))
	}
	f.Choices("point", "Turning point", room.CutTop(ui.Touch, 6), labels, r.tab, func(i int) { r.tab = i })
	style := ui.Regular(ui.Pick(f, 19.0, 15, 16)).Top()
	if r.tab == 0 {
		layoutCounsel(f, room, r.overview(f.Form == ui.Wide), style)
		return
	}
	point := r.report.TurningPoints[r.tab-1]
	f.Buttons(room.CutBottom(46, 4), ui.Control{ID: "try", Look: ui.Primary, Label: "Try it from here", Press: func() {
		game := play.TakeOver(r.game.Record, point.Index, r.side)
		game.Seed = r.game.Seed // so that the rival keeps its habit
		begin(r.Shell, game)
	}})
	f.Text(room.CutTop(style.Size*1.4, 0), pointWords(point), ui.Bold(style.Size).Top())
	f.Text(room.CutTop(style.Size*1.5, 0), ui.Capitalized(chanceWords(point.After))+", instead of "+chanceWords(point.Before), style.In(f.Theme.Accent))
	layoutCounsel(f, room, explain.TurningPoint(point, r.side, func(id duel.FighterID) string { return fighterName(&r.board, id) }), style)
}

// layoutCounsel sets the chief under some words, if they leave room.
func layoutCounsel(f *ui.Frame, room geom.Rect, words string, style ui.Style) {
	if spare := room.H - f.TextHeight(words, style, room.W) - 16; spare >= 80 {
		stage.ChiefNiche(f.Canvas, room.CutBottom(spare, 0).Inset(0, 4), f.Ambient())
	}
	f.Text(room, words, style)
}

func pointWords(point review.TurningPoint) string {
	if point.Luck {
		return fmt.Sprintf("Round %d: luck", point.Round)
	}
	return fmt.Sprintf("Round %d: %s's choice", point.Round, tribeName(point.Side))
}

func (r *reviewScreen) overview(roomy bool) string {
	words := "The numbers mark where the match turned. Press one to see why."
	if len(r.report.TurningPoints) == 0 {
		words = "Nothing in this match moved the chances much."
	}
	gap := "\n"
	for i := 0; roomy && i < len(r.report.TurningPoints); i++ {
		words, gap = words+fmt.Sprintf("\n%d. %s", i+1, pointWords(r.report.TurningPoints[i])), "\n\n"
	}
	for _, sentence := range explain.Summary(r.report) {
		words, gap = words+gap+sentence, "\n"
	}
	return words
}
