package paint

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

const (
	minAtlasSize = 2048
	maxAtlasSize = 4096 // the largest texture that every phone can hold
	// gutter is the clear border that keeps filtering from reading a neighbor.
	gutter = 2
	// columnWidth is the step in which the atlas is divided from left to right.
	columnWidth = 8
	// glowRadius is that of the one mask from which every glow is stretched.
	glowRadius = 48
)

// An Atlas packs rasterized shapes into a square texture that the renderer keeps.
type Atlas struct {
	// Size is the side of the texture in pixels.
	Size int
	// Uploads are masks that the texture still lacks, each at its own bounds.
	// The renderer copies them in and empties the list.
	Uploads []*image.Alpha

	// era counts the times that the atlas has been emptied.
	era int
	// used is how far down each column is taken.
	used       []int
	full       bool
	rasterizer vector.Rasterizer
	// glow is empty until it is first drawn.
	glow cell
}

// A shape is an outline, and the cells that it has in the atlas. It has so few
// that looking through them is quicker than hashing.
type shape struct {
	art.Layer
	era   int
	cells []scaledCell
}

type scaledCell struct {
	scaleX, scaleY, shift float32
	cell
}

// A cell is a shape's place in the atlas, and the offset of that place's
// corner from the shape's origin.
type cell struct{ x, y, w, h, left, top int }

func (a *Atlas) reset(size int) {
	a.Size, a.Uploads, a.era, a.used, a.full = size, nil, a.era+1, make([]int, size/columnWidth), false
	a.glow = cell{}
}

// cell returns a shape scaled to pixels and shifted right by a fraction of one.
func (a *Atlas) cell(s *shape, scaleX, scaleY, shift float64) *cell {
	if s.era != a.era {
		s.era, s.cells = a.era, s.cells[:0]
	}
	x, y, by := float32(scaleX), float32(scaleY), float32(shift)
	for i := range s.cells {
		if c := &s.cells[i]; c.scaleX == x && c.scaleY == y && c.shift == by {
			return &c.cell
		}
	}
	s.cells = append(s.cells, scaledCell{x, y, by, a.rasterize(&s.Layer, geom.At(geom.Pt(shift, 0), 1).Scale(scaleX, scaleY))})
	return &s.cells[len(s.cells)-1].cell
}

func (a *Atlas) rasterize(layer *art.Layer, toPixels geom.Transform) cell {
	if len(layer.Polygons) == 0 {
		return cell{}
	}
	bounds := geom.Bounds(layer.Polygons...)
	lo, hi := toPixels.Apply(bounds.At(0, 0)), toPixels.Apply(bounds.At(1, 1))
	left, top := int(math.Floor(lo.X))-gutter, int(math.Floor(lo.Y))-gutter
	w, h := int(math.Ceil(hi.X))+gutter-left, int(math.Ceil(hi.Y))+gutter-top
	if max(w, h) > a.Size { // not worth drawing
		a.full = true
		return cell{}
	}
	a.rasterizer.Reset(w, h)
	toPixels.Origin = toPixels.Origin.Sub(geom.Pt(float64(left), float64(top)))
	layer.Trace(&a.rasterizer, toPixels)
	mask := image.NewAlpha(image.Rect(0, 0, w, h))
	a.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return a.add(mask, left, top)
}

// glowCell returns a disc that fades from its middle to its edge.
func (a *Atlas) glowCell() *cell {
	const half = glowRadius + gutter
	if a.glow.w == 0 {
		mask := image.NewAlpha(image.Rect(0, 0, 2*half, 2*half))
		for i := range mask.Pix {
			light := max(1-math.Hypot(float64(i%mask.Stride)+0.5-half, float64(i/mask.Stride)+0.5-half)/glowRadius, 0)
			mask.Pix[i] = uint8(math.Round(255 * light * light))
		}
		a.glow = a.add(mask, -half, -half)
	}
	return &a.glow
}

// add finds room for a mask with its gutter, given the offset of its corner from its shape's origin.
func (a *Atlas) add(mask *image.Alpha, left, top int) cell {
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	at, ok := a.place(w, h)
	if !ok {
		a.full = true
		return cell{}
	}
	mask.Rect = mask.Rect.Add(at)
	a.Uploads = append(a.Uploads, mask)
	// Half the gutter is drawn, for the soft edge; the outer half is only read.
	return cell{at.X + 1, at.Y + 1, w - 2, h - 2, left + 1, top + 1}
}

// place takes the highest room that a mask fits in.
func (a *Atlas) place(w, h int) (image.Point, bool) {
	columns := (w + columnWidth - 1) / columnWidth
	left, top := 0, a.Size
	for i := 0; i+columns <= len(a.used); i++ {
		if a.used[i] >= top {
			continue
		}
		if y := slices.Max(a.used[i : i+columns]); y < top {
			left, top = i, y
		}
	}
	if top+h > a.Size {
		return image.Point{}, false
	}
	for i := range columns {
		a.used[left+i] = top + h
	}
	return image.Pt(left*columnWidth, top), true
}
