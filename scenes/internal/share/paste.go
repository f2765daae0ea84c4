package share

import (
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// PasteButton returns the button that asks for a link.
func PasteButton(sh *shell.Shell) ui.Control {
	return ui.Control{ID: "paste", Label: "Paste a link", Press: func() { askForLink(sh) }}
}

func askForLink(sh *shell.Shell) {
	var text string
	open := func() { sh.OpenPasted(text) }
	entry := &ui.Entry{Submit: open, Set: func(typed string) error {
		text = typed
		return nil
	}}
	sh.Open(ui.Still(func(f *ui.Frame) {
		entry.Text = text
		sh.SheetOf(f, "Paste a link", shell.MediumSheet,
			f.TextBlock("Paste a link that someone sent you, or the text of an export.", f.Muted(ui.BodyText)),
			f.ControlBlock(ui.Control{ID: "link", Role: ui.RoleField, Name: "The link", Default: true, Entry: entry}),
			f.ButtonRow(ui.Control{ID: "open", Look: ui.Primary, Label: "Open", Press: open}),
		)
	}))
}
