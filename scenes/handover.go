package scenes

import (
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// showInSecret shows a scene that the rival must not see. If the rival is at
// this device, it first asks for the device to be passed, and leaves no word of the scene behind.
func showInSecret(flow *matchFlow, task string, show func(*matchFlow)) {
	if !flow.Session.Shared() {
		show(flow)
		return
	}
	side := flow.Session.Turn()
	name := stage.TribeOf(side).Name
	banner := duelview.Banner{
		Side:    side,
		Message: "It is " + duelview.TribeName(side) + "'s turn to " + task + ".\n" + duelview.TribeName(side.Rival()) + ", look away!",
	}
	ready := func() {
		show(flow)
		flow.Conceal()
	}
	flow.ClearAnnouncements()
	flow.show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.9)
		room := flow.layoutHeader(f, shell.Header{Title: "Pass to " + name, Menu: flow.publicMenu()})
		f.Buttons(banner.Layout(f, room, 1), ui.Control{
			ID: "ready", Look: ui.Primary, Label: "I lead " + name, Default: true, Deliberate: true, Press: ready,
		})
	}))
}
