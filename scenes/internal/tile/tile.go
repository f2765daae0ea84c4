// Package tile lays out the large buttons of the menus, each with a picture, a name and a line that says what it is.
package tile

import (
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
)

// A Picture paints itself in a box.
type Picture func(f *ui.Frame, box geom.Rect)

// Fighters returns a picture of fighters at sunset.
func Fighters(sitters ...stage.Sitter) Picture {
	return func(f *ui.Frame, box geom.Rect) { stage.Tableau(f.Canvas, box, sitters, f.Ambient()) }
}

// A Tile is one large button.
type Tile struct {
	Name, Line string
	// Status is a few words beside the name, on how the player stands.
	Status  string
	Picture Picture
}

// Layout draws the tile as a control, whose box and action are already set.
func (t Tile) Layout(f *ui.Frame, control ui.Control) {
	const leastUpright = 160
	control.Look = ui.Card
	control.Name = strings.TrimSpace(t.Name + ". " + t.Line + " " + t.Status)
	f.Add(control)
	if control.Default {
		f.Border(control.Box, 2, f.Theme.Accent)
	}

	name, line := f.Carved(ui.PrimaryText), f.Muted(ui.CaptionText).Top()
	nameHeight := name.Size * paint.LineHeight
	room := control.Box.Inset(ui.TightGap, ui.TightGap)
	if room.H >= leastUpright && room.W < 2*room.H {
		twoLines := 2 * line.Size * paint.LineHeight // so that neighbors' pictures are of one size
		words := room.CutBottom(nameHeight+max(twoLines, f.TextHeight(t.Line, line, room.W-2*ui.TightGap)), ui.Gap)
		t.Picture(f, room)
		room = words.Inset(ui.TightGap, 0)
	} else {
		t.Picture(f, room.CutLeft(min(room.H*1.5, room.W*0.4), 2*ui.TightGap))
		room.CutRight(ui.TightGap, 0)
		room = room.Limit(room.W, nameHeight+f.TextHeight(t.Line, line, room.W))
	}

	top := room.CutTop(nameHeight, 0)
	if t.Status != "" {
		status := f.Bold(ui.CaptionText).Right()
		width := f.Typeset(t.Status, paint.Font{Face: status.Face, Size: status.Size}, top.W).Width
		f.Label(top.CutRight(width+1, ui.TightGap), t.Status, status)
	}
	if control.Selected {
		f.Label(top, paint.Inline("check")+" "+t.Name, name.In(f.Theme.Accent))
	} else {
		f.Label(top, t.Name, name)
	}
	f.Label(room, t.Line, line)
}

// Place returns the box of the ith of some tiles: side by side on a wide screen, and otherwise one under another.
func Place(f *ui.Frame, room geom.Rect, i, count int) geom.Rect {
	if f.Form == ui.Wide {
		return room.Column(i, count, 2*ui.Gap)
	}
	return room.Row(i, count, ui.TightGap)
}
