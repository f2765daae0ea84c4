package app

import (
	"time"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
)

// A Keeper is a mode whose matches are part of something larger, which it saves itself.
type Keeper interface {
	Mode
	// Keep saves a session that has changed, together with all that it has earned.
	Keep(s *play.Session)
	// GiveWay reports whether another tab has played on, in which case it has shown what that tab has saved.
	GiveWay() bool
}

// PlayKept shows a game that a keeper saves.
func (a *App) PlayKept(game *play.Game, keeper Keeper) {
	if session := a.open(game, keeper); session != nil {
		a.run(&ActiveGame{App: a, Session: session, Mode: keeper, keeper: keeper})
	}
}

// Unfinished returns the way back to the last played of all that still wants the player, or nil.
func (a *App) Unfinished() (resume func()) {
	var latest time.Time
	if save := library.LastOpen(a.Store); save != nil {
		resume = func() { a.Resume(save) }
		latest = save.Saved
	}
	for _, route := range a.routes {
		if route.Unfinished == nil {
			continue
		}
		if way, saved := route.Unfinished(a); way != nil && !saved.Before(latest) {
			resume, latest = way, saved
		}
	}
	return resume
}

// unfinishedBookmark leads to [App.Unfinished].
const unfinishedBookmark = bookmarkPrefix + "last"

// BookmarkUnfinished has a page that must reload itself come back to [App.Unfinished].
func (a *App) BookmarkUnfinished() { a.Bookmark(unfinishedBookmark) }
