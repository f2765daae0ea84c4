package friend

import (
	"errors"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// A nameField asks what a friend is to call the player. Its button is the first thing to contact the relay, so it says what that sees.
type nameField struct {
	app  *app.App
	text string
}

// newNameField begins with the name that the player has last used.
func newNameField(a *app.App) *nameField {
	return &nameField{app: a, text: a.Settings().Name}
}

func (n *nameField) name() string { return strings.Join(strings.Fields(n.text), " ") }

func (n *nameField) check() error {
	if n.app.Surface().Canvas().Missing(paint.Literal(n.name())) != 0 {
		return errors.New("the game cannot draw emoji, or letters other than Latin, Greek and Cyrillic")
	}
	return online.CheckName(n.name())
}

// layout lays out the field over a button, which passes on a name that will do.
func (n *nameField) layout(f *ui.Frame, room geom.Rect, button ui.Control, use func(name string)) {
	button.Look = ui.Primary
	button.Default = true
	button.Press = func() {
		if err := n.check(); err != nil {
			n.app.Notify(ui.Sentence(err.Error()))
			n.app.Surface().SetFocus("name")
			return
		}
		n.app.ChangeSettings(func(s *settings.Settings) { s.Name = n.name() })
		use(n.name())
	}
	row := room.CutTop(ui.ChooserHeight(f), ui.Gap)
	f.Label(row.CutLeft(ui.Pick(f, 116.0, 92, 92), ui.Gap), "Your name", f.Bold(ui.LeadText))
	f.Add(ui.Control{
		ID: "name", Role: ui.RoleField, Box: row, Name: "Your name",
		Entry: &ui.Entry{Text: n.text, Submit: button.Press, Set: func(typed string) error {
			n.text = typed
			return n.check()
		}},
	})
	buttonRow := room.CutBottom(ui.Pick(f, 58.0, 50, 52), ui.Gap)
	privacy := "Moves and names pass, encrypted, through " + n.app.Network.Name + ". It sees your network address, and when you send and how much."
	f.Text(room, privacy, f.Muted(ui.CaptionText))
	f.Buttons(buttonRow, button)
}
