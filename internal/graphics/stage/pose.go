package stage

import (
	"math"

	"tournament-duel/internal/graphics/geom"
)

// A pose places the joints of a fighter who faces right. Angles are clockwise.
type pose struct {
	shift      geom.Point // of the whole body
	roll       float64    // of the whole body, about the feet
	crouch     float64
	lean, head float64
	twist      float64    // 1 brings the weapon's shoulder to the front
	hand       geom.Point // the weapon's, from the neck
	weapon     float64    // 0 points up
	shield     geom.Point // from the neck
	back, lead geom.Point // the feet
}

func (p pose) lerp(q pose, t float64) pose {
	return pose{
		shift: p.shift.Lerp(q.shift, t), roll: geom.Lerp(p.roll, q.roll, t), crouch: geom.Lerp(p.crouch, q.crouch, t),
		lean: geom.Lerp(p.lean, q.lean, t), head: geom.Lerp(p.head, q.head, t), twist: geom.Lerp(p.twist, q.twist, t),
		hand: p.hand.Lerp(q.hand, t), weapon: geom.Lerp(p.weapon, q.weapon, t), shield: p.shield.Lerp(q.shield, t),
		back: p.back.Lerp(q.back, t), lead: p.lead.Lerp(q.lead, t),
	}
}

// A Move is something that a fighter does.
type Move int

// The moves. Those from Fall on end in a pose of their own; the rest return to Idle.
const (
	Idle Move = iota
	Enter
	Strike
	Block
	Flinch
	Reel
	Flex
	Slump
	Fall
	Nap
	Cheer
)

// ImpactTime is how many seconds into a Strike the blow lands.
const ImpactTime = 0.24

// longestMove is how many seconds it takes any move to reach its last pose.
const longestMove = 0.8

// A key is a pose, when it is reached, and how it is approached.
type key struct {
	at   float64
	ease func(float64) float64
	pose pose
}

// idle returns the character's stance, breathing by the given clock.
func (c *character) idle(clock float64) pose {
	p, breath := c.stance, math.Sin(clock*3.2)
	p.crouch += 1.3 * breath
	p.head += 0.03 * math.Sin(clock*3.2-1)
	p.weapon += 0.04 * math.Sin(clock*3.2-0.7)
	p.hand.Y += breath
	p.shield.Y += 0.7 * breath
	if p.shift.Y < 0 { // one who floats bobs
		p.shift.Y += 2.5 * breath
	}
	return p
}

// pose returns the figure's pose t seconds into a move. The clock drives breathing.
func (f *Figure) pose(m Move, t, clock float64) pose {
	own := characterOf(f.Name)
	idle := own.idle(clock)
	if m < Fall && t >= longestMove { // as it is for most fighters in most frames
		return idle
	}
	if m == Cheer {
		return idle.lerp(cheering(clock), geom.Progress(t, 0, 0.15))
	}
	last := key{pose: idle}
	for _, next := range m.keys(&own, idle) {
		if t < next.at {
			return last.pose.lerp(next.pose, next.ease(geom.Progress(t, last.at, next.at)))
		}
		last = next
	}
	return last.pose
}

func cheering(clock float64) pose {
	jump := geom.Arc(math.Mod(clock*1.7+0.5, 1))
	return pose{
		shift: geom.Pt(0, -max(0, 24*jump-6)), crouch: 10 * (1 - jump), lean: -0.08, head: -0.15 * jump,
		hand: geom.Pt(-30, -8-14*jump), weapon: -0.3 + 0.2*jump, shield: geom.Pt(32, -2-14*jump),
		back: geom.Pt(-12, -4*jump), lead: geom.Pt(12, -7*jump),
	}
}

