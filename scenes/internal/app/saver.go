package app

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

// A Saver is a mode whose matches are part of something larger, which it saves itself.
type Saver interface {
	Mode
	// Save saves a session that has changed, together with all that it has earned.
	Save(s *play.Session)
	// GiveWay reports whether another tab has played on, in which case it has shown what that tab has saved.
	GiveWay() bool
}

// PlayWithSaver shows a game that a saver saves.
func (a *App) PlayWithSaver(game *play.Game, saver Saver) {
	if session := a.open(game, saver); session != nil {
		a.run(&ActiveGame{App: a, Session: session, Mode: saver, saver: saver})
	}
}

// Unfinished returns the way back to the last played of all that still wants the player, or nil.
func (a *App) Unfinished() (resume func()) {
	var latest *store.Entry
	if save := store.First(library.Matches(a.Store).Open()); save != nil {
		resume = func() { a.Resume(save) }
		latest = &save.Entry
	}
	for _, route := range a.routes {
		if route.Unfinished == nil {
			continue
		}
		if way, entry := route.Unfinished(a); way != nil && (latest == nil || store.NewestFirst(entry, latest) < 0) {
			resume, latest = way, entry
		}
	}
	return resume
}

// unfinishedBookmark leads to [App.Unfinished].
const unfinishedBookmark = bookmarkPrefix + "last"

// BookmarkUnfinished has a page that must reload itself come back to [App.Unfinished].
func (a *App) BookmarkUnfinished() { a.Bookmark(unfinishedBookmark) }
