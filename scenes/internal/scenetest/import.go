package scenetest

// Import adds an exported file to the store, with no screen.
func (d *Driver) Import(text string) {
	d.t.Helper()
	work, err := d.Store.BeginImport(text, nil)
	for err == nil && work.Done() < 1 {
		err = work.Step()
	}
	if err != nil {
		d.t.Fatal(err)
	}
}
