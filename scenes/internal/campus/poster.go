package campus

import (
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// layoutPoster divides a screen between a picture and a panel, under a header.
func layoutPoster(f *ui.Frame, paint func(picture geom.Rect), header func(), blocks ...ui.Block) {
	const panelShare, mostWidth = 0.56, 420
	panel := f.PanelBlock(f.Theme.Accent, ui.Stack(ui.WideGap, blocks...))
	room := shell.Room(f)
	var box geom.Rect
	if f.Form == ui.Tall {
		box = room.CutBottom(panel.Height(room.W), 0)
	} else {
		box = room.CutRight(min(room.W*panelShare, mostWidth), 0)
	}
	paint(room)
	header()
	panel.Center(box)
}

// posterCamera frames a place so that people can stand at the foot of a picture.
func posterCamera(picture geom.Rect) geom.Transform {
	unit := min(picture.W/330, max(picture.H/350, min(picture.H/170, 1)))
	return geom.At(picture.At(0.5, 1).Sub(geom.Pt(0, max(54*unit, picture.H*0.2))), unit)
}

// paintWelcome paints the cast in the Great Court, under the game's name if the sky has room.
func paintWelcome(f *ui.Frame, picture geom.Rect) {
	const roofline, smallestLogo = -130, 36
	camera := posterCamera(picture)
	paintPlace(f, "great-court", camera)
	paintClassPhoto(f, camera.Move(geom.Pt(0, 44)), picture.W/camera.Unit())
	skyHeight := camera.Apply(geom.Pt(0, roofline)).Y - picture.Y
	if size := min(picture.W/5.5, skyHeight*0.55); size > smallestLogo {
		paintLogo(f, geom.At(geom.Pt(picture.Center().X, picture.Y+size*0.75), size))
	}
}

// paintLogo draws the game's name, one unit high, in letters with some depth and a cap on the first.
func paintLogo(f *ui.Frame, t geom.Transform) {
	t = t.Turn(-0.03)
	for depth := 8.0; depth > 0; depth-- {
		f.Lettering("Campus", paint.Carved, t.Unit(), t.Move(geom.Pt(0.5, 1).Mul(depth*0.011)), navy, paint.Clear)
	}
	f.Lettering("Campus", paint.Carved, t.Unit(), t, paper, paint.Clear)
	f.Sprite("campus.mortarboard", t.Move(geom.Pt(-1.86, -0.27)).Turn(-0.25).Scale(0.018, 0.018), paint.Palette{})
}

// paintClassPhoto lines up as many of the cast as fit a width, around the avatar.
func paintClassPhoto(f *ui.Frame, t geom.Transform, width float64) {
	const spacing = 56
	for i, name := range []string{"suzy", "cici", "lambda-man", "ben-bitdiddle", campus.Professor, "alyssa-p-hacker"} {
		side := alternateSide(i)
		x := spacing * float64(3-i/2)
		if x+spacing/2 < width/2 {
			c := costumeOf(name)
			var p pose
			if c.body == "troll" {
				p.face = cross
			}
			c.paint(f, t.Move(geom.Pt(side*x*1.08, -x/12)).Scale(-side, 1), p)
		}
	}
	wave := 2.2 + 0.25*math.Sin(f.Ambient()*5)
	avatarCostume().paint(f, t, pose{face: glad, farArm: wave, inHand: campus.Sight{Name: campus.Diploma}})
	costumeOf("biscuit").paint(f, t.Move(geom.Pt(-44, 8)).Scale(0.8, 0.8), pose{})
}

// Cover paints the game's picture in a box.
func Cover(f *ui.Frame, box geom.Rect) {
	box = f.Snap(box)
	unit := min(box.W/300, box.H/215)
	ground := box
	sky := ground.CutTop(math.Round(box.H-42*unit), 0)
	f.Gradient(sky, zenith, haze)
	f.Gradient(ground, lawn, shade(lawn))
	b := &backdrop{f: f, camera: geom.At(ground.At(0.5, 0), unit), scenery: scenery{trim: rust}}
	reach := box.W / unit / 2
	b.sprite("cloud", 70-reach, -132, 0.8, paint.Solid(paint.White))
	b.sprite("cloud", reach-60, -146, 0.6, paint.Solid(paint.White))
	b.building(hall{0, min(2*reach-60, 400), 2, sand})
	b.scatter([]prop{{"tower", 0, 0, 0.85, sand, single}, {"tree", reach - 44, 4, 0.8, amber, mirrored}})
	paintClassPhoto(f, b.camera.Move(geom.Pt(0, 32)).Scale(0.85, 0.85), 2*reach/0.85-20)
}
