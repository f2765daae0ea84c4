package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/roster"
)

// A Figure is a fighter as it looks. Its mask gives it a body, a stance and a strike. HP is its
// bulk, attack its weapon, defense its shield, and speed its lean and streamers.
type Figure struct {
	Name  roster.Name
	Tribe Tribe
	duel.Stats
	// Beads are its latest upgrades, which it wears across its chest.
	Beads []duel.Stat
	// Raises is how often it has gone up a level, which its headdress shows.
	Raises int
	// Status is what powers have left on it.
	Status duel.Status
	// Wash is laid over it: a flash, or the haze of distance.
	Wash paint.Color
}

func (f *Figure) haste() float64 { return min(float64(f.Speed)/15, 1) }

// draw paints the figure standing on the origin of a space, facing along its x axis.
func (f *Figure) draw(c *paint.Canvas, at geom.Transform, p pose, clock float64) {
	if f.Name.IsGiant() {
		f, at = f.asGiant(at)
	}
	palette := f.palette()
	skin := f.Wash.Over(shadow)
	rim := f.Wash.Over(firelight)
	edged := palette
	edged.Edge = skin // Ember's orange would be lost on the sand without it
	own := characterOf(f.Name)
	s := f.skeleton(at, &own, p)
	rimmed := at.Unit() > 0.8 // on a smaller figure the firelight would be too thin to see
	lit := s.shifted(at.Apply(geom.Pt(0.9, -0.9)).Sub(at.Origin))

	ground := at.Move(geom.Pt(p.shift.X+42*math.Sin(p.roll), 0))
	c.Sprite("patch", ground.Scale(1+0.4*s.bulk+1.2*math.Abs(math.Sin(p.roll)), 1), paint.Solid(shadow.Fade(0.3)))
	f.statusBehind(c, &s, clock)
	f.streamers(c, s.head, palette, clock)
	c.Sprite(own.body, s.chest.Turn(0.025*math.Sin(clock*3.2-1.5)).Scale(0.7+0.2*s.bulk, 1), edged)
	if s.coiled {
		c.Line(s.chest.Origin, s.body.Apply(geom.Pt(8, -25)), 13*s.body.Unit(), 11*s.body.Unit(), palette.Wash.Over(palette.Trim))
		c.Sprite("coil", s.body, edged)
	}
	if rimmed {
		lit.trunk(c, rim)
	}
	s.trunk(c, skin)
	for _, leg := range s.standing() {
		s.wrap(c, "band."+f.Tribe.Key, leg[1], leg[2], 0.55, palette)
	}
	if len(f.Beads) == 0 { // they take its place
		c.Sprite("paint."+f.Tribe.Key, s.chest.Scale(s.bulk, 1), palette)
	}
	c.Sprite("skirt."+f.Tribe.Key, s.chest.Turn(-0.4*s.lean).Scale(0.15+0.8*s.bulk, 1), edged)
	c.Sprite("collar."+f.Tribe.Key, s.chest.Move(geom.Pt(0, -28)).Scale(0.3+0.7*s.bulk, 1), edged)
	f.beads(c, &s)
	f.face(c, s.head, edged)

	if shield, size := shieldFor(f.Defense); shield != "" {
		c.Sprite(shield, s.body.Move(s.arms[1][2]).Turn(p.lean/2).Scale(0.82*size, size), edged)
	}
	arm := s.arms[0]
	if rimmed {
		lit.arm(c, arm, rim)
	}
	if weapon, size := weaponFor(f.Attack); weapon != "" {
		c.Sprite(weapon, s.body.Move(arm[2]).Turn(p.weapon).Scale(size, size), edged)
	}
	s.arm(c, arm, skin)
	s.wrap(c, "band."+f.Tribe.Key, arm[0], arm[1], 0.5, palette)
	s.wrap(c, "cuff", arm[1], arm[2], 0.62, palette)
	f.statusInFront(c, &s, clock)
}

// act paints the figure t seconds into a move.
func (f *Figure) act(c *paint.Canvas, at geom.Transform, move Move, t, clock float64) {
	if move == Strike {
		trail(c, at, characterOf(f.Name).trail, t)
	}
	f.draw(c, at, f.pose(move, t, clock), clock)
	if move == Nap {
		snores(c, at, clock)
	}
}

// Mask paints only the figure's mask, which is about 40 across.
func (f *Figure) Mask(c *paint.Canvas, at geom.Transform) {
	f.face(c, at, f.palette())
}

func (f *Figure) palette() paint.Palette {
	palette := f.Tribe.Palette
	palette.Wash = f.Wash
	return palette
}

func (f *Figure) streamers(c *paint.Canvas, head geom.Transform, palette paint.Palette, clock float64) {
	const mostLinks = 12
	links := geom.Clamp(int(5*head.Unit()), 4, mostLinks)
	count := min((f.Speed+2)/4, 5)
	link := (32 + 35*f.haste()) / float64(links)
	for i := range count {
		color := palette.Wash.Over([...]paint.Color{palette.Main, SpeedColor, palette.Light}[i%3])
		var edges [2][mostLinks + 1]geom.Point
		at := geom.Pt(-10, -12)
		for j := range links + 1 {
			along := float64(j) / float64(links)
			wave := 0.42 * math.Sin(clock*(4+5*f.haste())-6*along+0.7*float64(i))
			step := geom.Polar(math.Pi+0.62-0.2*f.haste()-0.17*float64(i)+wave, link)
			half := step.Normal().Mul(2.6 * (1.05 - along*along))
			edges[0][j], edges[1][j] = head.Apply(at.Add(half)), head.Apply(at.Sub(half))
			at = at.Add(step)
		}
		c.Ribbon(edges[0][:links+1], edges[1][:links+1], color)
	}
}

func (f *Figure) beads(c *paint.Canvas, s *skeleton) {
	for i, stat := range f.Beads {
		along := float64(i) - float64(len(f.Beads)-1)/2
		at := s.chest.Move(geom.Pt(along*(2.6+2*s.bulk), -11-along*along*0.8))
		c.Sprite("bead", at, paint.Palette{Main: StatColor(stat), Light: Bone, Wash: f.Wash, Edge: f.Wash.Over(shadow)})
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
			sprite = g.sprite
			size = min(0.9+0.03*float64(stat-g.from), 1.15)
		}
	}
	return sprite, size
}
