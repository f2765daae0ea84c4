package scenes

import (
	"fmt"

	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// showInSecret shows a scene that the rival must not see. If the rival is at
// this device, it first asks for the device to be passed, and leaves no word of the scene behind.
// The message has places for the names of the side whose turn it is, and of its rival.
func showInSecret(flow *matchFlow, message string, show func(*matchFlow)) {
	if !flow.Session.Shared() {
		show(flow)
		return
	}
	side := flow.Session.Turn()
	name := stage.TribeOf(side).Name
	banner := duelview.Banner{
		Side:    side,
		Message: fmt.Sprintf(message, duelview.TribeName(side), duelview.TribeName(side.Rival())),
	}
	ready := func() {
		show(flow)
		flow.Conceal()
	}
	flow.ClearAnnouncements()
	flow.show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.9)
		room := flow.layoutHeader(f, shell.Header{Title: "Pass to " + name, Menu: flow.publicMenu()})
		banner.Layout(f, room, f.ButtonRow(ui.Control{
			ID: "ready", Look: ui.Primary, Label: "I lead " + name, Default: true, Deliberate: true, Press: ready,
		}))
	}))
}
