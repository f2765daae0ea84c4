package shell

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A Header is the bar along the top of a screen.
type Header struct {
	Title string
	// Back, if set, gets a button and the Escape key, which otherwise opens the pause menu.
	Back func()
	// Buttons are icons that stand before the shell's own. An upright phone has room for one.
	Buttons []ui.Control
	// Menu holds up to four buttons to add to the pause menu, which closes before it presses one.
	Menu []ui.Control
}

func barHeight(f *ui.Frame) float64  { return ui.Pick(f, 56.0, 48, 50) }
func sideMargin(f *ui.Frame) float64 { return ui.Pick(f, 16.0, 6, 6) }

// Room returns the room below the bar, less a margin, for a screen that must know it before it paints.
func Room(f *ui.Frame) geom.Rect {
	room := f.Bounds.Inset(sideMargin(f), 0)
	room.CutTop(barHeight(f), ui.Pick(f, 14.0, 6, 8))
	room.CutBottom(ui.Pick(f, 14.0, 4, 6), 0)
	return room
}

// Header lays out the bar, and returns the [Room] below it.
func (sh *Shell) Header(f *ui.Frame, h Header) geom.Rect {
	bar := geom.Rect{W: f.Bounds.W, H: barHeight(f)}
	f.Fill(bar, f.Theme.Shadow.Fade(0.86))
	f.Weave(geom.Rect{Y: bar.H, W: bar.W, H: 5}, f.Theme.Shadow.Fade(0.86))
	bar = bar.Inset(sideMargin(f), (bar.H-ui.Touch)/2)

	menu := ui.Control{ID: "menu", Icon: "menu", Name: "Pause menu", Press: func() { sh.OpenMenu(h.Menu...) }}
	if h.Back == nil {
		sh.back = menu.Press
		menu.Shortcut = ui.KeyEscape
	} else {
		sh.back = h.Back
		f.Add(ui.Control{ID: "back", Box: bar.CutLeft(ui.Touch, 10), Icon: "back", Name: "Back", Shortcut: ui.KeyEscape, Press: h.Back})
	}
	explain := ui.Control{
		ID: "explain", Icon: "help", Name: "Explain what is on the screen", Shortcut: ui.KeyExplain, Selected: f.Explaining(),
		Hint: "This outlines what can be explained. Then press any of it.", Press: sh.surface.Explain,
	}
	own := []ui.Control{explain, menu}
	if warning, unsaved := sh.UnsavedButton(); unsaved && f.Form == ui.Tall { // which has no room for another button
		own[0] = warning
	} else if unsaved {
		own = slices.Insert(own, 0, warning)
	}
	buttons := slices.Concat(h.Buttons, own)
	row := bar.CutRight(float64(len(buttons))*(ui.Touch+4)-4, ui.Gap)
	f.Heading(bar, h.Title, f.Carved(ui.HeadingText))
	for _, button := range buttons {
		button.Box = row.CutLeft(ui.Touch, 4)
		f.Add(button)
	}
	return Room(f)
}
