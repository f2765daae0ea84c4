package library

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// A runShelf lists the runs of the Gauntlet, so that they can be deleted to make room. The Gauntlet itself opens them.
type runShelf struct {
	app     *app.App
	entries []*store.Entry
	// loaded holds each run that has been shown, or nil for one that cannot be.
	loaded map[*store.Entry]*library.SavedRun
}

func (s *runShelf) load() {
	s.entries = library.Runs(s.app.Store).Entries()
	s.loaded = map[*store.Entry]*library.SavedRun{}
}

func (s *runShelf) describe(entry *store.Entry) (title, state string) {
	if _, known := s.loaded[entry]; !known {
		s.loaded[entry] = library.Runs(s.app.Store).Load(entry.Key)
	}
	save := s.loaded[entry]
	if save == nil {
		return "Damaged or deleted", ""
	}
	run := &save.Value.Run
	title = fmt.Sprintf("Tier %d, %d points", run.Tier, run.Score())
	switch {
	case save.Open:
		return title, "Unfinished"
	case run.Phase == gauntlet.Won:
		return title, "Won"
	}
	return title, "Lost"
}

func (s *runShelf) layoutItem(f *ui.Frame, i int, box geom.Rect) {
	entry := s.entries[i]
	title, state := s.describe(entry)
	remove := func() {
		s.app.Store.Delete(entry)
		s.load()
	}
	card := ui.Control{ID: "run-" + strconv.Itoa(i+1), Box: box, Press: func() { s.app.Offer(title, deleteButton(s.app, "run", remove)) }}
	layoutRow(f, card, title, "The Gauntlet", state, dateOf(f, s.app, entry))
}

func (s *runShelf) layoutTools(f *ui.Frame, row geom.Rect) {
	f.Buttons(row.Limit(260, row.H), ui.Control{ID: "delete-lost", Label: "Delete all lost runs", Press: func() {
		const detail = "They cannot be brought back. Won and unfinished runs stay, and so do your best scores and all that you have unlocked."
		s.app.Confirm("Delete all lost runs?", detail, "Delete", s.deleteLost)
	}})
}

func (s *runShelf) deleteLost() {
	for save := range library.Runs(s.app.Store).Where(func(e *store.Entry) bool { return !e.Open }) {
		if save.Value.Run.Phase != gauntlet.Won {
			save.Delete()
		}
	}
	s.load()
}
