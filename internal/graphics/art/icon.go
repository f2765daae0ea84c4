package art

import (
	"image"
	"image/color"

	"golang.org/x/image/vector"

	"tournament-duel/internal/graphics/geom"
)

// Trace adds the layer's outline to a rasterizer.
func (l *Layer) Trace(z *vector.Rasterizer, toPixels geom.Transform) {
	for _, polygon := range l.Polygons {
		pen := z.MoveTo
		for _, p := range polygon {
			p = toPixels.Apply(p)
			pen(float32(p.X), float32(p.Y))
			pen = z.LineTo
		}
		z.ClosePath()
	}
}

// Icon returns the game's icon as a square picture.
func (l Library) Icon(size int) image.Image {
	sprite := l["app"]
	bounds := sprite.Bounds()
	toPixels := geom.At(geom.Point{}, float64(size)/bounds.W).Move(bounds.At(0, 0).Mul(-1))
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	for _, layer := range sprite {
		z := vector.NewRasterizer(size, size)
		layer.Trace(z, toPixels)
		ink := color.RGBA{uint8(layer.Ink >> 24), uint8(layer.Ink >> 16), uint8(layer.Ink >> 8), uint8(layer.Ink)}
		z.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{})
	}
	return picture
}
