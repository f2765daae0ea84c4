package host

import (
	"bytes"
	"image"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/graphics/geom"
)

// A pictureRequest is a part of the screen to save once it has been drawn. It has no name if there is none.
type pictureRequest struct {
	name string
	box  geom.Rect
}

// SavePicture saves a box of the screen, in layout units, as a PNG file. An event tells how that went.
func (p *Platform) SavePicture(name string, box geom.Rect) { p.picture = pictureRequest{name, box} }

// takePicture carries out any request for one. Only while drawing can the screen be read.
func (e *engine) takePicture(screen *ebiten.Image) {
	request := e.platform.picture
	if request.name == "" {
		return
	}
	e.platform.picture = pictureRequest{}
	whole := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(whole.Pix)
	pixel := func(units float64) int { return int(units * e.viewport.Zoom() * e.viewport.Ratio) }
	box := request.box
	var file bytes.Buffer
	if png.Encode(&file, whole.SubImage(image.Rect(pixel(box.X), pixel(box.Y), pixel(box.Right()), pixel(box.Bottom())))) == nil {
		e.platform.saveImage(request.name, file.Bytes())
	}
}
