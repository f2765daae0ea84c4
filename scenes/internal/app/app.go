// Package app is all that the parts of the duel know of each other: the routes
// from the title, the [Mode] that a match is played in, and how to start one.
package app

import (
	"tournament-duel/duel"
	"tournament-duel/internal/library"
	"tournament-duel/internal/play"
	"tournament-duel/scenes/internal/shell"
)

// An App is the shell, with the duel's routes.
type App struct {
	*shell.Shell
	routes []Route
	run    func(*Match)
}

// New returns an app that hands each match to run. The last route must have a mode for any game.
func New(sh *shell.Shell, routes []Route, run func(*Match)) *App {
	return &App{Shell: sh, routes: routes, run: run}
}

// MatchName names a match by its leaders.
func (a *App) MatchName(game *play.Game) string {
	mode := a.ModeOf(game)
	return mode.LeaderName(duel.Team1) + " v " + mode.LeaderName(duel.Team2)
}

// Begin starts a new game, which is saved beside the others.
func (a *App) Begin(game play.Game) {
	game.Record.ID = a.Rand.Uint32()
	if game.Seed == 0 {
		game.Seed = a.Rand.Uint64()
	}
	a.Resume(library.NewSave(a.Store, game))
}

// Resume takes up a saved game where it stands.
func (a *App) Resume(save *library.Save) {
	session, err := play.Open(&save.Value, play.Terms{})
	if err != nil {
		a.Alert("This match cannot be played: " + err.Error() + ".")
		return
	}
	a.Play(session, a.ModeOf(session.Game), save)
}

// Play shows a session that is already open. With a nil save, it is not kept.
func (a *App) Play(session *play.Session, mode Mode, save *library.Save) {
	a.run(&Match{App: a, Session: session, Mode: mode, save: save})
}
