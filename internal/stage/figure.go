package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/ui/paint"
)

// A Figure is a fighter as it looks: HP is its bulk, attack its weapon, defense
// its shield, and speed its stance and streamers.
type Figure struct {
	Name  roster.Name
	Tribe Tribe
	duel.Stats
	// Beads are its latest upgrades, which it wears across its chest.
	Beads []duel.Stat
	// Wash is laid over it: a flash, or the haze of distance.
	Wash paint.Color
}

// A skeleton is where a pose puts a figure's joints.
type skeleton struct {
	body, chest, head geom.Transform
	arms, legs        [2][3]geom.Point // the weapon's or back one first, from its root to its end
	bulk              float64
}

func (f *Figure) haste() float64 { return min(float64(f.Speed)/15, 1) }

func (f *Figure) skeleton(at geom.Transform, p Pose) skeleton {
	const thigh, forearm = 17, 15
	s := skeleton{bulk: 2.6 - 2.35*math.Exp(-float64(f.HP)/270)}
	stature := 0.86 + 0.11*s.bulk
	s.body = at.Move(p.shift).Turn(p.roll).Scale(stature, stature)
	lean, hips := p.lean+0.26*f.haste(), geom.Pt(0, p.crouch+3*f.haste()-34)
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
		foot := [2]geom.Point{p.back, p.lead}[i].Add(geom.Pt(side*(5*f.haste()+3*(s.bulk-1)), -3))
		s.legs[i] = limb(hips.Add(geom.Pt(side*4*s.bulk, 0)), foot, thigh, 1)
	}
	return s
}

// shifted returns the skeleton moved across the screen.
func (s skeleton) shifted(by geom.Point) skeleton {
	s.body.Origin, s.chest.Origin = s.body.Origin.Add(by), s.chest.Origin.Add(by)
	return s
}

// limb finds the joint between two bones of equal length. They stretch if the end is out of reach.
func limb(root, end geom.Point, bone, bend float64) [3]geom.Point {
	span := end.Sub(root)
	out := math.Sqrt(max(bone*bone-span.Dot(span)/4, 0))
	return [3]geom.Point{root, root.Lerp(end, 0.5).Add(span.Normal().Mul(out * bend)), end}
}

// Draw paints the figure standing on the origin of a space, facing along its x axis.
func (f *Figure) Draw(c *paint.Canvas, at geom.Transform, p Pose, clock float64) {
	palette := f.Tribe.Palette
	palette.Wash = f.Wash
	skin := f.Wash.Over(shadow)
	s := f.skeleton(at, p)
	lit := s.shifted(at.Apply(geom.Pt(0.9, -0.9)).Sub(at.Origin))

	ground := geom.Pt(p.shift.X+42*math.Sin(p.roll), 0)
	width := (36 + 16*s.bulk - 60*math.Sin(p.roll)) * at.Unit()
	c.Oval(geom.Around(at.Apply(ground), width, 10*at.Unit()), shadow.Fade(0.3))
	f.streamers(c, s.head, palette, clock)
	lit.trunk(c, f.Wash.Over(firelight))
	s.trunk(c, skin)
	c.Sprite("skirt."+f.Tribe.Name, s.chest.Scale(0.15+0.8*s.bulk, 1), palette)
	f.beads(c, &s)
	c.Sprite("collar."+f.Tribe.Name, s.chest.Move(geom.Pt(0, -28)).Scale(0.3+0.7*s.bulk, 1), palette)
	c.Sprite("mask."+string(f.Name), s.head.Move(geom.Pt(-1.3, 1.3)).Scale(1.03, 1.03), paint.Solid(skin)) // its thickness, which lifts it off the sand
	f.Mask(c, s.head)

	if shield, size := shieldFor(f.Defense); shield != "" {
		c.Sprite(shield, s.body.Move(s.arms[1][2]).Turn(p.lean/2).Scale(0.82*size, size), palette)
	}
	lit.limb(c, lit.arms[0], 5.4, f.Wash.Over(firelight))
	if weapon, size := weaponFor(f.Attack); weapon != "" {
		c.Sprite(weapon, s.body.Move(s.arms[0][2]).Turn(p.weapon).Scale(size, size), palette)
	}
	s.limb(c, s.arms[0], 5.4, skin)
}

