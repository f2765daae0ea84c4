package campus

import (
	"cmp"
	"math"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// figureHeight is how tall a person is drawn, with a hat.
const figureHeight = 108

// A costume is how a person looks and sounds.
type costume struct {
	// name is the one that the rules use, and short fits under the figure.
	name, title, short string
	// head and body pick sprites.
	head, body                string
	top, trim, trousers, skin ui.Color
	// bulk widens the body, and voice is the pitch of speech.
	bulk, voice float64
}

const (
	fair  ui.Color = 0xF7CFA8FF
	tan   ui.Color = 0xE0A878FF
	brown ui.Color = 0x9C6444FF
)

func avatarCostume() costume {
	return costume{short: "You", head: "you", body: "you", top: 0xF7B733FF, trim: teal, trousers: navy, skin: fair, bulk: 1, voice: 1.3}
}

func cast() []costume {
	return []costume{
		// name, title, short, head, body, top, trim, trousers, skin, bulk, voice
		{campus.Professor, "Professor Yuret", "Prof. Yuret", "professor", "gown", 0x23284AFF, gold, 0x55506AFF, fair, 1, 0.9},
		{"ben-bitdiddle", "Ben Bitdiddle", "Ben", "ben", "hoodie", red, 0xA82F38FF, 0x3F5C9AFF, fair, 1, 1.15},
		{"alyssa-p-hacker", "Alyssa P. Hacker", "Alyssa", "alyssa", "hoodie", violet, 0x5A3FA0FF, ink, brown, 0.95, 1.7},
		{"comp200-student", "COMP200 Student", "Student", "student", "tee", paper, blue, 0x4F7D6BFF, fair, 0.95, 1.45},
		{"lambda-man", "Lambda Man", "Lambda Man", "hero", "hero", blue, gold, navy, tan, 1.05, 1},
		{"suzy", "Suzy the Troll", "Suzy", "suzy", "troll", 0x8CC456FF, pink, 0x5C8F3AFF, 0x8CC456FF, 1.3, 0.6},
		{"cici", "Cici the Troll", "Cici", "cici", "troll", 0xA68ADBFF, red, 0x7459A8FF, 0xA68ADBFF, 1.3, 0.5},
		{"brutus-force", "Brutus Force", "Brutus", "brutus", "jacket", 0x7A2438FF, paper, 0x3A3F55FF, tan, 1.15, 0.7},
		{"sapper-selim", "Sapper Selim", "Selim", "selim", "vest", 0x6F8552FF, amber, 0x566A40FF, tan, 1.1, 1.05},
		{"biscuit", "Biscuit", "Biscuit", "dog", "dog", 0xE3A455FF, teal, 0, paper, 1, 2},
	}
}

// costumeOf dresses someone who has no art of their own as a student.
func costumeOf(name string) costume {
	for _, c := range cast() {
		if c.name == name {
			return c
		}
	}
	return costume{name, spaced(name), spaced(name), "student", "tee", teal, paper, navy, tan, 1, 1.2}
}

func (c costume) isDog() bool { return c.body == "dog" }

func (c costume) height() float64 {
	if c.isDog() {
		return 62
	}
	return figureHeight
}

func (c costume) palette(p pose) paint.Palette {
	return paint.Palette{Main: c.top, Trim: c.trim, Dark: c.trousers, Light: c.skin, Wash: p.flash}
}

// An expression is the sprite of a face.
type expression string

const (
	calm    expression = "campus.face.calm"
	blink   expression = "campus.face.blink"
	glad    expression = "campus.face.glad"
	sad     expression = "campus.face.sad"
	cross   expression = "campus.face.cross"
	hurt    expression = "campus.face.hurt"
	talking expression = "campus.face.talking"
)

// A pose is what a figure is doing. The zero pose stands at ease.
type pose struct {
	face expression
	// stride swings the limbs, from -1 to 1. The arms lift by so many radians.
	stride, nearArm, farArm float64
	// lean tips the whole figure forward, in radians.
	lean     float64
	airborne bool
	flash    ui.Color
	inHand   campus.Sight
}

// paint draws the figure standing on the origin of a space, facing its right.
func (c costume) paint(f *ui.Frame, t geom.Transform, p pose) {
	if !p.airborne {
		f.Oval(geom.Around(t.Origin, 54*c.bulk*t.Unit(), 11*t.Unit()), ink.Fade(0.25))
	}
	t = t.Move(geom.Pt(0, -3*math.Abs(p.stride)-14*math.Abs(math.Sin(p.lean)))).Turn(p.lean)
	palette := c.palette(p)
	part := func(sprite string, at geom.Transform) { f.Sprite("campus."+sprite, at, palette) }
	// The voice sets each figure's breathing and blinking apart from the others'.
	clock := f.Ambient() + 7*c.voice
	breath := 0.8 * math.Sin(clock*2.2)
	if c.isDog() {
		part("dog.tail", t.Move(geom.Pt(-19, -26)).Turn(0.35*math.Sin(clock*11)))
		part("dog.body", t)
		part("dog.head", t.Move(geom.Pt(14, -42+breath)).Turn(0.2*p.farArm))
		return
	}

	part("leg", t.Move(geom.Pt(-7*c.bulk, -26)).Turn(0.5*p.stride))
	part("leg", t.Move(geom.Pt(7*c.bulk, -26)).Turn(-0.5*p.stride))
	t = t.Move(geom.Pt(0, breath/2))
	shoulder := func(side, lift float64) geom.Transform {
		return t.Move(geom.Pt(side*15*c.bulk*c.bulk, -52)).Turn(-side*(0.18+lift)+0.5*side*p.stride).Scale(c.bulk, c.bulk)
	}
	if p.inHand.Name != "" {
		p.farArm = max(p.farArm, 0.6)
	}
	part("arm", shoulder(1, p.farArm))
	part(c.body+".body", t)
	part("arm", shoulder(-1, p.nearArm))
	if p.face == "" && math.Mod(clock, 4.3) > 4.15 && !f.ReducedMotion {
		p.face = blink
	}
	c.paintHead(f, t.Move(geom.Pt(1, -75+breath/2)), p)
	if p.inHand.Name != "" {
		hand := shoulder(1, p.farArm).Apply(geom.Pt(0, 30))
		paintThing(f, p.inHand, geom.At(hand, 0.72*t.Unit()))
	}
}

// paintHead draws the head around the origin of a space.
func (c costume) paintHead(f *ui.Frame, t geom.Transform, p pose) {
	palette := c.palette(p)
	f.Sprite("campus."+c.head+".head", t, palette)
	if !c.isDog() {
		f.Sprite(string(cmp.Or(p.face, calm)), t, palette)
	}
}

// paintPortrait draws the head to fill a box.
func (c costume) paintPortrait(f *ui.Frame, box geom.Rect) {
	c.paintHead(f, fitted(box).Scale(0.72, 0.72).Move(geom.Pt(0, 5)), pose{})
}

// atEase returns how someone stands when nothing is happening to them.
func atEase(person campus.Sight) pose {
	p := pose{inHand: person.BestWeapon()}
	for _, held := range person.Holding {
		if importance(held) > importance(p.inHand) {
			p.inHand = held
		}
	}
	switch {
	case person.Health == 0:
		p.face = hurt
		p.lean = -math.Pi / 2
	case person.Hostile:
		p.face = cross
	}
	return p
}

// paintHearts draws health as a row of hearts, the lost ones small as well as dim.
func paintHearts(f *ui.Frame, middle geom.Point, size float64, health int) {
	for i := range campus.FullHealth {
		at := middle.Add(geom.Pt((float64(i)-(campus.FullHealth-1)/2.0)*(size+2), 0))
		if i < health {
			f.Icon("HP", at, size, heart)
		} else {
			f.Icon("HP", at, size*0.55, f.Theme.Edge)
		}
	}
}
