package stage

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// GiantForce is that of the blow that fells a giant. No other is above 1.
const GiantForce = 2.2

// A Ring is the moves of eight fighters, and the effects on them. It is told where they stand.
type Ring struct {
	actors  [2 * duel.TeamSize]actor
	effects []effect
	now     float64
	pause   float64 // seconds for which everything holds still after a blow
	shake   float64
	roar    float64
}

type actor struct {
	move   Move
	since  float64
	struck float64 // seconds of flash left
}

func (r *Ring) actor(id duel.FighterID) *actor { return &r.actors[id-1] }

// Update lets dt seconds pass, and returns how many of them were not spent in a hit-pause.
func (r *Ring) Update(dt float64) float64 {
	held := min(r.pause, dt)
	r.pause -= held
	r.shake = max(0, r.shake*math.Exp(-9*dt)-dt)
	r.roar = max(0, r.roar-0.6*dt)
	dt -= held
	r.now += dt
	for i := range r.actors {
		a := &r.actors[i]
		a.struck = max(0, a.struck-dt)
		if a.move != Cheer && r.now >= a.since+longestMove {
			a.move = Idle
		}
	}
	r.effects = slices.DeleteFunc(r.effects, func(e effect) bool { return r.now > e.since+e.life })
	return dt
}

// Busy reports whether anything but decoration is still moving.
func (r *Ring) Busy() bool {
	moving := func(a actor) bool { return a.move != Idle && r.now < a.since+longestMove }
	return len(r.effects) > 0 || r.roar > 0 || slices.ContainsFunc(r.actors[:], moving)
}

// Do starts a fighter's move.
func (r *Ring) Do(id duel.FighterID, move Move) {
	a := r.actor(id)
	a.move = move
	a.since = r.now
}

// Striking reports whether a fighter is in the middle of a strike.
func (r *Ring) Striking(id duel.FighterID) bool { return r.actor(id).move == Strike }

// Blow shows a strike landing on a fighter, who reacts with a move. Force, from 0 up, sets the pause, the shake and the sparks.
func (r *Ring) Blow(attacker, target duel.FighterID, reaction Move, force float64) {
	r.actor(attacker).since = r.now - ImpactTime // the pause must hold the very moment, wherever the frame fell
	r.Do(target, reaction)
	r.actor(target).struck = 0.1
	r.pause = 0.02 + 0.1*force*force
	r.shake = 1 + 12*force
	r.Rouse(min(force, 1))
	r.add(effect{on: target, life: 0.45, draw: sparks(min(force, 1.4), reaction == Block, len(r.effects)+int(r.now*60))})
}

// Rouse makes the crowd roar, from 0 to 1.
func (r *Ring) Rouse(roar float64) { r.roar = max(r.roar, roar) }

// Roar returns how loud the crowd is, from 0 to 1.
func (r *Ring) Roar() float64 { return r.roar }

// Shake returns how far the last blow has thrown the picture.
func (r *Ring) Shake() geom.Point {
	return geom.Pt(math.Sin(r.shake*31), 0.6*math.Cos(r.shake*43)).Mul(r.shake)
}

// Pay throws coins from the chief to a fighter.
func (r *Ring) Pay(id duel.FighterID, coins int) {
	r.add(effect{on: id, life: 0.7, draw: flyingCoins(min((coins+5)/6, 10))})
}

// Aura rings a fighter with rising light.
func (r *Ring) Aura(id duel.FighterID, color paint.Color) {
	r.add(effect{on: id, life: 0.8, draw: aura(color)})
}

func (r *Ring) add(e effect) {
	e.since = r.now
	r.effects = append(r.effects, e)
}

// DrawFighter paints a fighter in its move or, if it has none, with a bearing. Reduced motion leaves out the flash of a blow.
func (r *Ring) DrawFighter(c *paint.Canvas, id duel.FighterID, figure Figure, at geom.Transform, bearing Bearing, clock float64, reducedMotion bool) {
	a := r.actor(id)
	if a.move == Idle {
		figure.Stand(c, at, bearing, clock)
		return
	}
	if a.struck > 0 && !reducedMotion {
		figure.Wash = paint.White.Fade(a.struck * 6.5)
	}
	figure.act(c, at, a.move, r.now-a.since, clock)
}

// DrawEffects paints the effects over fighters who stand in the given places.
func (r *Ring) DrawEffects(c *paint.Canvas, view View, place func(duel.FighterID) geom.Transform, reducedMotion bool) {
	for _, e := range r.effects {
		e.draw(moment{Canvas: c, view: view, place: place, at: place(e.on), t: geom.Progress(r.now, e.since, e.since+e.life), reducedMotion: reducedMotion})
	}
}
