package shell

import "tournament-duel/internal/ui"

// SendButton returns a button that hands a text to the system's share sheet or,
// where there is none, to the clipboard. Its label is the verb for that.
func (sh *Shell) SendButton(id string, text func() string) ui.Control {
	if sh.CanShare() {
		return ui.Control{ID: id, Label: "Share", Press: func() { sh.Share(text()) }}
	}
	return ui.Control{ID: id, Label: "Copy", Press: func() { sh.Copy(text()) }}
}

// Export hands the player all that is stored, as one file.
func (sh *Shell) Export() {
	name := "tournament-duel-" + sh.Now().Format("2006-01-02-150405") + ".json"
	sh.SaveFile(name, string(sh.Store.Export()))
}

// offerText shows text that the clipboard refused, for the player to take by hand.
func (sh *Shell) offerText(text string) {
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, "Not copied", "The clipboard refused. Select the text and copy it yourself, or save it as a file.", sh.Close, ui.Stack(ui.Gap,
			f.ControlBlock(ui.Control{ID: "uncopied", Role: ui.RoleField, Name: "Text to copy", Default: true, Entry: &ui.Entry{Text: text}}),
			f.ButtonRow(ui.Control{ID: "save-text", Label: "Save as a file", Press: func() { sh.SaveFile("tournament-duel.txt", text+"\n") }}),
		))
	}))
}

// offerCopy gives a second way to take a file, since a frame is not told when its download is dropped.
func (sh *Shell) offerCopy(name, text string) {
	words := "Look for " + name + " among your downloads. If it is not there, the site around the game forbids them: copy its text instead."
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, "Did it arrive?", words, sh.Close, f.ButtonRow(
			ui.Control{ID: "copy-file", Label: "Copy the text", Press: func() { sh.Copy(text) }},
			ui.Control{ID: "arrived", Look: ui.Primary, Label: "Done", Default: true, Press: sh.Close},
		))
	}))
}
