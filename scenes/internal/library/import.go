package library

import (
	"fmt"
	"slices"

	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/shell"
)

// An importScreen is the sheet that shows how far an import has come.
type importScreen struct {
	app  *app.App
	work *store.Import
}

// Import begins an import, which ends in the Library. After an error nothing has changed.
func Import(a *app.App, text string) error {
	work, err := a.Store.BeginImport(text, library.Collections(a.Store))
	if err == nil {
		a.Open(&importScreen{app: a, work: work})
	}
	return err
}

func (s *importScreen) Update(dt float64) {
	done := s.app.InSlices(dt, func(int) bool {
		s.work.Step()
		return s.work.Done() == 1
	})
	if done {
		s.Stop()
	}
}

// Stop shows what has been imported, which is only a part if the player has not waited.
func (s *importScreen) Stop() {
	library.Migrate(s.app.Store)
	s.app.ReloadSettings()
	Show(s.app)
	report := s.work.Report
	words := importWords(report)
	switch {
	case s.work.Done() < 1:
		s.app.Alert("The import was stopped. " + words + " Import the file again for the rest.")
	case report.Damaged > 0 || report.Newer > 0 || report.Unsaved > 0:
		s.app.Alert(words)
	default:
		s.app.Notify(words)
	}
}

func (s *importScreen) Layout(f *ui.Frame) {
	s.app.SheetOf(f, "Importing", shell.NarrowSheet, progressBlock(f, "Reading the file", s.work.Done()))
}

// importWords says what an import has done, and nothing that it has not.
func importWords(r store.Report) string {
	words := "Nothing was imported."
	if r.Added+r.Updated+len(r.Maps) > 0 {
		words = "Imported."
	}
	if slices.Contains(r.Maps, settings.Key) {
		words += " Settings that you had not chosen here were taken."
	}
	if slices.Contains(r.Maps, progress.Key) {
		words += " Your progress was added."
	}
	count := func(n int, sentence string) {
		if n > 0 {
			words += " " + fmt.Sprintf(sentence, n)
		}
	}
	count(r.Added, "New here: %d.")
	count(r.Updated, "Brought up to date: %d.")
	count(r.Known, "Here already: %d.")
	count(r.Damaged, "Damaged, and set aside: %d.")
	count(r.Newer, "Made by a newer version of the game, so update it and import again: %d.")
	count(r.Unsaved, "Not saved, and lost when the game closes: %d. Keep the file, or make room.")
	return words
}
