package scenetest

import "tournament-duel/internal/storage/library"

// Import adds an exported file to the store, with no screen.
func (d *Driver) Import(text string) {
	d.t.Helper()
	work, err := d.Store.BeginImport(text, library.Collections(d.Store))
	if err != nil {
		d.t.Fatal(err)
	}
	for work.Done() < 1 {
		work.Step()
	}
}
