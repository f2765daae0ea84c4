package app

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/shell"
)

// An ActiveGame is the game on the screen, with its mode and its save.
type ActiveGame struct {
	*App
	Session *play.Session
	Mode    Mode

	// A match has a save, or a saver, or neither.
	save  *library.SavedMatch
	saver Saver
	// savedChanges is how many of the session's changes the save holds.
	savedChanges int
	// earned is set once the mode has recorded what the finished session earns.
	earned bool
	tabs   shell.TabWatch
}

// Unsaved reports whether the game differs from its save.
func (m *ActiveGame) Unsaved() bool {
	changed := m.savedChanges != m.Session.Changes()
	return m.saver != nil && changed || m.save != nil && (m.save.Key == "" && m.Session.Status != play.Closed || changed)
}

// Save saves the game if it has changed, together with all that it has earned, and bookmarks it.
// If another tab has got there first it saves nothing, and [ActiveGame.GiveWay] will take up that tab's game.
func (m *ActiveGame) Save() {
	if m.saver != nil {
		m.callSaver()
	}
	if m.save == nil || m.save.Stale() {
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
	m.BookmarkSave(m.save.Key)
}

func (m *ActiveGame) callSaver() {
	if m.Unsaved() {
		m.saver.Save(m.Session)
		m.savedChanges = m.Session.Changes()
	}
	m.BookmarkSave(m.Mode.Options().SaveKey)
}

// Discard deletes the save of a match that is being left.
func (m *ActiveGame) Discard() {
	if m.save != nil {
		m.save.Delete()
	}
}

func write(save *library.SavedMatch) {
	if save.Value.Temporary && !save.Value.IsOpen() {
		save.Delete()
	} else {
		save.Write()
	}
}

// GiveWay lets dt seconds pass, and reports whether it has replaced the match with what another tab has made of it.
func (m *ActiveGame) GiveWay(dt float64) bool {
	if !m.tabs.Due(dt) && !m.Unsaved() {
		return false
	}
	if m.save == nil {
		return m.saver != nil && m.saver.GiveWay()
	}
	shown := m.Session.Record
	if !m.save.Refresh() {
		return false
	}
	if m.save.Value.Relate(&shown) != play.Same {
		m.TellOfOtherTab("match")
	}
	m.Resume(m.save)
	return true
}
