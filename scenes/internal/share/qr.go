package share

import (
	"rsc.io/qr"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// quietZone is the blank margin that a scanner needs, in squares.
const quietZone = 4

// A Code is a link for a phone's camera. The zero Code shows nothing.
type Code struct{ code *qr.Code }

// NewCode returns a link's QR code, or the zero Code for a link that leads nowhere or is too long for one.
func NewCode(sh *shell.Shell, link record.Link) Code {
	if Address(sh) == "" {
		return Code{}
	}
	code, _ := qr.Encode(link.At(Address(sh)), qr.L) // a screen is never smudged, and fewer squares scan from further off
	return Code{code}
}

// With returns a block that has the code beside it or, on a tall screen, above it.
func (c Code) With(f *ui.Frame, b ui.Block) ui.Block {
	const leastSide, mostSide = 120, 300
	picture := func(box geom.Rect) { c.paint(f, box) }
	switch {
	case c.code == nil:
		return b
	case f.Form == ui.Tall:
		return ui.Stack(ui.WideGap, ui.Flexible(leastSide, mostSide, picture), b)
	}
	side := min(mostSide, f.Bounds.H/2)
	return ui.Beside(geom.Pt(side, side), picture, b)
}

func (c Code) paint(f *ui.Frame, box geom.Rect) {
	side := min(box.W, box.H)
	box = box.Limit(side, side)
	f.Describe("qr", box, "The link as a QR code")
	f.Slab(box, f.Theme.Text)
	square := side / float64(c.code.Size+2*quietZone)
	inner := box.Inset(quietZone*square, quietZone*square)
	for y := range c.code.Size {
		for x := range c.code.Size {
			if c.code.Black(x, y) {
				cell := geom.Rect{X: inner.X + float64(x)*square, Y: inner.Y + float64(y)*square, W: square, H: square}
				f.Fill(f.Snap(cell), f.Theme.Shadow)
			}
		}
	}
}
