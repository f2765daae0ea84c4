package scenetest

import (
	"image"
	"image/draw"

	"tournament-duel/internal/graphics/paint"
)

// upload does the renderer's part in keeping the atlas.
func (d *Driver) upload() {
	atlas := &d.Surface().Canvas().Atlas
	if d.atlas == nil || d.atlas.Rect.Dx() != atlas.Size {
		d.atlas = image.NewAlpha(image.Rect(0, 0, atlas.Size, atlas.Size))
	}
	for _, mask := range atlas.Uploads {
		draw.Draw(d.atlas, mask.Rect, mask, mask.Rect.Min, draw.Src)
	}
	d.Rasterized += len(atlas.Uploads)
	atlas.Uploads = nil
}

// render paints, as the GPU would, part of the picture that the canvas's first few indices make.
func (d *Driver) render(part image.Rectangle, indices int) *image.RGBA {
	picture := image.NewRGBA(part)
	canvas := d.Surface().Canvas()
	draw.Draw(picture, part, image.Black, image.Point{}, draw.Src)
	for i := 0; i < indices; i += 3 {
		d.fill(picture, &canvas.Vertices[canvas.Indices[i]], &canvas.Vertices[canvas.Indices[i+1]], &canvas.Vertices[canvas.Indices[i+2]])
	}
	return picture
}

func (d *Driver) fill(picture *image.RGBA, a, b, c *paint.Vertex) {
	box := image.Rectangle{
		image.Pt(int(min(a.X, b.X, c.X)), int(min(a.Y, b.Y, c.Y))), image.Pt(int(max(a.X, b.X, c.X))+1, int(max(a.Y, b.Y, c.Y))+1),
	}.Intersect(picture.Rect)
	edge := func(p, q *paint.Vertex, x, y float64) float64 {
		return float64(q.X-p.X)*(y-float64(p.Y)) - float64(q.Y-p.Y)*(x-float64(p.X))
	}
	area := edge(a, b, float64(c.X), float64(c.Y))
	for y := box.Min.Y; y < box.Max.Y && area != 0; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			// A little off center, so that no pixel lies on the edge between two triangles.
			px, py := float64(x)+0.5003, float64(y)+0.5007
			wa, wb := float32(edge(b, c, px, py)/area), float32(edge(c, a, px, py)/area)
			wc := 1 - wa - wb
			if min(wa, wb, wc) < 0 {
				continue
			}
			blend := func(p, q, r float32) float32 { return p*wa + q*wb + r*wc }
			cover := float32(1)
			if a.U >= 0 {
				cover = d.sample(blend(a.U, b.U, c.U)-0.5, blend(a.V, b.V, c.V)-0.5)
			}
			pixel := picture.Pix[picture.PixOffset(x, y):]
			kept := 1 - cover*blend(a.A, b.A, c.A)
			for i, ink := range [...]float32{blend(a.R, b.R, c.R), blend(a.G, b.G, c.G), blend(a.B, b.B, c.B)} {
				pixel[i] = uint8(min(255, 255*ink*cover+float32(pixel[i])*kept+0.5))
			}
		}
	}
}

func (d *Driver) sample(u, v float32) float32 {
	x, y := int(u), int(v)
	row := func(y int) float32 {
		left, right := float32(d.atlas.AlphaAt(x, y).A), float32(d.atlas.AlphaAt(x+1, y).A)
		return left + (right-left)*(u-float32(x))
	}
	return (row(y) + (row(y+1)-row(y))*(v-float32(y))) / 255
}
