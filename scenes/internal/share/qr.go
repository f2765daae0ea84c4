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

// A Poster is a link to send, and to show to a phone's camera.
type Poster struct {
	sh   *shell.Shell
	link string
	// code is nil for a link that leads nowhere, or is too long for one.
	code *qr.Code
}

// NewPoster returns a link's poster.
func NewPoster(sh *shell.Shell, link record.Link) Poster {
	p := Poster{sh: sh, link: link.At(Address(sh))}
	if Address(sh) != "" {
		p.code, _ = qr.Encode(p.link, qr.L) // a screen is never smudged, and fewer squares scan from further off
	}
	return p
}

// LayoutLink is the function [LayoutLink], for the poster's link.
func (p Poster) LayoutLink(f *ui.Frame, row geom.Rect, noun string) {
	LayoutLink(f, p.sh, row, noun, noun, p.link)
}

// Advice returns a space and a sentence, if the link may not open by itself.
func (p Poster) Advice() string {
	if MayNeedPasting(p.sh) {
		return " Paste a link, in Play a friend, opens it."
	}
	return ""
}

// LayoutCode paints the QR code, if there is one, and returns the room that is left beside or below it.
func (p Poster) LayoutCode(f *ui.Frame, room geom.Rect) geom.Rect {
	const leastBelow, leastBeside = 226, 330
	switch {
	case p.code == nil:
	case f.Form == ui.Tall:
		p.paintCode(f, room.CutTop(min(room.W, room.H-leastBelow), 2*ui.Gap))
	default:
		p.paintCode(f, room.CutLeft(min(room.H, room.W-leastBeside), 3*ui.Gap))
	}
	return room
}

func (p Poster) paintCode(f *ui.Frame, box geom.Rect) {
	side := min(box.W, box.H)
	box = box.Limit(side, side)
	f.Describe("qr", box, "The link as a QR code")
	f.Slab(box, f.Theme.Text)
	square := side / float64(p.code.Size+2*quietZone)
	inner := box.Inset(quietZone*square, quietZone*square)
	for y := range p.code.Size {
		for x := range p.code.Size {
			if p.code.Black(x, y) {
				cell := geom.Rect{X: inner.X + float64(x)*square, Y: inner.Y + float64(y)*square, W: square, H: square}
				f.Fill(f.Snap(cell), f.Theme.Shadow)
			}
		}
	}
}
