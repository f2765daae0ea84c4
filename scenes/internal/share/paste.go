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
	const width, height, aboutHeight, gap = 480, 156, 42, 8
	var text string
	open := func() { sh.OpenPasted(text) }
	sh.Open(ui.Still(func(f *ui.Frame) {
		room := sh.Sheet(f, "Paste a link", width, height)
		f.Text(room.CutTop(aboutHeight, ui.Gap), "Paste a link that someone sent you, or the text of an export.", ui.Regular(16).In(f.Theme.Muted))
		f.Add(ui.Control{
			ID: "link", Role: ui.RoleField, Box: room.Row(0, 2, gap), Name: "The link", Default: true,
			Entry: &ui.Entry{Text: text, Submit: open, Set: func(typed string) error {
				text = typed
				return nil
			}},
		})
		f.Buttons(room.Row(1, 2, gap), ui.Control{ID: "open", Look: ui.Primary, Label: "Open", Press: open})
	}))
}
