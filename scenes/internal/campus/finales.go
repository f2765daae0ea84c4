package campus

import (
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// eachSpeck calls visit for each of many specks that drift down the screen without end.
func eachSpeck(f *ui.Frame, speed float64, visit func(i int, at geom.Point)) {
	for i := range int(f.Bounds.W / 9) {
		drop := math.Mod(geom.Noise(9, i)+f.Ambient()*speed*(0.7+0.6*geom.Noise(10, i)), 1)
		visit(i, f.Bounds.At(geom.Noise(11, i), drop))
	}
}

func paintGraduation(f *ui.Frame, camera geom.Transform) {
	paintPlace(f, campus.Stage, camera)
	t := camera.Move(geom.Pt(0, 40))
	cheer := math.Sin(f.Ambient() * 5)
	costumeOf(campus.Professor).paint(f, t.Move(geom.Pt(56, 0)).Scale(-1, 1), pose{face: glad, farArm: 1.1})
	graduate := avatarCostume()
	graduate.body = "gown"
	graduate.top = costumeOf(campus.Professor).top
	t = t.Move(geom.Pt(-36, 0))
	graduate.paint(f, t, pose{face: glad, nearArm: 2.3 + 0.2*cheer, farArm: 2.1 - 0.2*cheer, inHand: campus.Sight{Name: campus.Diploma}})
	f.Sprite("campus.mortarboard", t.Move(geom.Pt(-34, -112-14*math.Abs(math.Cos(f.Ambient()*2.5)))).Turn(-0.4+0.2*cheer), paint.Palette{})
	eachSpeck(f, 0.12, func(i int, at geom.Point) {
		flutter := geom.Polar(float64(i)+f.Ambient()*4, 5)
		f.Line(at.Sub(flutter), at.Add(flutter), 5, 5, []ui.Color{gold, pink, paper, teal, blue}[i%5])
	})
}

func paintHeaven(f *ui.Frame, camera geom.Transform) {
	paintPlace(f, campus.Heaven, camera)
	paintAngel(f, avatarCostume(), camera.Move(geom.Pt(-108, -4+4*math.Sin(f.Ambient()*1.5))))
}

func paintCancellation(f *ui.Frame, camera geom.Transform) {
	paintPlace(f, campus.Stage, camera)
	f.Fill(f.Bounds, navy.Fade(0.62))
	t := camera.Move(geom.Pt(-50, 40))
	avatarCostume().paint(f, t, pose{face: sad, farArm: 1.9})
	f.Sprite("campus.umbrella", t.Move(geom.Pt(22, -104)).Turn(-0.3).Scale(2.2, 2.2), paint.Palette{})
	f.Opacity = 0.9
	paintAngel(f, costumeOf(campus.Professor), camera.Move(geom.Pt(84, -4+4*math.Sin(f.Ambient()*1.5))).Scale(-0.8, 0.8))
	f.Opacity = 1
	eachSpeck(f, 0.9, func(_ int, at geom.Point) { f.Line(at, at.Add(geom.Pt(-4, 18)), 1, 1.6, paper.Fade(0.4)) })
}
