package app

import (
	"strings"

	"tournament-duel/internal/library"
	"tournament-duel/internal/play"
)

// bookmarkPrefix begins the link by which a page that has reloaded itself finds its match again.
const bookmarkPrefix = "resume="

// A Match is a session in the window.
type Match struct {
	*App
	Session *play.Session
	Mode    Mode

	save *library.Save
	// savedChanges is how many of the session's changes the save holds.
	savedChanges int
}

// Unsaved reports whether the game differs from its save.
func (m *Match) Unsaved() bool {
	return m.save != nil && (m.save.Saved.IsZero() || m.savedChanges != m.Session.Changes())
}

// Keep saves the game if it has changed, and bookmarks it.
func (m *Match) Keep() {
	if m.Unsaved() {
		m.save.Save()
		m.savedChanges = m.Session.Changes()
	}
	if m.save != nil {
		m.Bookmark(bookmarkPrefix + m.save.Key())
	}
}

// IsBookmark reports whether a link is one that [Match.Keep] has left.
func IsBookmark(link string) bool { return strings.HasPrefix(link, "#"+bookmarkPrefix) }

// ResumeBookmark resumes a bookmark's match, if that is still there.
func (a *App) ResumeBookmark(link string) {
	save := library.Load(a.Store, strings.TrimPrefix(link, "#"+bookmarkPrefix))
	if save != nil {
		a.Resume(save)
	}
}
