package art

import (
	"math"
	"slices"

	"tournament-duel/internal/graphics/geom"
)

// Grown returns the area that polygons cover, widened by a margin all round.
// Painted behind them, it is their outline.
func Grown(polygons [][]geom.Point, margin float64) [][]geom.Point {
	area := 0.0
	for _, polygon := range polygons {
		area += geom.Area(polygon)
	}
	outward := math.Copysign(1, area) // a font may run either way round
	grown := make([][]geom.Point, len(polygons))
	for i, polygon := range polygons {
		polygon = slices.Compact(slices.Clone(polygon))
		if last := len(polygon) - 1; last > 0 && polygon[0] == polygon[last] {
			polygon = polygon[:last]
		}
		for j, p := range polygon {
			in, out := p.Sub(polygon[(j+len(polygon)-1)%len(polygon)]), polygon[(j+1)%len(polygon)].Sub(p)
			before, after := in.Normal().Mul(outward), out.Normal().Mul(outward)
			if before.Dot(after) > 0.9 {
				grown[i] = append(grown[i], p.Add(geom.Miter(before, after).Mul(margin)))
				continue
			}
			// The way round a hollow corner leads through the corner itself, which leaves no gap.
			corner := p
			if before.Dot(out) < 0 {
				corner = p.Add(after.Sub(before).Normal().Mul(outward * margin))
			}
			grown[i] = append(grown[i], p.Add(before.Mul(margin)), corner, p.Add(after.Mul(margin)))
		}
	}
	return grown
}

// fold bends a sprite down its middle so that it looks to the right, and shades the half that turns away.
func (s Sprite) fold() Sprite {
	const turn, radius, shade = 0.17, 20, Ink(0x1A0C2226)
	far := &Layer{Ink: shade}
	for _, layer := range s {
		for i, polygon := range layer.Polygons {
			var folded, half []geom.Point
			for _, p := range splitAtAxis(polygon) {
				bent := geom.Pt(p.X+turn*(radius-math.Abs(p.X)), p.Y)
				if folded = append(folded, bent); p.X >= 0 {
					half = append(half, bent)
				}
			}
			if layer.Polygons[i] = folded; len(half) > 2 {
				far.Polygons = append(far.Polygons, half)
			}
		}
	}
	return append(s, far)
}

// splitAtAxis returns a polygon with a corner wherever it crosses x = 0.
func splitAtAxis(polygon []geom.Point) []geom.Point {
	var split []geom.Point
	for i, p := range polygon {
		split = append(split, p)
		if q := polygon[(i+1)%len(polygon)]; p.X*q.X < 0 {
			split = append(split, geom.Pt(0, p.Lerp(q, p.X/(p.X-q.X)).Y))
		}
	}
	return split
}
