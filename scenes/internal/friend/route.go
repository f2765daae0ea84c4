// Package friend is Play a friend: inviting, accepting, and playing someone who is elsewhere.
package friend

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
)

// Tables is the route of the matches that are derived from tables. They begin with [Invite], or with a link.
func Tables() app.Route {
	return app.Route{
		Mode: func(a *app.App, game *play.Game) app.Mode {
			if !game.IsLive() {
				return nil
			}
			return newPastMode(a, game)
		},
		Unfinished: lastPlayed,
		Resume: func(a *app.App, key string) {
			if saved := a.Tables.Load(key); saved != nil {
				openTable(a, saved)
			}
		},
		Matches: libraryRows,
	}
}

func lastPlayed(a *app.App) (resume func(), entry *store.Entry) {
	for _, saved := range a.Tables.Watched() {
		if saved.Open && saved.Value.Playable() {
			return func() { openTable(a, saved) }, &saved.Entry
		}
	}
	return nil, nil
}

// openTable shows a table's current match or, while there is none to play, what that waits for.
func openTable(a *app.App, saved *library.SavedTable) {
	saved = a.Tables.Watch(saved)
	if saved.Value.Abandoned() {
		saved.Value.Restore()
		a.Tables.Save(saved)
	}
	if canPlay(a, saved) {
		openMatch(a, saved, saved.Value.Current().Number)
	} else {
		showLobby(a, saved)
	}
}

// canPlay reports whether a table can be played at. A device that is new to it first
// waits for the relay, which may show that the seat is taken, or that the match has gone on.
func canPlay(a *app.App, saved *library.SavedTable) bool {
	isNew := saved.Value.Viewing == nil
	return saved.Value.Playable() && !a.Tables.Unstored(saved) && (!isNew || !a.Tables.Connecting(saved))
}

func openMatch(a *app.App, saved *library.SavedTable, number int) {
	game := saved.Value.Game(number)
	mode := &tableMode{pastMode: newPastMode(a, &game), saved: saved, wasCurrent: number == saved.Value.Current().Number}
	if mode.wasCurrent && !saved.Value.Viewed() {
		mode.remember()
	}
	a.PlayWithSaver(&game, mode)
}
