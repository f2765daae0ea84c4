package replay

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/ui"
)

// layoutGraph plots the chances by round, between two buttons that lead to the other rounds' stories.
func (r *reviewScreen) layoutGraph(f *ui.Frame, room geom.Rect) {
	style := f.Muted(ui.CaptionText).Center()
	f.TextBlock(r.words.GraphTitle(), style).CutTop(&room, ui.TightGap)
	last := r.graph.Rounds()
	step := func(id, icon, name string, box geom.Rect, to int) {
		f.Add(ui.Control{ID: id, Icon: icon, Name: name, Box: box.Limit(ui.Touch, ui.Touch), Disabled: to < review.Teams || to > last, Press: func() { r.inquire(to) }})
	}
	step("earlier", "back", "The round before", room.CutLeft(ui.Touch, ui.WideGap), r.round-1)
	step("later", "next", "The round after", room.CutRight(ui.Touch, ui.WideGap), r.round+1)

	scale := room.CutBottom(style.Size*paint.LineHeight, 0)
	at := func(point int) geom.Point {
		return room.At(float64(point)/float64(max(last, 1)), 1-r.words.Chances[point].Value)
	}
	f.Fill(room, f.Theme.Well)
	f.Fill(f.Snap(geom.Rect{X: room.X, Y: room.Center().Y, W: room.W, H: 1}), f.Theme.Edge)
	for round := 1; round <= last; round++ {
		r.shade(f, room.Center().Y, at(round-1), at(round))
		if column := scale.Column(round-1, last, 0); column.W >= ui.Touch/2 {
			f.Label(column, strconv.Itoa(round), style)
		}
	}
	for round := 1; round <= last; round++ {
		f.Line(at(round-1), at(round), 2, 2, f.Theme.Text)
	}

	from := max(r.round-1, 0)
	f.Fill(geom.Rect{X: at(from).X, Y: room.Y, W: at(r.round).X - at(from).X, H: room.H}, f.Theme.Accent.Fade(0.18))
	f.Line(at(from), at(r.round), 4, 4, f.Theme.Accent)
	f.Disc(at(from), 4.5, f.Theme.Accent)
	f.Disc(at(r.round), 4.5, f.Theme.Accent)
	f.Describe("graph", room, fmt.Sprintf("It began at %s and ended at %s.", explain.Chance(r.words.Chances[0]), explain.Chance(r.words.Chances[last])))
}

// shade fills between a stretch of the line and even chances, in the color of the side that is ahead.
func (r *reviewScreen) shade(f *ui.Frame, even float64, a, b geom.Point) {
	if (a.Y-even)*(b.Y-even) < 0 {
		crossing := geom.Pt(geom.Lerp(a.X, b.X, (even-a.Y)/(b.Y-a.Y)), even)
		r.shade(f, even, a, crossing)
		r.shade(f, even, crossing, b)
		return
	}
	ahead := r.words.Side
	if a.Y+b.Y > 2*even {
		ahead = ahead.Rival()
	}
	f.Quad(stage.TribeOf(ahead).Palette.Main.Fade(0.4), a, b, geom.Pt(b.X, even), geom.Pt(a.X, even))
}
