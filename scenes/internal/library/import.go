package library

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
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
	const width, height = 380, 56
	room := s.app.Sheet(f, "Importing", width, height)
	layoutProgress(f, room, "Reading the file", s.work.Done())
}

// importWords says what an import has done, and nothing that it has not.
func importWords(r store.Report) string {
	var taken []string
	if slices.Contains(r.Maps, settings.Key) {
		taken = append(taken, "the settings that you had not chosen here")
	}
	if slices.Contains(r.Maps, progress.Key) {
		taken = append(taken, "your progress")
	}
	if r.Added > 0 {
		taken = append(taken, duelview.Plural(r.Added, "new item"))
	}
	if r.Updated > 0 {
		taken = append(taken, "the later state of "+duelview.Plural(r.Updated, "game"))
	}
	words := "Nothing was imported."
	if last := len(taken) - 1; last > 0 {
		words = "Imported " + strings.Join(taken[:last], ", ") + " and " + taken[last] + "."
	} else if last == 0 {
		words = "Imported " + taken[0] + "."
	}
	if r.Known > 0 {
		words += fmt.Sprintf(" Here already: %d.", r.Known)
	}
	if r.Damaged > 0 {
		words += fmt.Sprintf(" Damaged, and set aside: %d.", r.Damaged)
	}
	if r.Newer > 0 {
		words += fmt.Sprintf(" Made by a newer version of the game, so update it and import again: %d.", r.Newer)
	}
	if r.Unsaved > 0 {
		words += fmt.Sprintf(" Not saved, and lost when the game closes: %d. Keep the file, or make room.", r.Unsaved)
	}
	return words
}
