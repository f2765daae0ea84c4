package campus

import (
	"cmp"
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// The signposts stand in two rows of three, numbered in reading order.
const signColumns, signPosts = 3, 6

const signGap = 4

// postFor returns the post at which a direction's sign belongs.
func postFor(d campus.Direction) int {
	switch d {
	case campus.Up:
		return 0
	case campus.North:
		return 1
	case campus.West:
		return 3
	case campus.South, campus.Down:
		return 4
	case campus.East:
		return 5
	}
	return 2
}

// inOrder returns the exits in the order of some directions.
func inOrder(exits []campus.Exit, directions ...campus.Direction) []campus.Exit {
	return slices.SortedStableFunc(slices.Values(exits), func(a, b campus.Exit) int {
		return cmp.Compare(slices.Index(directions, a.Direction), slices.Index(directions, b.Direction))
	})
}

func (r *roomView) layoutExits() {
	const widestInOneRow, widestInTwo = 136, 168
	if r.upperSigns.H == 0 { // one row must do
		exits := inOrder(r.after.Exits, campus.West, campus.Up, campus.North, campus.Out, campus.In, campus.South, campus.Down, campus.East)
		row := r.lowerSigns.Limit(widestInOneRow*float64(len(exits)), r.lowerSigns.H)
		for i, exit := range exits {
			r.layoutSign(exit, row.Column(i, len(exits), signGap))
		}
		return
	}
	// The compass points choose first, and a sign whose post is taken moves to the one before.
	var taken [signPosts]bool
	for _, exit := range inOrder(r.after.Exits, campus.Directions()...) {
		post := postFor(exit.Direction)
		for tries := 0; taken[post] && tries < signPosts; tries++ {
			post = (post + signPosts - 1) % signPosts
		}
		taken[post] = true
		row := r.upperSigns
		if post >= signColumns {
			row = r.lowerSigns
		}
		width := min(row.Column(0, signColumns, signGap).W, widestInTwo)
		row.X += (row.W - width) * float64(post%signColumns) / (signColumns - 1)
		row.W = width
		r.layoutSign(exit, row)
	}
}

func (r *roomView) layoutSign(exit campus.Exit, box geom.Rect) {
	way := string(exit.Direction)
	key := way[:1]
	short, long := "Unknown", "somewhere new"
	if exit.To != "" {
		short, long = landmarkOf(exit.To).short, placeName(exit.To)
	}
	suggested := r.suggests(campus.Go, way)
	state := r.f.Add(suggest(ui.Control{
		ID: "go-" + way, Look: ui.Bare, Box: box, Name: "Go " + way + ", to " + long, Shortcut: ui.Key(key),
		Hint:  "Going " + way + " takes one tick. Key: " + ui.Capitalized(key) + ".",
		Press: func() { r.follow(r.after.Place, way) },
	}, suggested))

	padding := ui.Pick(r.f, geom.Pt(10, 5), geom.Pt(6, 3), geom.Pt(6, 3))
	arrowSize := ui.Pick(r.f, 26.0, 16, 16)
	arrowGap := ui.Pick(r.f, 9.0, 3, 3)
	room := paintSignboard(r.f, box, state, suggested).Inset(padding.X, padding.Y)
	r.f.Icon("campus."+way, room.CutLeft(arrowSize, arrowGap).Center(), arrowSize, shade(rust))
	r.f.Label(room.Row(0, 2, 0), way, r.f.Carved(ui.AdviceText).In(ink))
	r.f.Label(room.Row(1, 2, 0), short, r.f.Regular(ui.TipText).In(ink))
}

// paintSignboard paints a blank sign that sinks when it is pressed, and returns its face.
func paintSignboard(f *ui.Frame, box geom.Rect, state ui.State, suggested bool) geom.Rect {
	const thickness = 3
	color := ui.Color(0xF6E7C6FF)
	if suggested {
		color = gold
	}
	if state.Hovered {
		color = color.Mix(paint.White, 0.45)
	}
	face := box
	face.H -= thickness
	if state.Pressed {
		face.Y += thickness
	}
	f.Slab(box, shade(wood))
	f.Slab(face, color)
	f.Border(face, 2, wood)
	if suggested {
		paintPointer(f, face.At(1, 0).Add(geom.Pt(-10, 5)))
	}
	return face
}
