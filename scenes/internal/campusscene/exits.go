package campusscene

import (
	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// The signposts stand in two rows of three, numbered in reading order.
const signColumns, signPosts = 3, 6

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
func inOrder(exits []campus.Exit, directions ...campus.Direction) (sorted []campus.Exit) {
	for _, d := range directions {
		for _, exit := range exits {
			if exit.Direction == d {
				sorted = append(sorted, exit)
			}
		}
	}
	return sorted
}

func (r *room) layoutExits() {
	if r.upperSigns.H == 0 { // one row must do
		exits := inOrder(r.after.Exits, campus.West, campus.Up, campus.North, campus.Out, campus.In, campus.South, campus.Down, campus.East)
		row := r.lowerSigns.Limit(136*float64(len(exits)), r.lowerSigns.H)
		for i, exit := range exits {
			r.layoutSign(exit, row.Column(i, len(exits), 4))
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
		width := min(row.Column(0, signColumns, 4).W, 168)
		row.X, row.W = row.X+(row.W-width)*float64(post%signColumns)/(signColumns-1), width
		r.layoutSign(exit, row)
	}
}

func (r *room) layoutSign(exit campus.Exit, box geom.Rect) {
	f, way := r.f, string(exit.Direction)
	short, long := "Unexplored", "somewhere new"
	if exit.To != "" {
		short, long = landmarkOf(exit.To).short, placeName(exit.To)
	}
	suggested := r.suggests(campus.Go, way)
	state := f.Add(suggest(ui.Control{
		ID: "go-" + way, Look: ui.Bare, Box: box, Name: "Go " + way + ", to " + long, Shortcut: ui.Key(way[:1]),
		Hint:  "Going " + way + " takes one tick. Key: " + ui.Capitalized(way[:1]) + ".",
		Press: func() { r.do(campus.Command{Verb: campus.Go, Object: way}) },
	}, suggested))

	face := ui.Color(0xF6E7C6FF)
	if suggested {
		face = gold
	}
	if state.Hovered {
		face = face.Mix(paint.White, 0.45)
	}
	f.Slab(box, shade(wood))
	if box.H -= 3; state.Pressed {
		box.Y += 3
	}
	f.Slab(box, face)
	f.Border(box, 2, wood)
	if suggested {
		paintPointer(f, box.At(1, 0).Add(geom.Pt(-10, 5)))
	}
	box = box.Inset(ui.Pick(f, 10.0, 6, 6), ui.Pick(f, 5.0, 3, 3))
	size := ui.Pick(f, 26.0, 16, 16)
	f.Icon("campus."+way, box.CutLeft(size, ui.Pick(f, 9.0, 3, 3)).Center(), size, shade(rust))
	f.Label(box.Row(0, 2, 0), way, ui.Carved(ui.Pick(f, 18.0, 14, 14)).In(ink))
	f.Label(box.Row(1, 2, 0), short, ui.Regular(ui.Pick(f, 15.0, 14, 14)).In(ink))
}
