package app

import (
	"strings"

	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

const (
	// bookmarkPrefix begins the link by which a page that has reloaded itself finds its game again. A save's key follows it.
	bookmarkPrefix = "resume="
	// unfinishedKey leads to [App.Unfinished]. A page of an earlier release leaves it as it reloads.
	unfinishedKey = "last"
)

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

// BookmarkSave has a page that must reload itself come back to a save.
func (a *App) BookmarkSave(key string) { a.Bookmark(bookmarkPrefix + key) }

// ResumeBookmark reports whether a link is a bookmark. If so it resumes its game, if that is still there.
func (a *App) ResumeBookmark(link string) bool {
	key, isBookmark := strings.CutPrefix(link, "#"+bookmarkPrefix)
	if !isBookmark {
		return false
	}
	if key == unfinishedKey {
		if resume := a.Unfinished(); resume != nil {
			resume()
		}
	}
	if save := library.Matches(a.Store).Load(key); save != nil {
		a.Resume(save)
	}
	for _, route := range a.routes {
		if route.Resume != nil {
			route.Resume(a, key)
		}
	}
	return true
}
