package scenes

import (
	"strconv"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/review"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// markRoom is the least width for each round at which the rounds get a mark each.
const markRoom = 9

// layoutGraph plots the chance of winning by round.
func (r *reviewScreen) layoutGraph(f *ui.Frame, room geom.Rect) {
	style, chances := ui.Regular(ui.Pick(f, 16.0, 14, 14)).In(f.Theme.Muted), r.report.Chances
	f.Text(room.CutTop(ui.Pick(f, 30.0, 20, 20), 8), tribeName(r.side)+"'s chance of winning", ui.Bold(ui.Pick(f, 20.0, 15, 16)))
	key := room.CutBottom(20, 0)
	f.Explain("key", key, "An exact chance is worked out for the best play by both sides. An estimate comes from playing the match out many times.")
	f.Text(key, paint.Inline("estimate")+" estimate    "+paint.Inline("exact")+" exact", style.Center())
	rounds, scale := room.CutBottom(18, 6), room.CutLeft(ui.Pick(f, 46.0, 38, 38), 8)
	room.CutRight(10, 0)
	rounds.X, rounds.W = room.X, room.W
	f.Label(rounds.Column(0, 2, 0), "Round 1", style)
	f.Label(rounds.Column(1, 2, 0), "After "+strconv.Itoa(len(chances)-1), style.Right())
	f.Fill(room, f.Theme.Well)
	for i, label := range []string{"100%", "50%", "0%"} {
		y := room.At(0, float64(i)/2).Y
		f.Fill(f.Snap(geom.Rect{X: room.X, Y: y, W: room.W, H: 1}), f.Theme.Edge)
		f.Label(geom.Rect{X: scale.X, Y: y - 9, W: scale.W, H: 18}, label, style.Right())
	}

	steps := float64(max(len(chances)-1, 1))
	at := func(i int) geom.Point { return room.At(float64(i)/steps, 1-chances[i].Value) }
	for i := 1; i < len(chances); i++ {
		r.shade(f, at(i-1), at(i), room.Center().Y)
	}
	for i := 1; i < len(chances); i++ {
		f.Line(at(i-1), at(i), 2.5, 2.5, f.Theme.Text)
	}
	for i := 0; i < len(chances) && room.W/steps >= markRoom; i++ {
		layoutChance(f, at(i), min(room.W/steps, 24), i, chances)
	}
	var flag geom.Rect
	for i, point := range r.report.TurningPoints {
		// A flag keeps to the edge that its swing is not near, and steps aside for the one before it.
		x, y := room.At((float64(point.Round)-0.5)/steps, 0).X, room.Y+14
		if point.Before.Value+point.After.Value > 1 {
			y = room.Bottom() - 14
		}
		last := flag
		if flag = geom.Around(geom.Pt(x, y), 24, 24); i > 0 && flag.X < last.Right() {
			flag.X = last.Right()
		}
		flag.X = min(flag.X, room.Right()-flag.W*float64(len(r.report.TurningPoints)-i)+10)
		face, ink := f.Theme.Raised, f.Theme.Text
		if r.tab == i+1 {
			face, ink = f.Theme.Accent, f.Theme.Shadow
			f.Fill(geom.Rect{X: x - max(room.W/steps/2, 1), Y: room.Y, W: max(room.W/steps, 2), H: room.H}, f.Theme.Accent.Fade(0.2))
			drawSwing(f, geom.Pt(x, room.At(0, 1-point.Before.Value).Y), geom.Pt(x, room.At(0, 1-point.After.Value).Y))
		}
		f.Disc(flag.Center(), 12, f.Theme.Accent)
		f.Disc(flag.Center(), 10.5, face)
		f.Label(flag, strconv.Itoa(i+1), ui.Bold(14).Center().In(ink))
	}
}

// drawSwing draws an arrow from the chance that might have been to the one that was.
// The line cannot show it, having one point a round.
func drawSwing(f *ui.Frame, from, to geom.Point) {
	back := geom.Pt(0, geom.Clamp(from.Y-to.Y, -10, 10))
	f.Line(from, to.Add(back), 3, 3, f.Theme.Accent)
	f.Polygon(f.Theme.Accent, to, to.Add(back).Add(geom.Pt(-7, 0)), to.Add(back).Add(geom.Pt(7, 0)))
	f.Disc(from, 4, f.Theme.Accent)
}

// shade fills between a stretch of the line and even chances, in the color of the side that is ahead.
func (r *reviewScreen) shade(f *ui.Frame, a, b geom.Point, even float64) {
	if (a.Y-even)*(b.Y-even) < 0 {
		crossing := geom.Pt(geom.Lerp(a.X, b.X, (even-a.Y)/(b.Y-a.Y)), even)
		r.shade(f, a, crossing, even)
		r.shade(f, crossing, b, even)
		return
	}
	ahead := r.side
	if a.Y+b.Y > 2*even {
		ahead = ahead.Rival()
	}
	color := stage.TribeOf(ahead).Palette.Main.Fade(0.4)
	f.Quad(color, a, b, geom.Pt(b.X, even), geom.Pt(a.X, even))
}

func layoutChance(f *ui.Frame, at geom.Point, size float64, i int, chances []review.Chance) {
	when, mark := "Before round "+strconv.Itoa(i+1), "estimate"
	if i == len(chances)-1 {
		when = "At the end"
	}
	if chances[i].Exact {
		mark = "exact"
	}
	words := when + ": " + chanceWords(chances[i])
	f.Add(ui.Control{ID: "chance-" + strconv.Itoa(i+1), Look: ui.Bare, Box: geom.Around(at, size, 28), Name: words, Hint: words + "."})
	f.Disc(at, min(size, 14)*0.36, f.Theme.Well)
	f.Icon(mark, at, min(size, 14), f.Theme.Text)
}
