package daily

import (
	"encoding/json"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/scenes/internal/shell"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// keyPrefix begins the mode key of every try at a puzzle.
const keyPrefix = "puzzle-"

// A goal is what a try must do. It is saved as its game's detail, so its fields keep their names.
// A try that was begun when the puzzles were positions of Arena has the same.
type goal struct {
	// Side must win by the end of LastRound.
	Side      duel.Side
	LastRound int
	// Prelude counts the record's choices that lead to the position.
	Prelude int
	// Date is nil if the puzzle does not count toward the streak.
	Date *puzzle.Date
}

// goalOf returns the goal of a game that is a try at a puzzle, and false for any other game.
func goalOf(game *play.Game) (goal, bool) {
	var g goal
	if !strings.HasPrefix(game.ModeKey, keyPrefix) || json.Unmarshal(game.Detail, &g) != nil {
		return g, false
	}
	return g, g.Prelude > 0 && g.Prelude <= len(game.Record.Choices) && (g.Side == duel.Team1 || g.Side == duel.Team2)
}

// begin starts a try from a position, and counts it.
func (g goal) begin(a *app.App, position record.Record, modeKey string) {
	detail, _ := json.Marshal(g) // it holds only numbers
	game := play.Game{Record: position, ModeKey: modeKey, Detail: detail, Temporary: true}
	game.SetSeat(g.Side, play.Seat{Occupant: play.Person})
	game.SetSeat(g.Side.Rival(), play.ComputerSeat(bot.Chief))
	if g.Date != nil {
		progress.Load(a.Store).Try(*g.Date)
	}
	a.Begin(game)
}

// openTry returns the try at a day's puzzle that is under way, or nil.
func openTry(a *app.App, date puzzle.Date) *library.SavedMatch {
	return store.First(library.OpenMatches(a.Store, keyPrefix+date.String()))
}

// openPuzzle goes back to the try at a day's puzzle that is under way, or else begins one.
func openPuzzle(a *app.App, date puzzle.Date, counts bool) {
	if save := openTry(a, date); save != nil {
		a.Resume(save)
		return
	}
	a.Open(&makingSheet{app: a, generator: puzzle.Daily(date), date: date, counts: counts})
}

// A makingSheet shows while a puzzle is being made, and then begins a try at it.
type makingSheet struct {
	app       *app.App
	generator *puzzle.Generator
	date      puzzle.Date
	// counts is whether a solution adds to the streak.
	counts bool
}

func (s *makingSheet) Update(dt float64) {
	if !s.app.InSlices(dt, s.generator.Step) {
		return
	}
	p := s.generator.Puzzle()
	g := goal{Side: puzzle.Player, LastRound: p.Rounds, Prelude: len(p.Record.Choices)}
	if s.counts {
		g.Date = &s.date
	}
	g.begin(s.app, p.Record, keyPrefix+s.date.String())
	if !s.counts {
		s.app.Notify("That day is over, so its puzzle does not count toward a streak.")
	}
}

func (s *makingSheet) Layout(f *ui.Frame) {
	portrait := func(box geom.Rect) { Picture(f, box) }
	s.app.SheetOf(f, "One moment", shell.NarrowSheet, ui.Beside(geom.Pt(96, 96), portrait, f.TextBlock("The chief is setting the puzzle…", f.Regular(ui.MessageText))))
	f.Animate()
}
