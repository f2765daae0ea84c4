package friend

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// calls returns the tables at which the player has something to do or see.
func calls(a *app.App) []*library.SavedTable {
	return slices.DeleteFunc(a.Tables.Watched(), func(saved *library.SavedTable) bool { return describe(a, saved).call == "" })
}

func callText(a *app.App, calling []*library.SavedTable) string {
	var texts []string
	for _, saved := range calling {
		texts = append(texts, describe(a, saved).call)
	}
	return strings.Join(texts, ", ")
}

// CallFromTab keeps the title of the game's tab or window saying which matches await the player.
func CallFromTab(a *app.App) {
	a.Tables.OnChange = func() { a.SetTitlePrefix(callText(a, calls(a))) }
}

// LayoutCalls lists, in a strip of the title, the matches that await the player, and any trouble with the relay.
// Where there is no room for a button each, one stands for them all.
func LayoutCalls(f *ui.Frame, a *app.App, strip geom.Rect) {
	const width = 230
	var buttons []ui.Control
	calling := calls(a)
	for i, saved := range calling {
		buttons = append(buttons, ui.Control{ID: "call-" + strconv.Itoa(i+1), Label: describe(a, saved).call, Press: func() { openTable(a, saved) }})
	}
	room := ui.Pick(f, 4, 1, 1)
	if len(buttons) > room {
		label := fmt.Sprintf("%d matches await you", len(calling))
		buttons = []ui.Control{{ID: "calls", Label: label, Name: label + ". " + callText(a, calling), Press: func() { ShowList(a) }}}
	}
	isOpen := func(saved *library.SavedTable) bool { return saved.Open }
	if trouble := a.Tables.Trouble(); trouble != nil && len(buttons) < room && slices.ContainsFunc(a.Tables.Watched(), isOpen) {
		explain := func() { a.Confirm("Relay trouble", troubleWords(trouble), "Try again", a.Tables.Retry) }
		buttons = append(buttons, ui.Control{ID: "trouble", Icon: "warning", Label: "Relay trouble", Press: explain})
	}

	strip = strip.Inset(ui.Gap, 0)
	if f.Form == ui.Short { // clear of the logo
		strip = strip.CutRight(width, 0)
	}
	box := strip.CutLeft(min(width, strip.W), 0)
	for _, button := range buttons {
		button.Box = box
		button.Selected = button.ID != "trouble"
		f.Add(button)
		box = box.Shift(0, ui.Touch+ui.Gap)
	}
}
