package friend

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/shell"
)

// mostNameWidth is the room that every screen leaves for a name, in ems: about 20 usual letters.
const mostNameWidth = 11.5

// drawnNames returns two players' names as the screens show them. Two that look alike are told apart.
func drawnNames(a *app.App, own, friend string) (string, string) {
	canvas := a.Surface().Canvas()
	own, friend = paint.Literal(cmp.Or(own, "You")), paint.Literal(cmp.Or(friend, "a friend"))
	if strings.EqualFold(own, friend) || canvas.Missing(own) != 0 && canvas.Missing(friend) != 0 {
		return shorten(canvas, own, " (you)"), shorten(canvas, friend, " (friend)")
	}
	return shorten(canvas, own, ""), shorten(canvas, friend, "")
}

func friendName(a *app.App, table *online.Table) string {
	_, friend := drawnNames(a, table.Name(), table.Friend())
	return friend
}

// shorten returns a name and a suffix, with an ellipsis for as much of the name as does not fit.
func shorten(canvas *paint.Canvas, name, suffix string) string {
	text := name + suffix
	for kept := []rune(name); canvas.Typeset(text, paint.Font{Face: paint.Bold, Size: 1}, math.Inf(1)).Width > mostNameWidth; {
		kept = kept[:len(kept)-1]
		text = string(kept) + "…" + suffix
	}
	return text
}

// A nameField asks what friends are to call the player, and keeps the answer.
type nameField struct {
	app  *app.App
	text string
}

func newNameField(a *app.App) *nameField { return &nameField{app: a, text: a.Settings().Name} }

func (n *nameField) name() string { return strings.Join(strings.Fields(n.text), " ") }

// button returns a button that passes on the name, if that will do.
func (n *nameField) button(button ui.Control, use func(name string)) ui.Control {
	button.Look = ui.Primary
	button.Default = true
	button.Press = func() {
		if err := online.CheckName(n.name()); err != nil {
			n.app.Notify(ui.Sentence(err.Error()))
			n.app.Surface().SetFocus("name")
			return
		}
		n.app.ChangeSettings(func(s *settings.Settings) { s.Name = n.name() })
		use(n.name())
	}
	return button
}

// block returns the field, in which Enter presses a button.
func (n *nameField) block(f *ui.Frame, submit ui.Control) ui.Block {
	set := func(typed string) error {
		n.text = typed
		return online.CheckName(n.name())
	}
	return ui.Flexible(ui.Touch, ui.ButtonHeight, func(row geom.Rect) {
		f.Label(row.CutLeft(row.W*0.3, ui.Gap), "Your name", f.Bold(ui.LeadText))
		f.Add(ui.Control{ID: "name", Role: ui.RoleField, Box: row, Name: "Your name", Entry: &ui.Entry{Text: n.text, Submit: submit.Press, Set: set}})
	})
}

// smallPrint says who sees what. It stands beside the name, which is asked for before anything contacts the relay.
func smallPrint(a *app.App) string {
	if a.Relay == nil {
		return "You play by sending each other a link after each turn. Nothing passes through a server."
	}
	return fmt.Sprintf("Moves and names pass, encrypted, through %s. It sees your network address, and when you send and how much.", a.Relay.Name())
}

// askName opens a sheet that asks for the player's name.
func askName(a *app.App, use func(name string)) {
	field := newNameField(a)
	closeAndUse := func(name string) {
		a.Close()
		use(name)
	}
	a.Open(ui.Still(func(f *ui.Frame) {
		button := field.button(ui.Control{ID: "named", Label: "Go on"}, closeAndUse)
		a.SheetOf(f, "Who are you?", shell.MediumSheet, field.block(f, button), f.ButtonRow(button), f.TextBlock(smallPrint(a), f.Muted(ui.CaptionText)))
	}))
	a.Surface().SetFocus("name")
}

func renameButton(a *app.App) ui.Control {
	return ui.Control{ID: "rename", Label: "Your name", Hint: "What friends call you in new matches.", Press: func() { askName(a, func(string) {}) }}
}
