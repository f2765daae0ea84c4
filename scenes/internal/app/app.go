// Package app is all that the parts of the duel know of each other: the routes
// from the title, the [Mode] that a match is played in, and how to start one.
package app

import (
	"log"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/tables"
)

// An App is the shell, with the duel's routes.
type App struct {
	*shell.Shell
	// Tables are the matches with friends.
	Tables *tables.Watcher
	routes []Route
	run    func(*ActiveGame)
}

// New returns an app that hands each match to run. The last route must have a mode for any game.
func New(sh *shell.Shell, routes []Route, run func(*ActiveGame)) *App {
	a := &App{Shell: sh, Tables: tables.New(sh), routes: routes, run: run}
	sh.Tend = a.Tables.Tend
	return a
}

// NameIn names a match by its leaders.
func NameIn(mode Mode) string {
	return mode.LeaderName(duel.Team1) + " v " + mode.LeaderName(duel.Team2)
}

// Begin starts a new game, which is saved beside the others.
func (a *App) Begin(game play.Game) {
	game.Record.ID = a.Rand.Uint32()
	if game.Seed == 0 {
		game.Seed = a.Rand.Uint64()
	}
	a.Resume(library.Matches(a.Store).New(game))
}

// TakeOver begins a game that goes on from an earlier state of another's record, with people leading the given sides.
func (a *App) TakeOver(from *play.Game, earlier record.Record, sides ...duel.Side) {
	game := from.TakeOver(earlier, sides...)
	a.Begin(game)
	if game.PracticeFor != "" {
		a.Notify("This is a practice match. It does not count toward your progress.")
	}
}

// Resume takes up a saved game where it stands, which another tab may have changed since it was listed.
func (a *App) Resume(save *library.SavedMatch) {
	save.Refresh()
	if session := a.open(&save.Value, a.ModeOf(&save.Value)); session != nil {
		a.PlaySession(session, save)
	}
}

// open returns a game's session, or else tells the player why there is none.
func (a *App) open(game *play.Game, mode Mode) *play.Session {
	session, err := play.Open(game, mode.Terms())
	if err != nil {
		log.Printf("opening a match: %v", err)
		a.Alert("This match cannot be played, because it breaks the rules of the game.")
	}
	return session
}

// PlaySession shows an open session in its mode. With a nil save, it is not kept.
func (a *App) PlaySession(session *play.Session, save *library.SavedMatch) {
	a.run(&ActiveGame{App: a, Session: session, Mode: a.ModeOf(session.Game), save: save})
}

// PlayWithSaver shows a game that a saver saves.
func (a *App) PlayWithSaver(game *play.Game, saver Saver) {
	if session := a.open(game, saver); session != nil {
		a.run(&ActiveGame{App: a, Session: session, Mode: saver, saver: saver})
	}
}

// CloseMatches gives up the open matches that have a mode key, so that Continue passes over them.
func (a *App) CloseMatches(modeKey string) {
	for save := range library.OpenMatches(a.Store, modeKey) {
		save.Value.Status = play.Closed
		write(save)
	}
}
