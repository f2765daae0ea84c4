package host

import (
	_ "embed" // for the shader
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/graphics/paint"
)

//go:embed canvas.kage
var shaderSource string

// A renderer draws a canvas's triangles in one call.
type renderer struct {
	shader   *ebiten.Shader
	atlas    *ebiten.Image
	vertices []ebiten.Vertex
}

func newRenderer() (*renderer, error) {
	shader, err := ebiten.NewShader([]byte(shaderSource))
	return &renderer{shader: shader}, err
}

func (r *renderer) draw(screen *ebiten.Image, canvas *paint.Canvas) {
	r.upload(&canvas.Atlas)
	r.vertices = slices.Grow(r.vertices[:0], len(canvas.Vertices))[:len(canvas.Vertices)]
	for i := range r.vertices {
		to, v := &r.vertices[i], &canvas.Vertices[i]
		to.DstX, to.DstY, to.SrcX, to.SrcY, to.ColorR, to.ColorG, to.ColorB, to.ColorA = v.X, v.Y, v.U, v.V, v.R, v.G, v.B, v.A
	}
	screen.DrawTrianglesShader32(r.vertices, canvas.Indices, r.shader,
		&ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{r.atlas}})
}

func (r *renderer) upload(atlas *paint.Atlas) {
	if r.atlas == nil || r.atlas.Bounds().Dx() != atlas.Size {
		if r.atlas != nil {
			r.atlas.Deallocate()
		}
		r.atlas = ebiten.NewImageWithOptions(image.Rect(0, 0, atlas.Size, atlas.Size), &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, mask := range atlas.Uploads {
		pixels := make([]byte, 4*len(mask.Pix))
		for i, alpha := range mask.Pix {
			pixels[4*i+3] = alpha
		}
		r.atlas.SubImage(mask.Rect).(*ebiten.Image).WritePixels(pixels)
	}
	atlas.Uploads = nil
}
