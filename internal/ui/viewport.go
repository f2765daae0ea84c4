package ui

import "tournament-duel/internal/graphics/geom"

// A Form is one of the three shapes that every screen has a layout for.
type Form int

const (
	// Wide is a desktop or a tablet on its side: at least 960 by 600 units.
	Wide Form = iota
	// Short is a phone on its side: at least 660 by 340 units.
	Short
	// Tall is a phone or tablet held upright: at least 320 by 548 units.
	Tall
)

// A Viewport is the window or page that the game fills.
type Viewport struct {
	// Width and Height are in device-independent pixels.
	Width, Height float64
	// Ratio is the number of device pixels to one of those.
	Ratio float64
}

// sizes returns the least size that the form's layouts fit, and the size past
// which they are magnified instead of spread out.
func (f Form) sizes() (least, ample geom.Point) {
	switch f {
	case Wide:
		return geom.Pt(960, 600), geom.Pt(1280, 720)
	case Short:
		return geom.Pt(660, 340), geom.Pt(844, 390)
	default:
		return geom.Pt(320, 548), geom.Pt(400, 760)
	}
}

func (v Viewport) fit(size geom.Point) float64 { return min(v.Width/size.X, v.Height/size.Y) }

func (v Viewport) form() Form {
	switch least, _ := Wide.sizes(); {
	case v.Width < v.Height*1.15:
		return Tall
	case v.fit(least) >= 1:
		return Wide
	default:
		return Short
	}
}

// Zoom returns the number of device-independent pixels to a layout unit.
func (v Viewport) Zoom() float64 {
	least, ample := v.form().sizes()
	return min(max(1, v.fit(ample)), v.fit(least))
}
