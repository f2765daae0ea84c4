package menu

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/modes"
	"tournament-duel/scenes/internal/replay"
)

// OpenLink opens whatever the page's address holds. A match that it begins is saved beside the others, never over one.
func OpenLink(a *app.App, fragment string) {
	if app.IsBookmark(fragment) {
		a.ResumeBookmark(fragment)
		return
	}
	err := followLink(a, fragment)
	if !errors.Is(err, record.ErrNoLink) { // a redirect can leave a fragment of its own
		reportLink(a, err)
	}
}

func reportLink(a *app.App, err error) {
	if err != nil {
		a.Alert("This link cannot be opened: " + err.Error() + ".")
	}
}

func followLink(a *app.App, text string) error {
	link, err := record.ParseLink(text)
	if errors.Is(err, record.ErrNoLink) {
		return modes.FollowPuzzleLink(a, text)
	}
	if err != nil {
		return err
	}
	switch link.Purpose {
	case record.Replay:
		replay.Show(a, play.Watched(link.Record), a.Home)
	case record.Challenge:
		a.Begin(play.Game{Record: link.Record})
		greetChallenger(a, link.Record.Rules)
	case record.Turn:
		return takeTurn(a, link.Record)
	case record.Invite, record.Seat:
		return followLive(a, link)
	}
	return nil
}

// OpenFile is [OpenText] for a file, in any of the encodings that editors save.
func OpenFile(a *app.App, name string, data []byte) {
	subject := fmt.Sprintf("The file %.40q", name)
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		refusal(a, subject)(err)
		return
	}
	OpenText(a, subject, text)
}

// OpenText imports an exported library, or opens a record or a link. The subject names the text in a refusal.
func OpenText(a *app.App, subject, text string) {
	refuse := refusal(a, subject)
	if export, ok := asExport(text); ok {
		importLibrary(a, export, refuse)
	} else if err := followLink(a, text); err != nil {
		refuse(err)
	}
}

func refusal(a *app.App, subject string) func(error) {
	return func(err error) { a.Alert(subject + " cannot be opened: " + err.Error() + ".") }
}

// asExport returns a text without any code fence that a chat has put around it, and whether it looks like an export.
func asExport(text string) (export string, ok bool) {
	export = strings.TrimSpace(strings.TrimPrefix(strings.Trim(text, "` \t\r\n"), "json"))
	return export, strings.HasPrefix(export, "{")
}

// PasteButton returns the button that asks for a link.
func PasteButton(a *app.App) ui.Control {
	return ui.Control{ID: "paste", Label: "Paste a link", Press: func() { askForLink(a) }}
}

func askForLink(a *app.App) {
	const width, height, aboutHeight, gap = 480, 156, 42, 8
	var text string
	open := func() { openPasted(a, text) }
	a.Open(ui.Still(func(f *ui.Frame) {
		room := a.Sheet(f, "Paste a link", width, height)
		f.Text(room.CutTop(aboutHeight, ui.Gap), "Paste a link that someone sent you, or the text of an export.", ui.Regular(16).In(f.Theme.Muted))
		f.Add(ui.Control{
			ID: "link", Role: ui.RoleField, Box: room.Row(0, 2, gap), Name: "An invitation, or a replay, challenge or turn link", Default: true,
			Entry: &ui.Entry{Text: text, Submit: open, Set: func(typed string) error {
				text = typed
				return nil
			}},
		})
		f.Buttons(room.Row(1, 2, gap), ui.Control{ID: "open", Look: ui.Primary, Label: "Open", Press: open})
	}))
}

// openPasted opens a link, or the text of an export that could not leave its frame as a file.
func openPasted(a *app.App, text string) {
	if _, ok := asExport(text); ok {
		OpenText(a, "This export", text)
	} else {
		reportLink(a, followLink(a, text))
	}
}
