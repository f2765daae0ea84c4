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

// layout lays out the field, and returns a button that passes on a name that will do.
func (n *nameField) layout(f *ui.Frame, row geom.Rect, button ui.Control, use func(name string)) ui.Control {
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
	f.Label(row.CutLeft(ui.Pick(f, 116.0, 92, 92), ui.Gap), "Your name", f.Bold(ui.LeadText))
	f.Add(ui.Control{
		ID: "name", Role: ui.RoleField, Box: row, Name: "Your name",
		Entry: &ui.Entry{Text: n.text, Submit: button.Press, Set: func(typed string) error {
			n.text = typed
			return online.CheckName(n.name())
		}},
	})
	return button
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
		style := f.Muted(ui.CaptionText)
		width := min(sheetWidth, f.Bounds.W-2*ui.Gap-f.PanelMargin().X)
		room := a.Sheet(f, "Who are you?", width, ui.Stacked(2, ui.SheetButtonHeight, ui.Gap)+2*ui.Gap+f.TextHeight(smallPrint(a), style, width))
		button := field.layout(f, room.CutTop(ui.SheetButtonHeight, ui.Gap), ui.Control{ID: "named", Label: "Go on"}, closeAndUse)
		f.Buttons(room.CutTop(ui.SheetButtonHeight, ui.Gap), button)
		f.Text(room, smallPrint(a), style)
	}))
	a.Surface().SetFocus("name")
}
