// Package geom holds the plane geometry that layout and drawing share. The y axis points down.
package geom

import "math"

// A Point is a position or an offset.
type Point struct{ X, Y float64 }

// Pt is shorthand for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns the offset of the given length at an angle clockwise from the x axis.
func Polar(angle, length float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos * length, sin * length}
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Longer returns the length of the longer of two vectors.
func Longer(p, q Point) float64 {
	if p.Dot(p) > q.Dot(q) {
		return p.Len()
	}
	return q.Len()
}

// Normal returns the unit vector a quarter turn anticlockwise from p, or zero if p is.
func (p Point) Normal() Point {
	length := p.Len()
	if length == 0 {
		return Point{}
	}
	return Point{p.Y / length, -p.X / length}
}

// Lerp returns the point a fraction t of the way from p to q.
func (p Point) Lerp(q Point, t float64) Point { return Point{Lerp(p.X, q.X, t), Lerp(p.Y, q.Y, t)} }

// Miter returns how to move a corner so that its two edges, which have these
// normals, both move one unit along them. It is kept short at very sharp corners.
func Miter(in, out Point) Point {
	return in.Add(out).Mul(1 / Clamp(1+in.Dot(out), 0.25, 2))
}

// Area returns a polygon's area, negative if it runs anticlockwise.
func Area(polygon []Point) float64 {
	sum := 0.0
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		sum += p.X*q.Y - q.X*p.Y
	}
	return sum / 2
}

// AppendCurve appends the quadratic Bézier curve from the path's last point to end.
func AppendCurve(path []Point, control, end Point) []Point {
	const steps = 10
	start := path[len(path)-1]
	for i := 1.0; i <= steps; i++ {
		t := i / steps
		path = append(path, start.Lerp(control, t).Lerp(control.Lerp(end, t), t))
	}
	return path
}

// AppendOval appends a clockwise ellipse of the given number of sides.
func AppendOval(path []Point, center, radii Point, sides int) []Point {
	step, p := Polar(2*math.Pi/float64(sides), 1), Point{1, 0}
	for range sides {
		path = append(path, Point{center.X + p.X*radii.X, center.Y + p.Y*radii.Y})
		p = Point{p.X*step.X - p.Y*step.Y, p.X*step.Y + p.Y*step.X}
	}
	return path
}

// A Transform places a local space inside its parent's: local (x, y) lies at
// Origin + x·X + y·Y. Each method works in the local space, like a turtle.
type Transform struct{ Origin, X, Y Point }

// At returns the space whose origin is p and whose unit is scale.
func At(p Point, scale float64) Transform { return Transform{p, Point{scale, 0}, Point{0, scale}} }

// Apply returns where a local point lies.
func (t Transform) Apply(p Point) Point { return t.Origin.Add(t.along(p)) }

func (t Transform) along(p Point) Point { return t.X.Mul(p.X).Add(t.Y.Mul(p.Y)) }

// Move shifts the origin to a local point.
func (t Transform) Move(p Point) Transform { return Transform{t.Apply(p), t.X, t.Y} }

// Within returns a space that is placed inside this one.
func (t Transform) Within(inner Transform) Transform {
	return Transform{t.Apply(inner.Origin), t.along(inner.X), t.along(inner.Y)}
}

// Turn rotates clockwise by an angle in radians.
func (t Transform) Turn(angle float64) Transform {
	x := Polar(angle, 1)
	return Transform{t.Origin, t.along(x), t.along(Point{-x.Y, x.X})}
}

// Scale stretches the axes. A negative factor flips one.
func (t Transform) Scale(x, y float64) Transform { return Transform{t.Origin, t.X.Mul(x), t.Y.Mul(y)} }

// Unit returns the length of a local unit along the longer axis.
func (t Transform) Unit() float64 { return Longer(t.X, t.Y) }
