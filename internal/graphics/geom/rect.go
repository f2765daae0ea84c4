package geom

// A Rect is a box. Screens lay themselves out by cutting strips off one.
type Rect struct{ X, Y, W, H float64 }

// Around returns a box of the given size centered on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Bounds returns the smallest box that holds all the polygons.
func Bounds(polygons ...[]Point) Rect {
	var lo, hi Point
	first := true
	for _, polygon := range polygons {
		for _, p := range polygon {
			if first {
				lo, hi, first = p, p, false
			}
			lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
		}
	}
	return Rect{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at the given fractions of the width and height.
func (r Rect) At(x, y float64) Point { return Point{r.X + r.W*x, r.Y + r.H*y} }

// Center returns the middle of the box.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Contains reports whether p is in the box.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether the boxes share any area.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.Right() && s.X < r.Right() && r.Y < s.Bottom() && s.Y < r.Bottom()
}

// Union returns the smallest box that holds both.
func (r Rect) Union(s Rect) Rect {
	return Bounds([]Point{r.At(0, 0), r.At(1, 1), s.At(0, 0), s.At(1, 1)})
}

// Inset moves the sides in by dx, and the top and bottom by dy.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Shift moves the box.
func (r Rect) Shift(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Limit returns the middle of r, no larger than w by h.
func (r Rect) Limit(w, h float64) Rect { return Around(r.Center(), min(w, r.W), min(h, r.H)) }

// CutTop removes a strip and a gap from the top of r, and returns the strip.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is CutTop from below.
func (r *Rect) CutBottom(h, gap float64) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Bottom() + gap, r.W, h}
}

// CutLeft is CutTop from the left.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is CutTop from the right.
func (r *Rect) CutRight(w, gap float64) Rect {
	r.W -= w + gap
	return Rect{r.Right() + gap, r.Y, w, r.H}
}

// Column returns the ith of n equal columns.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W+gap)/float64(n) - gap
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the ith of n equal rows.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H+gap)/float64(n) - gap
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}

// Cell returns the ith cell of a grid, in reading order.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	return r.Row(i/columns, rows, gap).Column(i%columns, columns, gap)
}

// Lerp returns the box a fraction t of the way from r to s.
func (r Rect) Lerp(s Rect, t float64) Rect {
	return Rect{Lerp(r.X, s.X, t), Lerp(r.Y, s.Y, t), Lerp(r.W, s.W, t), Lerp(r.H, s.H, t)}
}