// Mask paints only the figure's mask, which is about 40 across.
func (f *Figure) Mask(c *paint.Canvas, at geom.Transform) {
	palette := f.Tribe.Palette
	palette.Wash = f.Wash
	c.Sprite("mask."+string(f.Name), at, palette)
}

// trunk paints everything dark but the weapon's arm, which goes in front.
func (s *skeleton) trunk(c *paint.Canvas, color paint.Color) {
	for _, leg := range s.legs {
		s.limb(c, leg, 7, color)
		c.Sprite("foot", s.body.Move(leg[2].Add(geom.Pt(0, 3))), paint.Solid(color))
	}
	c.Sprite("torso", s.chest.Scale(s.bulk, 1), paint.Solid(color))
	s.limb(c, s.arms[1], 5.4, color)
}

func (s *skeleton) limb(c *paint.Canvas, joints [3]geom.Point, width float64, color paint.Color) {
	width *= 0.35 + 0.7*s.bulk
	widths, unit := [3]float64{width * 1.2, width * 0.85, width*0.4 + 2}, s.body.Unit()
	for i, joint := range joints {
		radius := widths[i] / 2
		if i > 0 {
			c.Line(s.body.Apply(joints[i-1]), s.body.Apply(joint), widths[i-1]*unit, widths[i]*unit, color)
		}
		if i == 2 {
			radius++ // a fist or an ankle
		}
		c.Sprite("joint", s.body.Move(joint).Scale(radius, radius), paint.Solid(color))
	}
}

func (f *Figure) streamers(c *paint.Canvas, head geom.Transform, palette paint.Palette, clock float64) {
	const links = 7
	count, link := min((f.Speed+1)/3, 5), 4.6+5*f.haste()
	for i := range count {
		color := palette.Wash.Over([...]paint.Color{palette.Main, SpeedColor, palette.Light}[i%3])
		var edges [2][links + 1]geom.Point
		at := geom.Pt(-10, -12)
		for j := range links + 1 {
			wave := 0.45 * math.Sin(clock*(4+5*f.haste())-float64(j)*0.95+float64(i)*2)
			step := geom.Polar(math.Pi+0.5-0.2*f.haste()-0.17*float64(i)+wave, link)
			half := step.Normal().Mul(2.6 * (1 - float64(j*j)/(links*links+4)))
			edges[0][j], edges[1][j] = head.Apply(at.Add(half)), head.Apply(at.Sub(half))
			at = at.Add(step)
		}
		c.Ribbon(edges[0][:], edges[1][:], color)
	}
}

func (f *Figure) beads(c *paint.Canvas, s *skeleton) {
	for i, stat := range f.Beads {
		along := float64(i) - float64(len(f.Beads)-1)/2
		at := s.chest.Move(geom.Pt(along*(2+1.8*s.bulk), -11-along*along*0.8))
		c.Sprite("star", at.Scale(0.5, 0.5), paint.Solid(f.Wash.Over(StatColor(stat))))
	}
}

// weaponFor returns a sprite and its size, which grows with every point.
func weaponFor(attack int) (string, float64) {
	return gearFor(attack, []gear{
		{1, "weapon.twig"}, {8, "weapon.club"}, {16, "weapon.spear"}, {21, "weapon.axe"}, {27, "weapon.blade"}, {33, "weapon.maul"},
	})
}

func shieldFor(defense int) (string, float64) {
	return gearFor(defense, []gear{{2, "shield.buckler"}, {5, "shield.round"}, {8, "shield.hide"}, {12, "shield.tower"}})
}

// gear is a sprite and the least stat that carries it.
type gear struct {
	from   int
	sprite string
}

func gearFor(stat int, ladder []gear) (sprite string, size float64) {
	for _, g := range ladder {
		if stat >= g.from {
			sprite, size = g.sprite, min(0.9+0.03*float64(stat-g.from), 1.25)
		}
	}
	return sprite, size
}
