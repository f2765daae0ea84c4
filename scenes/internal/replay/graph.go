package replay

import (
	"math"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/review"
	"tournament-duel/internal/ui"
)

const (
	// roomForMarks is the least width for each round at which the rounds get a mark each.
	roomForMarks = 9
	// flagSize is that of a turning point's number, and of the widest mark.
	flagSize = 24
	// overhang is how far the last flag may stand out past the plot.
	overhang = 10
)

// A graph plots one side's chance of winning by round.
type graph struct {
	*explain.Review
	plot geom.Rect
	// steps is how many rounds the plot's width stands for.
	steps float64
}

// layoutGraph lays out a report's graph, whose numbers choose the tabs of its turning points.
func layoutGraph(f *ui.Frame, room geom.Rect, report *explain.Review, chosen reviewTab, choose func(reviewTab)) {
	const keyHeight = 20
	titleHeight := ui.Pick(f, 30.0, 20, 20)
	f.Text(room.CutTop(titleHeight, 8), report.GraphTitle(), f.Bold(ui.ChartText))
	key := room.CutBottom(keyHeight, 0)
	f.Explain("key", key, "An exact chance is worked out for the best play by both sides. An estimate comes from looking ahead, or from playing the match out many times.")
	f.Text(key, paint.Inline("estimate")+" estimate    "+paint.Inline("exact")+" exact", f.Muted(ui.CaptionText).Center())

	rounds := len(report.Chances) - 1
	g := graph{Review: report, plot: layoutAxes(f, room, rounds), steps: float64(max(rounds, 1))}
	for i := range rounds {
		g.shade(f, g.at(i), g.at(i+1))
	}
	for i := range rounds {
		f.Line(g.at(i), g.at(i+1), 2.5, 2.5, f.Theme.Text)
	}
	if g.roundWidth() >= roomForMarks {
		for i := range g.Chances {
			g.layoutMark(f, i)
		}
	}
	g.layoutFlags(f, chosen, choose)
}

// layoutAxes lays out the scales along two sides of some room, and returns what is left for the plot.
func layoutAxes(f *ui.Frame, room geom.Rect, rounds int) geom.Rect {
	const labelHeight = 18
	style := f.Muted(ui.CaptionText)
	scaleWidth := ui.Pick(f, 46.0, 38, 38)
	below := room.CutBottom(labelHeight, ui.Gap)
	scale := room.CutLeft(scaleWidth, 8)
	room.CutRight(overhang, 0)
	below.X, below.W = room.X, room.W
	f.Label(below.Column(0, 2, 0), "Round 1", style)
	f.Label(below.Column(1, 2, 0), "After "+strconv.Itoa(rounds), style.Right())
	f.Fill(room, f.Theme.Well)
	for i, label := range []string{"100%", "50%", "0%"} {
		y := room.At(0, float64(i)/2).Y
		f.Fill(f.Snap(geom.Rect{X: room.X, Y: y, W: room.W, H: 1}), f.Theme.Edge)
		f.Label(geom.Rect{X: scale.X, Y: y - labelHeight/2, W: scale.W, H: labelHeight}, label, style.Right())
	}
	return room
}

func (g *graph) roundWidth() float64 { return g.plot.W / g.steps }

// point returns the place of a chance, so many rounds into the match.
func (g *graph) point(rounds float64, chance review.Chance) geom.Point {
	return g.plot.At(rounds/g.steps, 1-chance.Value)
}

func (g *graph) at(i int) geom.Point { return g.point(float64(i), g.Chances[i]) }

