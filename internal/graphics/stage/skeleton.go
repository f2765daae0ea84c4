package stage

import (
	"cmp"
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

const armWidth, legWidth = 5.4, 7

// A skeleton is where a pose puts a figure's joints.
type skeleton struct {
	body, chest, head geom.Transform
	arms, legs        [2][3]geom.Point // the weapon's or back one first, from its root to its end
	bulk, lean        float64
	coiled            bool
}

func (f *Figure) skeleton(at geom.Transform, own *character, p pose) skeleton {
	const thigh, forearm, coilHeight = 17, 15, 0.85
	bulk := 2.6 - 2.35*math.Exp(-float64(f.HP)/270)
	s := skeleton{bulk: bulk * own.girth, coiled: own.legs == 0}
	stature := 0.86 + 0.11*bulk
	legs := cmp.Or(own.legs, coilHeight)
	s.body = at.Move(p.shift).Turn(p.roll).Scale(stature, stature)
	lean := p.lean + 0.16*f.haste()
	hips := geom.Pt(0, (p.crouch+3*f.haste()-34)*legs)
	s.lean = lean
	torso := geom.At(hips, 1).Turn(lean)
	neck := torso.Apply(geom.Pt(0, -29))
	s.chest = s.body.Move(hips).Turn(lean)
	s.head = s.chest.Move(geom.Pt(0, -31)).Turn(p.head-lean*0.7).Move(geom.Pt(2, -14)).Scale(0.93/stature, 0.93/stature)

	across := (1 - 1.7*p.twist) * 9 * s.bulk
	for i, hand := range [2]geom.Point{p.hand, p.shield} {
		side := float64(2*i - 1)
		shoulder := torso.Apply(geom.Pt(side*across, -26))
		hand.X *= 0.78 + 0.22*s.bulk
		s.arms[i] = limb(shoulder, neck.Add(hand), forearm, -math.Copysign(1, hand.X))
		foot := [2]geom.Point{p.back, p.lead}[i].Add(geom.Pt(side*(2+5*f.haste()+4*(s.bulk-1)), -3))
		bend := [2]float64{0.35, 0.95}[i] // the back knee points partly at the viewer
		s.legs[i] = limb(hips.Add(geom.Pt(side*4*s.bulk, 0)), foot, thigh*legs, bend)
	}
	return s
}

// shifted returns the skeleton moved across the screen.
func (s skeleton) shifted(by geom.Point) skeleton {
	s.body.Origin = s.body.Origin.Add(by)
	s.chest.Origin = s.chest.Origin.Add(by)
	return s
}

// limb finds the joint between two bones of equal length. They stretch if the end is out of reach.
func limb(root, end geom.Point, bone, bend float64) [3]geom.Point {
	span := end.Sub(root)
	out := math.Sqrt(max(bone*bone-span.Dot(span)/4, 0))
	return [3]geom.Point{root, root.Lerp(end, 0.5).Add(span.Normal().Mul(out * bend)), end}
}

// trunk paints everything dark but the weapon's arm, which goes in front.
func (s *skeleton) trunk(c *paint.Canvas, color paint.Color) {
	for _, leg := range s.standing() {
		s.limb(c, leg, legWidth, color)
		c.Sprite("foot", s.body.Move(leg[2].Add(geom.Pt(0, 3))), paint.Solid(color))
	}
	c.Sprite("torso", s.chest.Scale(s.bulk, 1), paint.Solid(color))
	if paunch := geom.Progress(s.bulk, 1.3, 2.1); paunch > 0 {
		c.Sprite("belly", s.chest.Scale(s.bulk*(0.75+0.33*paunch), 1), paint.Solid(color))
	}
	s.arm(c, s.arms[1], color)
}

// standing returns the legs, of which a coiled body has none.
func (s *skeleton) standing() [][3]geom.Point {
	if s.coiled {
		return nil
	}
	return s.legs[:]
}

func (s *skeleton) girth() float64 { return 0.35 + 0.7*s.bulk }

func (s *skeleton) limb(c *paint.Canvas, joints [3]geom.Point, width float64, color paint.Color) {
	width *= s.girth()
	for i, bone := range [...]string{"bone.upper", "bone.lower"} {
		span := joints[i+1].Sub(joints[i])
		c.Sprite(bone, s.body.Within(geom.Transform{Origin: joints[i], X: span.Normal().Mul(width / 4), Y: span.Mul(1.0 / 32)}), paint.Solid(color))
	}
	c.Sprite("joint", s.body.Move(joints[1]).Scale(0.42*width, 0.42*width), paint.Solid(color))
}

func (s *skeleton) arm(c *paint.Canvas, joints [3]geom.Point, color paint.Color) {
	s.limb(c, joints, armWidth, color)
	fist := 2 + 1.1*s.girth()
	c.Sprite("joint", s.body.Move(joints[2]).Scale(fist, fist), paint.Solid(color))
}

// wrap paints a sprite round a bone, a fraction of the way along it.
func (s *skeleton) wrap(c *paint.Canvas, sprite string, from, to geom.Point, along float64, palette paint.Palette) {
	across := to.Sub(from).Normal()
	down := geom.Pt(-across.Y, across.X)
	c.Sprite(sprite, s.body.Within(geom.Transform{Origin: from.Lerp(to, along), X: across.Mul(0.9 * s.girth()), Y: down}), palette)
}
