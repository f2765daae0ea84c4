package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/roster"
)

// A character is how a mask looks before it has joined a tribe.
type character struct {
	main, trim paint.Color
	stance     Pose
}

func characterOf(name roster.Name) character {
	pt := geom.Pt
	switch name {
	case "Bear": // planted behind its shield
		return character{0xB9814FFF, 0x6E4128FF, Pose{
			crouch: 8, hand: pt(-30, 20), weapon: -0.1, shield: pt(20, 12), back: pt(-22, 0), lead: pt(22, 0),
		}}
	case "Boar": // head down
		return character{0xD9485BFF, 0x7D1F3FFF, Pose{
			shift: pt(-6, 0), crouch: 9, lean: 0.45, head: 0.1, hand: pt(-28, 8), weapon: -0.55, shield: pt(20, 22), back: pt(-27, -6), lead: pt(17, 0),
		}}
	case "Crow": // hunched, and looking down
		return character{0x7F8CE8FF, 0x3A3A8CFF, Pose{
			crouch: 2, lean: 0.22, head: 0.35, hand: pt(-30, 6), weapon: -0.3, shield: pt(12, 26), back: pt(-5, 0), lead: pt(6, 0),
		}}
	case "Fox": // on tiptoe
		return character{0xF5A031FF, 0xA85418FF, Pose{
			crouch: 7, lean: -0.14, head: 0.25, hand: pt(-27, 24), weapon: -0.3, shield: pt(28, 6), back: pt(-9, 0), lead: pt(24, -9),
		}}
	case "Hare": // in the air
		return character{0xFF8FC0FF, 0xB8407FFF, Pose{
			shift: pt(0, -7), crouch: 6, lean: 0.1, head: -0.15, hand: pt(-28, 6), weapon: -0.35, shield: pt(28, 4), back: pt(-20, -10), lead: pt(17, -14),
		}}
	case "Lynx": // about to spring
		return character{0xE8CC7AFF, 0x94702FFF, Pose{
			crouch: 18, lean: 0.35, head: -0.3, hand: pt(-30, 2), weapon: -0.5, shield: pt(22, 24), back: pt(-25, 0), lead: pt(15, 0),
		}}
	case "Moth": // afloat, with its arms spread
		return character{0xC9A3F5FF, 0x7549B5FF, Pose{
			shift: pt(0, -9), head: -0.1, hand: pt(-33, 4), weapon: -0.15, shield: pt(28, -4), back: pt(-4, 0), lead: pt(4, -5),
		}}
	case "Owl": // upright, with its head cocked
		return character{0x6FB8F2FF, 0x2A5FA3FF, Pose{
			head: -0.32, hand: pt(-27, 16), shield: pt(12, 20), back: pt(-5, 0), lead: pt(5, 0),
		}}
	case "Ram": // winding up
		return character{0xAEB6C4FF, 0x59607AFF, Pose{
			shift: pt(3, 0), crouch: 9, lean: -0.2, head: 0.3, hand: pt(-28, -2), weapon: -0.3, shield: pt(27, 10), back: pt(-15, 0), lead: pt(23, 0),
		}}
	case "Stag": // calling the others on
		return character{0xFFD23FFF, 0xB5791AFF, Pose{
			lean: -0.1, head: -0.2, hand: pt(-28, 14), weapon: -0.15, shield: pt(28, -18), back: pt(-13, 0), lead: pt(16, 0),
		}}
	case "Toad": // squatting
		return character{0xA9C23FFF, 0x566E22FF, Pose{
			crouch: 22, hand: pt(-31, 16), weapon: -0.25, shield: pt(28, 18), back: pt(-23, 0), lead: pt(23, 0),
		}}
	}
	return character{0x47CF73FF, 0x1B7049FF, Pose{ // Viper, reared back
		shift: pt(5, 0), crouch: 6, lean: -0.34, head: 0.45, hand: pt(-24, 24), weapon: -0.1, shield: pt(25, 20), back: pt(-16, 0), lead: pt(4, 0),
	}}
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

// stance returns a mask's own way of standing, breathing by the given clock.
func stance(name roster.Name, clock float64) Pose {
	const breathShare = 0.25
	return characterOf(name).stance.lerp(Idling(clock), breathShare*(1+math.Sin(2*clock))/2)
}
