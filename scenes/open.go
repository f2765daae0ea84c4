package scenes

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// resumePrefix begins the link by which a page that has reloaded itself finds its match again.
const resumePrefix = "resume="

// openLink opens whatever a link holds. A match that it begins is saved beside the others, never over one.
func openLink(sh *shell.Shell, text string) {
	if key, ok := strings.CutPrefix(text, "#"+resumePrefix); ok {
		for _, save := range play.Saves(sh.Store) {
			if save.Key() == key {
				resume(sh, save)
			}
		}
		return
	}
	if err := follow(sh, text); err != nil {
		sh.Alert("This link cannot be opened: " + err.Error() + ".")
	}
}

func follow(sh *shell.Shell, text string) error {
	link, err := record.ParseLink(text)
	if err != nil {
		return err
	}
	switch link.Purpose {
	case record.Replay:
		showReplay(sh, &play.Game{Record: link.Record}, sh.Home)
	case record.Challenge:
		begin(sh, play.Game{Record: link.Record})
	case record.Turn:
		session, err := play.Receive(sh.Store, link.Record)
		if err != nil {
			return err
		}
		if !session.Changed() && session.Remote[session.Turn()] {
			sh.Notify("That link holds no new choice. Send it to your friend.")
		}
		newTable(sh, session).proceed()
	}
	return nil
}

// openFile imports an exported library, or opens a file that holds a record or a link.
func openFile(sh *shell.Shell, name string, data []byte) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err == nil {
		err = openText(sh, text)
	}
	if err != nil {
		sh.Alert(fmt.Sprintf("The file %.40q cannot be opened: %v.", name, err))
	}
}

func isExport(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

// openPasted opens a link, or the text of an export that could not leave its frame as a file.
func openPasted(sh *shell.Shell, text string) {
	if !isExport(text) {
		openLink(sh, text)
		return
	}
	if err := importLibrary(sh, text); err != nil {
		sh.Alert("This export cannot be opened: " + err.Error() + ".")
	}
}

func openText(sh *shell.Shell, text string) error {
	if isExport(text) {
		return importLibrary(sh, text)
	}
	return follow(sh, text)
}

func importLibrary(sh *shell.Shell, text string) error {
	added, err := sh.Store.Import(text)
	if err != nil {
		return err
	}
	sh.ReloadSettings()
	showLibrary(sh)
	sh.Notify("Imported your settings, your progress and " + plural(added, "new item") + ".")
	return nil
}

func pasteButton(sh *shell.Shell) ui.Control {
	return ui.Control{ID: "paste", Label: "Paste a link", Press: func() { openPaste(sh) }}
}

func openPaste(sh *shell.Shell) {
	var text string
	open := func() { openPasted(sh, text) }
	sh.Open(ui.Still(func(f *ui.Frame) {
		room := sh.Sheet(f, "Paste a link", 480, 156)
		f.Text(room.CutTop(42, 6), "Paste a link that someone sent you, or the text of an export.", ui.Regular(16).In(f.Theme.Muted))
		f.Add(ui.Control{
			ID: "link", Role: ui.RoleField, Box: room.Row(0, 2, 8), Name: "A replay, challenge or turn link", Default: true,
			Entry: &ui.Entry{Text: text, Submit: open, Set: func(typed string) error { text = typed; return nil }},
		})
		f.Buttons(room.Row(1, 2, 8), ui.Control{ID: "open", Look: ui.Primary, Label: "Open", Press: open})
	}))
}
