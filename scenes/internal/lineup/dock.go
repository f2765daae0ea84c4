package lineup

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// Split divides the room below the header into the lanes, a note, and so many rows of buttons.
func Split(f *ui.Frame, buttonRows int) (lanes, note, buttons geom.Rect) {
	room := shell.Room(f)
	height := ui.Stacked(buttonRows, ui.ButtonHeight, ui.TightGap)
	switch f.Form {
	case ui.Wide:
		const mostWidth, buttonsWidth, dockHeight = 1180, 460, 96
		note = room.CutBottom(dockHeight, 14).Limit(mostWidth, dockHeight)
		buttons = note.CutRight(buttonsWidth, 12)
	case ui.Short:
		const noteHeight = 42
		buttons = room.CutBottom(height, ui.TightGap)
		note = room.CutTop(noteHeight, 0)
	case ui.Tall:
		const noteShare, leastNote, mostNote = 0.085, 58, 66
		noteHeight := geom.Clamp(room.H*noteShare, leastNote, mostNote)
		buttons = room.CutBottom(height, ui.Gap)
		note = room.CutBottom(noteHeight, ui.Gap)
	}
	return room, note, buttons
}

// NotePlate paints the plate of a note, and returns the room on it.
func NotePlate(f *ui.Frame, note geom.Rect) geom.Rect {
	padding := ui.Pick(f, geom.Pt(16, 6), geom.Pt(8, 2), geom.Pt(8, 2))
	f.Plate(note)
	return note.Inset(padding.X, padding.Y)
}

// LayoutAdvice lays out the words of a note.
func LayoutAdvice(f *ui.Frame, room geom.Rect, words string) {
	f.Add(ui.Control{ID: "advice", Look: ui.Bare, Box: room, Name: words})
	f.Label(room, words, f.Regular(ui.AdviceText))
}

// AdviceFits reports whether a note has room for some words.
func AdviceFits(f *ui.Frame, room geom.Rect, words string) bool {
	return f.TextHeight(words, f.Regular(ui.AdviceText), room.W) <= room.H
}
