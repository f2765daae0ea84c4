package campus

import (
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// A backdrop paints a place in its own units, in which a person is 100 tall.
type backdrop struct {
	f *ui.Frame
	scenery
	camera geom.Transform
	// seen is the part of the place that is on the screen.
	seen geom.Rect
}

// paintPlace fills the screen with a place, whose horizon has its middle at the camera's origin.
func paintPlace(f *ui.Frame, place string, camera geom.Transform) {
	const margin = 12 // for when the scene shakes
	screen := f.Bounds.Inset(-margin, -margin).Shift(-camera.Origin.X, -camera.Origin.Y)
	unit := camera.Unit()
	seen := geom.Rect{X: screen.X / unit, Y: screen.Y / unit, W: screen.W / unit, H: screen.H / unit}
	b := &backdrop{f: f, scenery: sceneryOf(place), camera: camera, seen: seen}
	if b.wall == paint.Clear {
		b.sky()
		if place != campus.Heaven {
			b.woods()
		}
		b.field()
	} else {
		b.interior()
	}
	b.scatter(b.behind)
	for _, h := range b.halls {
		b.building(h)
	}
	b.scatter(b.props)
	b.plaque()
	b.band(40, b.seen.Bottom(), ink.Fade(0), ink.Fade(0.4))
}

func (b *backdrop) box(x, y, w, h float64) geom.Rect {
	corner := b.camera.Apply(geom.Pt(x, y))
	unit := b.camera.Unit()
	return b.f.Snap(geom.Rect{X: corner.X, Y: corner.Y, W: w * unit, H: h * unit})
}

// band shades the whole width between two heights.
func (b *backdrop) band(top, bottom float64, upper, lower ui.Color) {
	if bottom > top {
		b.f.Gradient(b.box(b.seen.X, top, b.seen.W, bottom-top), upper, lower)
	}
}

// trapezoid paints a shape with level edges, each given by its height and half its width.
func (b *backdrop) trapezoid(x, top, topReach, bottom, bottomReach float64, color ui.Color) {
	at := func(dx, y float64) geom.Point { return b.camera.Apply(geom.Pt(x+dx, y)) }
	b.f.Polygon(color, at(-topReach, top), at(topReach, top), at(bottomReach, bottom), at(-bottomReach, bottom))
}

func (b *backdrop) sprite(name string, x, y, size float64, palette paint.Palette) {
	b.f.Sprite("campus."+name, b.camera.Move(geom.Pt(x, y)).Scale(size, math.Abs(size)), palette)
}

// across calls visit at regular steps from one side of the screen to the other.
func (b *backdrop) across(step float64, visit func(i int, x float64)) {
	for i := int(b.seen.X/step) - 1; float64(i-1)*step < b.seen.Right(); i++ {
		visit(i, float64(i)*step)
	}
}

func (b *backdrop) scatter(props []prop) {
	for _, p := range props {
		b.sprite(p.sprite, p.x, p.y, p.size, shaded(p.color, b.trim))
		if p.paired {
			b.sprite(p.sprite, -p.x, p.y, -p.size, shaded(p.color, b.trim))
		}
	}
}

func (b *backdrop) sky() {
	b.band(b.seen.Y, -260, zenith, zenith)
	b.band(-260, -130, zenith, 0xA5D6EEFF)
	b.band(-130, 0, 0xA5D6EEFF, haze)
	b.f.Glow(b.box(-320, -300, 320, 320), 0xFFB04060)
	b.f.Oval(b.box(-184, -164, 48, 48), 0xFFF6D8FF)
	const spacing, period = 150, 7
	drift := b.f.Ambient() * 2.5 / spacing
	b.across(spacing, func(i int, x float64) {
		n := (i - int(drift)%period + 100*period) % period
		b.sprite("cloud", x+math.Mod(drift, 1)*spacing, -135-130*geom.Noise(1, n), 0.6+0.5*geom.Noise(2, n), paint.Solid(0xFFFFFFD8))
	})
}

func (b *backdrop) woods() {
	for layer, color := range []ui.Color{0x9CC4C4FF, 0x78AE9AFF} {
		var ridge []geom.Point
		b.across(14, func(_ int, x float64) {
			phase := x/90 + 2.4*float64(layer)
			ridge = append(ridge, b.camera.Apply(geom.Pt(x, -84+32*float64(layer)+15*math.Sin(phase)+7*math.Sin(2.3*phase))))
		})
		b.f.Skyline(ridge, b.camera.Origin.Y, color, tint(color))
	}
	b.across(37, func(i int, x float64) {
		color := []ui.Color{leaf, pine, amber, leaf, rust}[int(5*geom.Noise(3, i))]
		palette := shaded(color, 0)
		palette.Wash = 0x9CC4B470
		b.sprite("tree", x, 8, 0.4+0.08*math.Floor(3*geom.Noise(4, i)), palette)
	})
}

func (b *backdrop) field() {
	depth := b.seen.Bottom()
	b.band(0, depth, tint(b.ground).Mix(b.ground, 0.6), b.ground)
	for y := 8.0; y < depth; y *= 2.1 {
		b.band(y, y*1.45, shade(b.ground).Fade(0.2), shade(b.ground).Fade(0.2))
	}
	if b.ground != lawn {
		return
	}
	const paving ui.Color = 0xEBD2A2FF
	b.trapezoid(0, 0, 34, depth, 34+depth*0.9, paving)
	b.band(16, 44, paving, paving)
	b.band(44, 46, shade(paving).Fade(0.4), shade(paving).Fade(0))
	b.across(23, func(i int, x float64) {
		y := 52 + 110*geom.Noise(5, i)
		b.f.Oval(b.box(x+9, 19+20*geom.Noise(6, i), 11, 2.6), shade(paving).Fade(0.3))
		if math.Abs(x) > 44+y*0.9 {
			b.f.Oval(b.box(x, y, 5, 3), []ui.Color{paper, gold, amber}[int(3*geom.Noise(7, i))])
		}
	})
}

func (b *backdrop) interior() {
	const ceiling, dado = -190, -40
	depth := b.seen.Bottom()
	panel := shade(b.wall)
	b.band(ceiling, dado, b.wall.Mix(panel, 0.6), b.wall)
	b.band(b.seen.Y, ceiling, shade(shade(panel)), shade(panel))
	b.band(dado, 0, panel, panel)
	b.band(0, depth, b.ground.Mix(shade(b.ground), 0.6), b.ground)
	seam := shade(b.ground).Fade(0.5)
	b.across(36, func(i int, x float64) {
		b.f.Fill(b.box(x-9, ceiling, 18, dado-ceiling), paper.Fade(0.06))
		b.f.Fill(b.box(x-14, dado+9, 28, 22), shade(panel).Fade(0.4))
		b.f.Line(b.camera.Apply(geom.Pt(x, 0)), b.camera.Apply(geom.Pt(x*(1+depth/110), depth)), 1, 2.5, seam)
		if i%2 == 0 && b.seen.Y < ceiling {
			rise := ceiling - b.seen.Y
			b.f.Line(b.camera.Apply(geom.Pt(x, ceiling)), b.camera.Apply(geom.Pt(x*(1+rise/130), b.seen.Y)), 8, 8+rise/8, panel.Fade(0.6))
		}
	})
	for y := 12.0; y < depth; y = y*1.5 + 10 {
		b.band(y, y+0.8, seam, seam)
	}
	b.band(ceiling-4, ceiling+4, tint(b.wall), b.wall)
	b.band(dado-2, dado+2, tint(b.wall), tint(b.wall))
	b.band(-5, 0, shade(panel), shade(panel))
	b.f.Oval(b.box(-170, 8, 340, 46), shade(b.wall).Fade(0.85))
	b.f.Ring(b.box(-160, 11, 320, 40), 2, tint(b.wall).Fade(0.7))
	b.across(140, func(_ int, x float64) {
		x += 70
		b.sprite("pendant", x, -166, 0.9, shaded(navy, 0))
		b.f.Glow(b.box(x-90, -235, 180, 180), 0xFFD88A58)
		if math.Abs(x) > 300 {
			b.sprite("window", x, -50, 1, paint.Palette{})
		}
	})
}

// building paints a hall. One with no floors is the back wall of a stage.
func (b *backdrop) building(h hall) {
	const storey, bay = 46, 40
	left, top := h.x-h.width/2, -storey*float64(h.floors)-8
	if h.floors == 0 {
		b.f.Gradient(b.box(left, -156, h.width, 156), shade(h.color), h.color)
		b.f.Glow(b.box(-150, -170, 300, 260), 0xFFD88A70)
		b.f.Fill(b.box(left-8, -168, h.width+16, 13), shade(red))
		b.f.Fill(b.box(left-8, -157, h.width+16, 2), gold)
		return
	}
	b.f.Fill(b.box(left-3, top, h.width+6, -top), ink.Fade(0.12))
	b.f.Gradient(b.box(left, top, h.width, -top), h.color, h.color.Mix(shade(h.color), 0.3))
	b.f.Gradient(b.box(left, top, h.width, 12), shade(h.color), h.color)
	b.f.Fill(b.box(left, -7, h.width, 7), shade(h.color))
	b.trapezoid(h.x, top-22, h.width/2-16, top, h.width/2+9, rust)
	b.trapezoid(h.x, top-5, h.width/2+3.4, top, h.width/2+9, shade(rust))
	b.trapezoid(h.x, top-23, h.width/2-16, top-20, h.width/2-14, tint(rust))
	bays := int(h.width / bay)
	for floor := range h.floors {
		y := -12 - storey*float64(floor)
		b.f.Fill(b.box(left, y+5, h.width, 1.5), tint(h.color))
		for i := range bays {
			glass := ui.Color(0x4A6A9AFF)
			if geom.Noise(int(h.x)+floor, i) < 0.35 {
				glass = 0xFFD98AFF
			}
			b.sprite("pane", left+h.width*(float64(i)+0.5)/float64(bays), y, 0.9, shaded(h.color, glass))
		}
	}
}

func (b *backdrop) plaque() {
	if b.sign == "" {
		return
	}
	const size = 13
	height := -94.0 // over a door
	if len(b.halls) == 0 || b.halls[0].floors == 0 {
		height = -134
	}
	half := b.f.TextWidth(b.sign, ui.Carved(size))/2 + 9
	board := b.box(-half, height-10, 2*half, 20)
	b.f.Slab(board, navy)
	b.f.Border(board, 1.5, gold)
	b.f.Lettering(b.sign, paint.Carved, size*b.camera.Unit(), b.camera.Move(geom.Pt(0, height)).Scale(size, size), paper, paint.Clear)
}
