package stage

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/roster"
)

// A character is what a mask has of its own, whatever its build and its tribe.
type character struct {
	// main and trim are its colors before it has joined a tribe.
	main, trim paint.Color
	// girth and legs are its proportions, of which 1 is the usual. With no legs it stands on a coil.
	girth, legs float64
	// body is the sprite behind its torso.
	body   string
	stance pose
	// windUp and blow are the two poses of its strike, and trail the sprite that the blow leaves in the air.
	windUp, blow pose
	trail        string
}

// The trails of a swing and of a dash.
const arc, streak = "swoosh", "thrust"

func characterOf(name roster.Name) character {
	pt := geom.Pt
	switch name {
	case "Bear", "Cinder Ape": // planted; rears up and smashes down with both arms
		return character{
			main: 0xB9814FFF, trim: 0x6E4128FF, girth: 1.2, legs: 0.9, body: "body.Bear", trail: arc,
			stance: pose{crouch: 5, hand: pt(-30, 22), weapon: -0.2, shield: pt(24, 16), back: pt(-17, 0), lead: pt(17, 0)},
			windUp: pose{shift: pt(-4, -4), crouch: -3, lean: -0.3, head: -0.3, hand: pt(-22, -28), weapon: -1.2, shield: pt(24, -28), back: pt(-14, 0), lead: pt(16, -8)},
			blow:   pose{shift: pt(20, 0), crouch: 16, lean: 0.7, twist: 1, hand: pt(28, 12), weapon: 1.6, shield: pt(18, 24), back: pt(-26, 0), lead: pt(20, 0)},
		}
	case "Boar", "Old Tusk": // head down; paws the ground and charges
		return character{
			main: 0xD9485BFF, trim: 0x7D1F3FFF, girth: 1.1, legs: 0.78, body: "body.Boar", trail: streak,
			stance: pose{shift: pt(-8, 0), crouch: 4, lean: 0.5, head: -0.2, hand: pt(-6, 28), weapon: 1.45, twist: 0.6, shield: pt(-8, 24), back: pt(-20, 0), lead: pt(15, 0)},
			windUp: pose{shift: pt(-24, 0), crouch: 10, lean: 0.8, head: 0.3, hand: pt(-28, 4), weapon: -1.4, shield: pt(8, 26), back: pt(-30, -14), lead: pt(14, 0)},
			blow:   pose{shift: pt(34, -5), crouch: 6, lean: 1.1, head: 0.2, hand: pt(-30, 2), weapon: -1.5, shield: pt(-20, 14), back: pt(-32, -6), lead: pt(4, -4)},
		}
	case "Crow", "Carrion King", "Stiltwalker": // hunched; flaps up and dives beak first
		return character{
			main: 0x7F8CE8FF, trim: 0x3A3A8CFF, girth: 0.7, legs: 1.1, body: "body.Crow", trail: streak,
			stance: pose{crouch: 1, lean: 0.25, head: -0.8, hand: pt(-18, 20), weapon: -0.25, shield: pt(10, 28), back: pt(-3, 0), lead: pt(4, 0)},
			windUp: pose{shift: pt(-6, -38), roll: -0.2, crouch: 10, head: 0.4, hand: pt(-20, -14), weapon: -0.5, shield: pt(28, -14), back: pt(-6, -4), lead: pt(8, -8)},
			blow:   pose{shift: pt(0, -24), roll: 0.9, lean: 0.2, head: -0.5, hand: pt(-16, 24), weapon: -2.4, shield: pt(10, 26), back: pt(-4, 0), lead: pt(2, -4)},
		}
	case "Fox", "Glass Fox": // on tiptoe; sways back and lunges like a fencer
		return character{
			main: 0xF5A031FF, trim: 0xA85418FF, girth: 0.8, legs: 1, body: "body.Fox", trail: streak,
			stance: pose{crouch: 5, lean: -0.2, head: 0.2, twist: 1, hand: pt(24, 18), weapon: 0.55, shield: pt(-20, 20), back: pt(-6, 0), lead: pt(18, -7)},
			windUp: pose{shift: pt(-12, 0), crouch: 12, lean: -0.5, head: 0.4, twist: 1, hand: pt(6, 12), weapon: 1.4, shield: pt(-26, -6), back: pt(-10, 0), lead: pt(22, -10)},
			blow:   pose{shift: pt(20, 0), crouch: 17, lean: 0.4, head: -0.2, twist: 1, hand: pt(34, 4), weapon: 1.57, shield: pt(-30, -8), back: pt(-36, 0), lead: pt(22, 0)},
		}
	case "Hare": // on one leg; leaps into a flying kick
		return character{
			main: 0xFF8FC0FF, trim: 0xB8407FFF, girth: 0.65, legs: 1.12, body: "body.Hare", trail: streak,
			stance: pose{crouch: 2, lean: -0.1, head: -0.1, hand: pt(-28, 8), weapon: -0.5, shield: pt(26, 4), back: pt(2, 0), lead: pt(12, -22)},
			windUp: pose{shift: pt(-8, 0), crouch: 22, lean: 0.4, hand: pt(-28, 16), weapon: -1.1, shield: pt(14, 22), back: pt(-8, 0), lead: pt(8, 0)},
			blow:   pose{shift: pt(36, -22), lean: -1, head: 0.3, hand: pt(-26, 10), weapon: -1.5, shield: pt(20, -12), back: pt(10, -22), lead: pt(40, -38)},
		}
	case "Lynx": // low to the ground; pounces with both hands
		return character{
			main: 0xE8CC7AFF, trim: 0x94702FFF, girth: 0.8, legs: 1, body: "body.Lynx", trail: arc,
			stance: pose{shift: pt(-12, 0), crouch: 12, lean: 0.75, head: -0.25, hand: pt(-8, 30), weapon: 1.4, twist: 0.6, shield: pt(-6, 28), back: pt(-28, 0), lead: pt(12, 0)},
			windUp: pose{shift: pt(-20, 0), crouch: 20, lean: 1, head: -0.3, hand: pt(-20, 10), weapon: -1.3, shield: pt(16, 24), back: pt(-14, 0), lead: pt(8, 0)},
			blow:   pose{shift: pt(12, -26), roll: 0.45, lean: 0.3, head: -0.5, twist: 1, hand: pt(30, -10), weapon: 1.2, shield: pt(30, 6), back: pt(-20, -2), lead: pt(-8, -2)},
		}
	case "Moth", "Pale Widow": // afloat; dips, and sweeps upward
		return character{
			main: 0xC9A3F5FF, trim: 0x7549B5FF, girth: 0.75, legs: 0.85, body: "body.Moth", trail: arc,
			stance: pose{shift: pt(0, -13), crouch: -2, lean: -0.14, head: -0.1, hand: pt(-8, 26), weapon: -2.4, shield: pt(22, 20), back: pt(0, 0), lead: pt(-2, -5)},
			windUp: pose{shift: pt(-6, -3), roll: 0.3, crouch: 6, hand: pt(-28, 20), weapon: -2.6, shield: pt(22, 10), back: pt(-6, -3), lead: pt(-4, -8)},
			blow:   pose{shift: pt(50, -26), roll: -0.4, lean: -0.1, twist: 1, hand: pt(30, -6), weapon: 1.3, shield: pt(-24, 10), back: pt(-4, 0), lead: pt(0, -6)},
		}
	case "Owl": // upright, with its head cocked; glides in and raps from above
		return character{
			main: 0x6FB8F2FF, trim: 0x2A5FA3FF, girth: 1.05, legs: 0.8, body: "body.Owl", trail: arc,
			stance: pose{lean: -0.08, head: -0.3, hand: pt(-32, 16), shield: pt(12, 20), back: pt(-2, 0), lead: pt(2, 0)},
			windUp: pose{shift: pt(4, -20), lean: -0.1, head: 0.5, hand: pt(-22, -26), weapon: -0.2, shield: pt(32, -10), back: pt(-2, 0), lead: pt(2, 0)},
			blow:   pose{shift: pt(26, -22), lean: 0.05, head: 0.1, twist: 1, hand: pt(28, -4), weapon: 1.45, shield: pt(-30, -6), back: pt(-4, 0), lead: pt(0, 0)},
		}
	case "Ram": // braced; backs off, rears and butts
		return character{
			main: 0xAEB6C4FF, trim: 0x59607AFF, girth: 1.05, legs: 0.92, body: "body.Ram", trail: streak,
			stance: pose{crouch: 5, lean: 0.1, head: 0.3, hand: pt(-30, 6), weapon: -0.5, shield: pt(25, 14), back: pt(-20, 0), lead: pt(12, 0)},
			windUp: pose{shift: pt(-22, -12), lean: -0.45, head: -0.4, hand: pt(-26, 0), weapon: -0.9, shield: pt(26, -6), back: pt(-2, 0), lead: pt(18, -18)},
			blow:   pose{shift: pt(16, -12), roll: 0.45, lean: 0.4, head: 0.7, hand: pt(-26, 18), weapon: -1.9, shield: pt(-14, 24), back: pt(-14, 0), lead: pt(2, -4)},
		}
	case "Stag", "Storm Elk": // tall, calling the others on; lowers its antlers and tosses
		return character{
			main: 0xFFD23FFF, trim: 0xB5791AFF, girth: 0.68, legs: 1.18, body: "body.Stag", trail: arc,
			stance: pose{lean: -0.12, head: -0.15, hand: pt(-26, 18), weapon: -0.15, shield: pt(30, -8), back: pt(-9, 0), lead: pt(12, 0)},
			windUp: pose{shift: pt(6, 0), crouch: 18, lean: 0.85, head: 0.9, hand: pt(-28, 8), weapon: -1.2, shield: pt(-14, 22), back: pt(-26, 0), lead: pt(18, 0)},
			blow:   pose{shift: pt(44, -10), lean: 0.3, head: -0.1, hand: pt(-28, 20), weapon: -1.8, shield: pt(-20, 22), back: pt(-26, 0), lead: pt(14, -14)},
		}
	case "Toad", "Mudmother": // squatting; hops high and flops belly first
		return character{
			main: 0xA9C23FFF, trim: 0x566E22FF, girth: 1.2, legs: 0.95, body: "body.Toad", trail: arc,
			stance: pose{crouch: 19, hand: pt(-31, 16), weapon: -0.35, shield: pt(26, 18), back: pt(-24, 0), lead: pt(24, 0)},
			windUp: pose{shift: pt(10, -46), crouch: -4, lean: -0.15, hand: pt(-30, -12), weapon: -0.6, shield: pt(30, -12), back: pt(-10, 2), lead: pt(6, 2)},
			blow:   pose{shift: pt(18, -12), roll: 0.7, crouch: 8, head: -0.5, hand: pt(-30, -8), weapon: -0.9, shield: pt(28, -16), back: pt(-22, -6), lead: pt(14, -4)},
		}
	}
	return character{ // Viper and the Red Queen: reared back; draws back further, and bites
		main: 0x47CF73FF, trim: 0x1B7049FF, girth: 0.75, body: "body.Viper", trail: streak,
		stance: pose{shift: pt(4, 0), lean: -0.42, head: 0.4, hand: pt(-22, 22), weapon: -0.3, shield: pt(24, 20)},
		windUp: pose{shift: pt(-4, 0), crouch: 6, lean: -0.95, head: 0.6, hand: pt(-16, 22), weapon: -0.8, shield: pt(20, 18)},
		blow:   pose{shift: pt(30, 0), crouch: -6, lean: 0.95, head: -0.3, hand: pt(-28, 12), weapon: -1.6, shield: pt(-18, 20)},
	}
}

// Unsworn returns the colors of a mask that has joined neither side yet.
func Unsworn(name roster.Name) Tribe {
	own := characterOf(name)
	tribe := TribeOf(duel.Team2)
	tribe.Name = "Unpicked"
	tribe.Palette.Main = own.main
	tribe.Palette.Trim = own.trim
	tribe.Ink = own.main.Mix(Bone, 0.45)
	return tribe
}
