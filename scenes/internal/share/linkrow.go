package share

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A LinkRow is a link as text to select, beside a button that sends it.
type LinkRow struct {
	// Key is part of both controls' IDs, and Noun of their names.
	Key, Noun string
	Link      string
	// Taken, if set, is called once the button has been pressed.
	Taken func()
}

// Layout lays out the two in a row.
func (r LinkRow) Layout(f *ui.Frame, sh *shell.Shell, row geom.Rect) {
	send := sh.SendButton("copy-"+r.Key, func() string {
		if r.Taken != nil {
			r.Taken()
		}
		return r.Link
	})
	send.Box = row.CutRight(row.W*0.4, ui.Gap)
	send.Name = send.Label + " the " + r.Noun + " link"
	send.Look = ui.Primary
	send.Icon = "link"
	send.Default = true
	f.Add(ui.Control{ID: r.Key, Role: ui.RoleField, Box: row, Name: "The " + r.Noun + " link", Entry: &ui.Entry{Text: r.Link}})
	f.Add(send)
}
