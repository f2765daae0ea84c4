package shell

import "tournament-duel/internal/ui"

// retrySaves offers the storage what it has refused, twice a second, and tells of the store's problems.
func (sh *Shell) retrySaves(dt float64) {
	const interval = 0.5
	sh.sinceRetry += dt
	if sh.sinceRetry >= interval {
		sh.sinceRetry = 0
		sh.Store.Retry()
	}
	for _, problem := range sh.Store.Problems() {
		sh.Alert(problem)
	}
	if unsaved := sh.Store.HasUnsaved(); unsaved != sh.unsaved {
		sh.unsaved = unsaved
		sh.surface.Refresh()
		if !unsaved {
			sh.Notify("Everything is saved now.")
		}
	}
}

// UnsavedButton returns the warning that every screen shows while something is not saved, and false at any other time.
func (sh *Shell) UnsavedButton() (ui.Control, bool) {
	const words = "Not saved"
	return ui.Control{ID: "unsaved", Icon: "warning", Look: ui.Primary, Name: words, Hint: words + ". Press to make room or export.", Press: sh.openUnsaved}, sh.unsaved
}

func (sh *Shell) openUnsaved() {
	const text = "The storage here is full or blocked, so your latest play will be lost when the game closes. " +
		"The game keeps trying. Delete old games to make room, or export everything as a file."
	export := func() {
		sh.Close()
		sh.Export()
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, "Not saved", text, sh.Close, f.ButtonRow(
			ui.Control{ID: "make-room", Label: "Make room", Press: sh.ShowLibrary},
			ui.Control{ID: "export", Look: ui.Primary, Label: "Export", Default: true, Press: export},
		))
	}))
	sh.Announce(text)
}