func (m Move) keys(own *character, idle pose) []key {
	pt := geom.Pt
	snap, ease, drive := geom.EaseOut, geom.Smooth, geom.EaseIn
	switch m {
	case Enter:
		return []key{
			{0.13, snap, pose{shift: pt(0, -24), lean: 0.3, hand: pt(-28, 2), weapon: -0.9, shield: pt(26, 8), back: pt(-22, -8), lead: pt(18, -13)}},
			{0.26, drive, pose{crouch: 13, lean: 0.25, head: 0.15, hand: pt(-26, 16), weapon: -0.1, shield: pt(24, 20), back: pt(-17, 0), lead: pt(16, 0)}},
			{0.42, ease, idle},
		}
	case Strike:
		followThrough := own.windUp.lerp(own.blow, 1.07)
		return []key{{ImpactTime - 0.08, snap, own.windUp}, {ImpactTime, drive, own.blow}, {ImpactTime + 0.1, snap, followThrough}, {ImpactTime + 0.32, ease, idle}}
	case Block:
		return []key{
			{0.001, snap, pose{shift: pt(-4, 0), crouch: 10, lean: -0.1, head: 0.2, hand: pt(-27, 14), weapon: -0.7, shield: pt(25, -3), back: pt(-19, 0), lead: pt(15, 0)}},
			{0.14, snap, pose{shift: pt(-9, 0), crouch: 12, lean: -0.15, head: 0.2, hand: pt(-27, 14), weapon: -0.8, shield: pt(21, -1), back: pt(-19, 0), lead: pt(17, 0)}},
			{0.36, ease, idle},
		}
	case Flinch:
		return []key{
			{0.08, snap, pose{shift: pt(-11, 0), crouch: 6, lean: -0.36, head: -0.3, hand: pt(-26, 8), weapon: -0.7, shield: pt(28, 8), back: pt(-13, 0), lead: pt(20, -4)}},
			{0.36, ease, idle},
		}
	case Reel:
		return []key{
			{0.1, snap, pose{shift: pt(-20, -11), lean: -0.65, head: -0.4, hand: pt(-24, -6), weapon: -1.3, shield: pt(31, -2), back: pt(2, -2), lead: pt(24, -13)}},
			{0.22, drive, pose{shift: pt(-25, 0), crouch: 15, lean: 0.25, head: 0.3, hand: pt(-26, 20), weapon: -1, shield: pt(22, 22), back: pt(-18, 0), lead: pt(16, 0)}},
			{0.46, ease, idle},
		}
	case Flex:
		return []key{
			{0.08, snap, pose{crouch: 13, lean: 0.2, head: 0.2, hand: pt(-18, 20), shield: pt(16, 22), back: pt(-13, 0), lead: pt(12, 0)}},
			{0.24, geom.Overshoot, pose{shift: pt(0, -7), lean: -0.12, head: -0.2, hand: pt(-30, -18), weapon: -0.1, shield: pt(32, -8), back: pt(-13, 0), lead: pt(12, 0)}},
			{0.6, ease, idle},
		}
	case Slump:
		return []key{
			{0.2, snap, pose{crouch: 9, lean: 0.4, head: 0.4, hand: pt(-26, 24), weapon: -1.3, shield: pt(12, 28), back: pt(-13, 0), lead: pt(12, 0)}},
			{longestMove, ease, idle},
		}
	case Fall:
		down := pose{shift: pt(42, -11), roll: -1.5, crouch: 4, head: 0.3, hand: pt(-8, -26), weapon: 0.1, shield: pt(12, 22), back: pt(-7, 0), lead: pt(-4, -8)}
		bounce := down
		bounce.shift.Y = -18
		bounce.roll = -1.6
		bounce.head = 0.6
		return []key{
			{0.18, snap, pose{shift: pt(12, -34), roll: -0.7, lean: -0.3, head: -0.4, hand: pt(-22, -12), weapon: -0.8, shield: pt(32, -4), back: pt(4, -4), lead: pt(22, -12)}},
			{0.4, drive, down}, {0.5, snap, bounce}, {0.6, drive, down},
		}
	case Nap:
		breath := idle.crouch - own.stance.crouch
		return []key{{0.35, ease, pose{
			crouch: 23 + breath/2, lean: 0.12, head: 0.5 + breath/25, hand: pt(-25, 24), weapon: -0.1, shield: pt(24, 20), back: pt(18, 0), lead: pt(29, 0),
		}}}
	default:
		return nil
	}
}
