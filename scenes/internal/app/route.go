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

// AllRoutes returns the routes.
func (a *App) AllRoutes() []Route { return a.routes }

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
