package app

import (
	"errors"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/store"
)

// A Route is how a part of the game claims its matches, its saves and its links.
type Route struct {
	// Mode, if set, returns the mode of a game that is the route's own, and otherwise nil.
	Mode func(*App, *play.Game) Mode
	// Unfinished, if set, returns the way back to anything of its own that still wants the player, and the entry of its save.
	Unfinished func(*App) (resume func(), entry *store.Entry)
	// Resume, if set, shows the save at a key if that is one of the route's own. See [App.BookmarkSave].
	Resume func(a *App, key string)
	// Matches, if set, returns rows for the Library besides the saved matches.
	Matches func(*App) []MatchRow
	// Follow, if set, opens a link of the route's own in a text. It returns [record.ErrNoLink] if there is none.
	Follow func(a *App, text string) error
}

// A MatchRow is a match as the Library lists it. A [Route] gives one for each match that it works out from another kind of save.
type MatchRow struct {
	// Entry is of the save that it comes from. It dates the row and places it in the list.
	Entry *store.Entry
	Game  *play.Game
	// Name and State say what it is and how it stands, in a few words. For one that is empty, the Library says what it would of a saved match.
	Name, State string
	// YourTurn marks a row for which a friend is waiting.
	YourTurn bool
	// Resume shows the match, and Delete takes it off this device.
	Resume, Delete func()
}

// RouteMatches returns the rows that all the routes add to the Library.
func (a *App) RouteMatches() (rows []MatchRow) {
	for _, route := range a.routes {
		if route.Matches != nil {
			rows = append(rows, route.Matches(a)...)
		}
	}
	return rows
}

// ModeOf returns the mode of the first route that claims a game.
func (a *App) ModeOf(game *play.Game) Mode {
	for _, route := range a.routes {
		if route.Mode == nil {
			continue
		}
		if mode := route.Mode(a, game); mode != nil {
			return mode
		}
	}
	panic("no route claims the game")
}

// FollowRoute has the first route that finds its link in a text open it. It returns [record.ErrNoLink] if none does.
func (a *App) FollowRoute(text string) error {
	for _, route := range a.routes {
		if route.Follow == nil {
			continue
		}
		if err := route.Follow(a, text); !errors.Is(err, record.ErrNoLink) {
			return err
		}
	}
	return record.ErrNoLink
}
