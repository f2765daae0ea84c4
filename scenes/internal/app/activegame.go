package app

import (
	"strings"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
)

// bookmarkPrefix begins the link by which a page that has reloaded itself finds its match again.
const bookmarkPrefix = "resume="

// LookEvery is the seconds between looks for another tab's changes, since a look may read a file.
const LookEvery = 0.25

// An ActiveGame is the game on the screen, with its mode and its save.
type ActiveGame struct {
	*App
	Session *play.Session
	Mode    Mode

	// A match has a save, or a saver, or neither.
	save  *library.Save
	saver Saver
	// savedChanges is how many of the session's changes the save holds.
	savedChanges int
	// earned is set once the mode has recorded what the finished session earns.
	earned bool
	// sinceLook is the seconds since the store was last asked about another tab's changes.
	sinceLook float64
}

// Unsaved reports whether the game differs from its save.
func (m *ActiveGame) Unsaved() bool {
	changed := m.savedChanges != m.Session.Changes()
	return m.saver != nil && changed || m.save != nil && (m.save.Saved.IsZero() || changed)
}

// Save saves the game if it has changed, together with all that it has earned, and bookmarks it.
// If another tab has got there first it keeps nothing, and [ActiveGame.GiveWay] will take up that tab's game.
func (m *ActiveGame) Save() {
	if m.saver != nil {
		m.callSaver()
	}
	if m.save == nil || m.save.Successor() != nil {
		return
	}
	if m.Session.Stage() == play.Finished && !m.earned {
		m.Mode.Earn(m.Session)
		m.earned = true
	}
	if m.Unsaved() {
		write(m.save)
		m.savedChanges = m.Session.Changes()
	}
	m.Bookmark(bookmarkPrefix + m.save.Key())
}

func (m *ActiveGame) callSaver() {
	if m.Unsaved() {
		m.saver.Save(m.Session)
		m.savedChanges = m.Session.Changes()
	}
	m.BookmarkUnfinished()
}

// Discard deletes the save of a match that is being left.
func (m *ActiveGame) Discard() {
	if m.save != nil {
		m.save.Delete()
	}
}

func write(save *library.Save) {
	if save.Value.Temporary && !save.Value.WantsPlayer() {
		save.Delete()
	} else {
		save.Save()
	}
}

// GiveWay lets dt seconds pass, and reports whether it has replaced the match with what another tab has made of it.
func (m *ActiveGame) GiveWay(dt float64) bool {
	m.sinceLook += dt
	if m.sinceLook < LookEvery && !m.Unsaved() {
		return false
	}
	m.sinceLook = 0
	if m.save == nil {
		return m.saver != nil && m.saver.GiveWay()
	}
	stored := m.save.Successor()
	if stored == nil {
		return false
	}
	if stored.Value.Relate(&m.Session.Record) != play.Same {
		m.Notify("This match was played on in another tab or window. Here it is as it stands.")
	}
	m.Resume(stored)
	return true
}

// IsBookmark reports whether a link is one that [ActiveGame.Save] has left.
func IsBookmark(link string) bool { return strings.HasPrefix(link, "#"+bookmarkPrefix) }

// ResumeBookmark resumes a bookmark's match, if that is still there.
func (a *App) ResumeBookmark(link string) {
	if link == "#"+unfinishedBookmark {
		if resume := a.Unfinished(); resume != nil {
			resume()
		}
		return
	}
	save := library.Load(a.Store, strings.TrimPrefix(link, "#"+bookmarkPrefix))
	if save != nil {
		a.Resume(save)
	}
}
