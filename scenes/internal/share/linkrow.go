package share

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A LinkRow is a link as text to select, beside a button that sends it.
type LinkRow struct {
	// Noun is part of both controls' IDs and names.
	Noun string
	Link string
	// Taken, if set, is called once the button has been pressed.
	Taken func()
}

// Block returns the two in a row.
func (r LinkRow) Block(f *ui.Frame, sh *shell.Shell) ui.Block {
	send := sh.SendButton("copy-"+r.Noun, func() string {
		if r.Taken != nil {
			r.Taken()
		}
		return r.Link
	})
	send.Name = send.Label + " the " + r.Noun + " link"
	send.Look = ui.Primary
	send.Icon = "link"
	send.Default = true
	return ui.Fixed(ui.ButtonHeight, func(row geom.Rect) {
		send.Box = row.CutRight(row.W*0.4, ui.Gap)
		f.Add(ui.Control{ID: r.Noun, Role: ui.RoleField, Box: row, Name: "The " + r.Noun + " link", Entry: &ui.Entry{Text: r.Link}})
		f.Add(send)
	})
}
