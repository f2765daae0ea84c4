package stage

import (
	"math"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

const (
	venomColor paint.Color = 0x8CF08AFF
	ghostColor paint.Color = 0xE6C8FFFF
	balmColor  paint.Color = 0x8CF0D8FF
	mudColor   paint.Color = 0xD8BC84FF
	goreColor  paint.Color = 0xFF8A8AFF
)

// An Emblem is how a power looks, wherever it appears.
type Emblem struct {
	// Icon is its name in the art.
	Icon  string
	Color paint.Color
	// flourish is drawn on the fighter that the power acts on.
	flourish func(moment, Emblem)
}

// EmblemOf returns the emblem of a power.
func EmblemOf(kind duel.PowerKind) Emblem {
	switch kind {
	case duel.Charge:
		return Emblem{"charge", AttackColor, gust}
	case duel.Rearguard:
		return Emblem{"rearguard", DefenseColor, rampart}
	case duel.Rally:
		return Emblem{"rally", AttackColor, blast}
	case duel.Counsel:
		return Emblem{"counsel", DefenseColor, halo}
	case duel.Stalk, duel.Pounce:
		return Emblem{"pounce", AttackColor, tracks}
	case duel.Kick, duel.Flurry:
		return Emblem{"flurry", SpeedColor, slashes}
	case duel.Sunder:
		return Emblem{"sunder", DefenseColor, splinters}
	case duel.Venom:
		return Emblem{"venom", venomColor, drips}
	case duel.Warts:
		return Emblem{"warts", HPColor, spines}
	case duel.Filch, duel.Pickpocket:
		return Emblem{"pickpocket", CoinColor, filchedCoins}
	case duel.Carrion:
		return Emblem{"carrion", goreColor, gatheringCrows}
	case duel.Rebirth, duel.SecondLife:
		return Emblem{"second-life", ghostColor, spreadingWings}
	}
	return teamEmblem(kind)
}

// teamEmblem has an icon of the power's own, and the color and the flourish of its effect.
func teamEmblem(kind duel.PowerKind) Emblem {
	icon := strings.ToLower(kind.String())
	switch kind.Effect() {
	case duel.BoostsAttack:
		return Emblem{icon, AttackColor, blast}
	case duel.BoostsDefense:
		return Emblem{icon, DefenseColor, halo}
	case duel.StrikesAgain:
		return Emblem{icon, SpeedColor, slashes}
	case duel.Poisons:
		return Emblem{icon, venomColor, drips}
	case duel.Wounds:
		return Emblem{icon, HPColor, spines}
	case duel.RaisesAttack:
		return Emblem{icon, goreColor, updraft}
	case duel.Revives:
		return Emblem{icon, ghostColor, spreadingWings}
	case duel.Heals:
		return Emblem{icon, balmColor, risingHearts}
	}
	return Emblem{icon, mudColor, drips}
}

// Fire shows a power at work. If it acts on another fighter, its emblem flies there from its owner.
func (r *Ring) Fire(kind duel.PowerKind, owner, target duel.FighterID) {
	emblem := EmblemOf(kind)
	if owner != target {
		r.add(effect{on: target, life: 0.4, draw: func(m moment) { emblem.fly(m, m.place(owner)) }})
	}
	r.add(effect{on: target, life: 0.9, draw: func(m moment) {
		size := 160 * m.at.Unit()
		m.Glow(geom.Around(m.at.Apply(heart()), size, size), emblem.Color.Fade(0.45*geom.Arc(m.t)))
		emblem.flourish(m, emblem)
	}})
}

// heart is the middle of a fighter's body.
func heart() geom.Point { return geom.Pt(0, -52) }

func (e Emblem) fly(m moment, from geom.Transform) {
	unit := max(from.Unit(), m.at.Unit())
	at := from.Apply(heart()).Lerp(m.at.Apply(heart()), geom.Smooth(m.t))
	at.Y -= 40 * unit * geom.Arc(m.t)
	m.Glow(geom.Around(at, 70*unit, 70*unit), e.Color.Fade(0.6))
	e.stamp(m, geom.At(at, 1.3*unit), 1)
}

func (e Emblem) stamp(m moment, at geom.Transform, opacity float64) {
	m.Sprite("icon."+e.Icon, at, paint.Solid(e.Color.Fade(opacity)))
}

// stroke draws a line that tapers to its start, in the fighter's own space.
func (m moment) stroke(from, to geom.Point, width float64, color paint.Color) {
	m.Line(m.at.Apply(from), m.at.Apply(to), 0.3*m.at.Unit(), width*m.at.Unit(), color)
}

// fading is 1 for the first half of an effect, and then falls to 0.
func (m moment) fading() float64 { return 1 - geom.Progress(m.t, 0.5, 1) }

// nth returns how far the i-th of several things has got, when they start one after another.
func (m moment) nth(i, count int) float64 {
	delay := 0.4 * float64(i) / float64(count)
	return geom.Progress(m.t, delay, delay+0.6)
}

func gust(m moment, e Emblem) {
	const streaks = 9
	for i := range streaks {
		t := m.nth(i, streaks)
		head := geom.Pt(130*t-80, -8-92*geom.Noise(4, i))
		m.stroke(head.Sub(geom.Pt(46, 0)), head, 3.5, e.Color.Fade(geom.Arc(t)))
	}
}

func rampart(m moment, e Emblem) {
	const towers = 3
	for i := range towers {
		at := geom.Pt(44, -13-27*float64(i)*geom.EaseOut(m.nth(i, towers)))
		e.stamp(m, m.at.Move(at).Scale(1.4, 1.4), m.fading())
	}
}

func blast(m moment, e Emblem) {
	const waves = 3
	for i := range waves {
		t := m.nth(i, waves)
		size := (30 + 120*geom.EaseOut(t)) * m.at.Unit()
		m.Ring(geom.Around(m.at.Apply(heart()), size, size), 3*m.at.Unit(), e.Color.Fade(geom.Arc(t)))
	}
}

func halo(m moment, e Emblem) {
	const count = 6
	for i := range count {
		at := heart().Add(geom.Polar(2*math.Pi*float64(i)/count+2*m.t, 70-22*geom.EaseOut(m.t)))
		e.stamp(m, m.at.Move(at).Scale(0.8, 0.8), 2*geom.Arc(m.t))
	}
}

func tracks(m moment, e Emblem) {
	const prints = 5
	for i := range prints {
		along := float64(i) / (prints - 1)
		at := geom.Pt(110*along-60, -20-84*geom.Arc(0.75*along))
		e.stamp(m, m.at.Move(at).Turn(0.4+1.6*along).Scale(0.9, 0.9), 2*geom.Arc(m.nth(i, prints)))
	}
}

func slashes(m moment, e Emblem) {
	const cuts = 3
	for i := range cuts {
		t := m.nth(i, cuts)
		start := heart().Add(geom.Pt(14+16*float64(i), -44))
		m.stroke(start.Add(geom.Pt(-62, 84).Mul(geom.EaseOut(t))), start, 7, e.Color.Fade(2*geom.Arc(t)))
	}
}

func splinters(m moment, e Emblem) {
	for i := range 9 {
		throw := geom.Polar(-math.Pi*geom.Noise(5, i), 34+30*geom.Noise(6, i))
		at := heart().Add(geom.Pt(22, 56*m.t*m.t)).Add(throw.Mul(geom.EaseOut(m.t)))
		m.Sprite("icon.wins", m.at.Move(at).Turn(float64(i)+7*m.t).Scale(0.4, 0.7), paint.Solid(e.Color.Fade(m.fading())))
	}
}

func drips(m moment, e Emblem) {
	const drops = 8
	for i := range drops {
		t := m.nth(i, drops)
		at := geom.Pt(56*(geom.Noise(7, i)-0.5), 96*t*t-104)
		m.stroke(at.Sub(geom.Pt(0, 14)), at, 7, e.Color.Fade(2*geom.Arc(t)))
	}
}

func spines(m moment, e Emblem) {
	const count = 12
	for i := range count {
		angle := 2 * math.Pi * float64(i) / count
		reach := 74 - 52*geom.EaseOut(m.t)
		m.stroke(heart().Add(geom.Polar(angle, reach)), heart().Add(geom.Polar(angle, reach+20)), 5, e.Color.Fade(2*geom.Arc(m.t)))
	}
}

func filchedCoins(m moment, _ Emblem) {
	const coins = 7
	for i := range coins {
		if t := m.nth(i, coins); t > 0 && t < 1 {
			at := geom.Pt(116*(1-t), -36-(24+30*geom.Noise(8, i))*geom.Arc(t))
			m.Sprite("coin", m.at.Move(at).Scale(math.Cos(9*t), 1), paint.Palette{})
		}
	}
}

func gatheringCrows(m moment, e Emblem) {
	const crows = 6
	for i := range crows {
		at := heart().Add(geom.Polar(float64(i)+3*m.t, 84-60*m.t))
		m.Sprite("bird", m.at.Move(at).Scale(1.6, 1.6*math.Cos(14*m.t+float64(i))), paint.Solid(e.Color.Fade(2*geom.Arc(m.t))))
	}
}

func spreadingWings(m moment, e Emblem) {
	const span = 6
	m.Growth = 1 / max(geom.EaseOut(m.t), 0.1)
	at := m.at.Move(heart().Sub(geom.Pt(0, 26*m.t)))
	e.stamp(m, at.Scale(span/m.Growth, span/m.Growth), 0.7*m.fading())
	m.Growth = 1
}

func updraft(m moment, e Emblem) {
	const count = 6
	for i := range count {
		t := m.nth(i, count)
		at := geom.Pt(80*(geom.Noise(10, i)-0.5), -16-90*geom.EaseOut(t))
		e.stamp(m, m.at.Move(at).Scale(0.8, 0.8), 2*geom.Arc(t))
	}
}

func risingHearts(m moment, e Emblem) {
	e.Icon = "HP"
	updraft(m, e)
}