// shade fills between a stretch of the line and even chances, in the color of the side that is ahead.
func (g *graph) shade(f *ui.Frame, a, b geom.Point) {
	even := g.plot.Center().Y
	if (a.Y-even)*(b.Y-even) < 0 {
		crossing := geom.Pt(geom.Lerp(a.X, b.X, (even-a.Y)/(b.Y-a.Y)), even)
		g.shade(f, a, crossing)
		g.shade(f, crossing, b)
		return
	}
	ahead := g.Side
	if a.Y+b.Y > 2*even {
		ahead = ahead.Rival()
	}
	f.Quad(stage.TribeOf(ahead).Palette.Main.Fade(0.4), a, b, geom.Pt(b.X, even), geom.Pt(a.X, even))
}

func (g *graph) layoutMark(f *ui.Frame, i int) {
	const height, mostIconSize = 28, 14
	when := "Before round " + strconv.Itoa(i+1)
	if i == len(g.Chances)-1 {
		when = "At the end"
	}
	icon := "estimate"
	if g.Chances[i].Exact {
		icon = "exact"
	}
	words := when + ": " + explain.Chance(g.Chances[i])
	box := geom.Around(g.at(i), min(g.roundWidth(), flagSize), height)
	size := min(box.W, mostIconSize)
	f.Add(ui.Control{ID: "chance-" + strconv.Itoa(i+1), Look: ui.Bare, Box: box, Name: words, Hint: words + "."})
	f.Disc(g.at(i), size*0.36, f.Theme.Well)
	f.Icon(icon, g.at(i), size, f.Theme.Text)
}

// layoutFlags numbers the turning points. A flag keeps to the edge that its
// swing is not near, and steps aside for the one before it.
func (g *graph) layoutFlags(f *ui.Frame, chosen reviewTab, choose func(reviewTab)) {
	const fromEdge = ui.Touch / 2
	taken := math.Inf(-1)
	for i, point := range g.TurningPoints {
		midRound := float64(point.Round) - 0.5
		from, to := g.point(midRound, point.Before), g.point(midRound, point.After)
		y := g.plot.Y + fromEdge
		if point.Before.Value+point.After.Value > 1 {
			y = g.plot.Bottom() - fromEdge
		}
		flag := geom.Around(geom.Pt(from.X, y), ui.Touch, ui.Touch)
		flagsLeft := float64(len(g.TurningPoints) - i)
		flag.X = min(max(flag.X, taken), g.plot.Right()-ui.Touch*flagsLeft+overhang)
		taken = flag.Right()

		tab, number := reviewTab(i+1), strconv.Itoa(i+1)
		f.Add(ui.Control{
			ID: "flag-" + number, Look: ui.Bare, Box: flag, Name: "Turning point " + number, PointerOnly: true,
			Press: func() { choose(tab) },
		})
		face, ink := f.Theme.Raised, f.Theme.Text
		if tab == chosen {
			face, ink = f.Theme.Accent, f.Theme.Shadow
			g.drawSwing(f, from, to)
		} else {
			f.Line(from, to, 1.5, 1.5, f.Theme.Accent.Fade(0.5))
		}
		f.Disc(flag.Center(), flagSize/2, f.Theme.Accent)
		f.Disc(flag.Center(), flagSize/2-1.5, face)
		f.Label(flag, number, ui.Bold(ui.MinTextSize).Center().In(ink))
	}
}

// drawSwing lights a round, and draws an arrow from the chance that might have been to the one that was.
// The line cannot show it, having one point a round.
func (g *graph) drawSwing(f *ui.Frame, from, to geom.Point) {
	const headLength, headWidth = 10, 14
	width := max(g.roundWidth(), 2)
	f.Fill(geom.Rect{X: from.X - width/2, Y: g.plot.Y, W: width, H: g.plot.H}, f.Theme.Accent.Fade(0.2))
	neck := to.Add(geom.Pt(0, geom.Clamp(from.Y-to.Y, -headLength, headLength)))
	f.Line(from, neck, 3, 3, f.Theme.Accent)
	f.Polygon(f.Theme.Accent, to, neck.Add(geom.Pt(-headWidth/2, 0)), neck.Add(geom.Pt(headWidth/2, 0)))
	f.Disc(from, 4, f.Theme.Accent)
}
