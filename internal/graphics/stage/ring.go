package stage

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// walkTime is how many seconds it takes to get into or out of the ring.
const walkTime = 0.26

// benchHaze is how much the distance pales a fighter on the bench.
const benchHaze = 0.16

// A Ring is eight fighters acting out a match. Its zero value has them all on their benches.
type Ring struct {
	actors  [2 * duel.TeamSize]actor
	effects []effect
	now     float64
	pause   float64 // seconds for which everything holds still after a blow
	shake   float64
	roar    float64
}

type actor struct {
	move    Move
	since   float64
	struck  float64 // seconds of flash left
	called  bool    // it belongs in the ring
	forward float64 // 0 on the bench, 1 in the ring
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
		step := dt / walkTime
		if !a.called {
			step = -step
		}
		a.forward = geom.Clamp(a.forward+step, 0, 1)
		a.struck = max(0, a.struck-dt)
	}
	r.effects = slices.DeleteFunc(r.effects, func(e effect) bool { return r.now > e.since+e.life })
	return dt
}

// Busy reports whether anything but decoration is still moving.
func (r *Ring) Busy() bool {
	return len(r.effects) > 0 || r.roar > 0 || slices.ContainsFunc(r.actors[:], func(a actor) bool {
		return a.move != Idle && r.now < a.since+longestMove || a.forward > 0 && a.forward < 1
	})
}

// Settle ends at once whatever is moving.
func (r *Ring) Settle() { r.Update(60) }

// Do starts a fighter's move.
func (r *Ring) Do(id duel.FighterID, move Move) {
	a := r.actor(id)
	a.move = move
	a.since = r.now
}

// Wake rouses everyone who is napping.
func (r *Ring) Wake() {
	for i := range r.actors {
		if a := &r.actors[i]; a.move == Nap {
			a.move = Idle
		}
	}
}

// Call brings fighters into the ring, and sends everyone else to the bench.
func (r *Ring) Call(fighters ...duel.FighterID) {
	for i := range r.actors {
		id := duel.FighterID(i + 1)
		a := r.actor(id)
		called := slices.Contains(fighters, id)
		if called != a.called && a.move != Fall {
			r.Do(id, Enter)
		}
		a.called = called
	}
}

// Blow shows a strike landing on a fighter, who reacts with a move. Force, from
// 0 to 1, sets the pause, the shake, the sparks and the size of the number.
func (r *Ring) Blow(attacker, target duel.FighterID, reaction Move, force float64, number string) {
	r.actor(attacker).since = r.now - ImpactTime // the pause must hold the very moment, wherever the frame fell
	r.Do(target, reaction)
	r.actor(target).struck = 0.1
	r.pause = 0.02 + 0.11*force
	r.shake = 1 + 7*force
	r.Rouse(force)
	r.add(effect{on: target, life: 0.45, draw: sparks(force, reaction == Block, len(r.effects)+int(r.now*60))})
	r.add(effect{on: target, life: 0.7, draw: damageNumber(number, force)})
}

// Rouse makes the crowd roar, from 0 to 1.
func (r *Ring) Rouse(roar float64) { r.roar = max(r.roar, roar) }

// Say floats a few words above a fighter.
func (r *Ring) Say(id duel.FighterID, words string, color paint.Color) {
	r.add(effect{on: id, life: 0.9, draw: floatingWords(words, color)})
}

// Explain puts a plate of words above a fighter, in place of any on its side of the ring.
func (r *Ring) Explain(id duel.FighterID, words string, color paint.Color) {
	r.effects = slices.DeleteFunc(r.effects, func(e effect) bool { return e.explains && e.on.Side() == id.Side() })
	r.add(effect{on: id, life: 1.5, explains: true, draw: explanation(words, id.Side(), color)})
}

// Pay throws coins from the chief to a fighter.
func (r *Ring) Pay(id duel.FighterID, coins int) {
	r.add(effect{on: id, life: 0.7, draw: flyingCoins(min((coins+5)/6, 10))})
}

// Aura rings a fighter with rising light.
func (r *Ring) Aura(id duel.FighterID, color paint.Color) {
	r.add(effect{on: id, life: 0.8, draw: aura(color)})
}

// Proclaim writes a few large words across the sky, in place of any still there.
func (r *Ring) Proclaim(words string, color paint.Color) {
	r.effects = slices.DeleteFunc(r.effects, func(e effect) bool { return e.on == 0 })
	r.add(effect{life: 1.1, draw: proclamation(words, color)})
}

// add starts an effect, over the others but under any explanation, which must stay readable.
func (r *Ring) add(e effect) {
	e.since = r.now
	at := len(r.effects)
	for at > 0 && r.effects[at-1].explains {
		at--
	}
	r.effects = slices.Insert(r.effects, at, e)
}

// Place returns where a fighter stands, with the x axis toward its rivals.
func (r *Ring) Place(v View, id duel.FighterID) geom.Transform {
	return place(v, id, r.actor(id).forward)
}

func place(v View, id duel.FighterID, forward float64) geom.Transform {
	toward := float64(1 - 2*id.Side())
	slot := float64(id.Slot())
	nearest := max(v.Reach*0.4, 40)
	bench := geom.Pt(-toward*geom.Lerp(nearest, v.Reach*0.86, slot/3), -47+slot*slot*v.Reach/260)
	if v.Reach < 200 { // the duelists would hide a bench beside them, so it moves back
		bench.Y = -52
	}
	t := geom.Smooth(forward)
	at := bench.Lerp(geom.Pt(-toward*58, 8), t)
	return v.at(at.X, at.Y, geom.Lerp(geom.Lerp(0.36, 0.52, geom.Progress(v.Reach, 150, 280)), 1, t)).Scale(toward, 1)
}

// A Cast says how each fighter looks, and how it fares.
type Cast func(duel.FighterID) (Figure, Health)

// Health is the part of its HP that a fighter has, from 0 for one who is out of the match to 1.
type Health struct {
	Now float64
	// Trail is what it had a moment ago.
	Trail float64
	// Absent is set for a place that nobody fills.
	Absent bool
}

// Draw paints the scenery, the fighters and the effects. Calm leaves out shaking and flashing.
func (r *Ring) Draw(c *paint.Canvas, scenery Scenery, cast Cast, calm bool) {
	if !calm {
		scenery.Space = scenery.Space.Move(geom.Pt(math.Sin(r.shake*31), 0.6*math.Cos(r.shake*43)).Mul(r.shake))
		scenery.Roar = max(scenery.Roar, r.roar)
	}
	scenery.Arena(c)
	order := []duel.FighterID{1, 5, 2, 6, 3, 7, 4, 8}
	depth := func(id duel.FighterID) int { // whoever strikes is in front
		if a := r.actor(id); a.move == Strike {
			return int(a.forward*100) + 1
		}
		return int(r.actor(id).forward * 100)
	}
	slices.SortStableFunc(order, func(a, b duel.FighterID) int { return depth(a) - depth(b) })
	for _, id := range order {
		if figure, health := cast(id); !health.Absent {
			r.drawActor(c, &scenery, id, &figure, health.Now == 0, calm)
		}
	}
	scenery.Foreground(c)
	for _, id := range order {
		if forward := r.actor(id).forward; forward > 0 {
			_, health := cast(id)
			health.bar(c, r.Place(scenery.View, id), forward*forward)
		}
	}
	for _, e := range r.effects {
		m := moment{Canvas: c, view: scenery.View, t: geom.Progress(r.now, e.since, e.since+e.life), calm: calm}
		if e.on != 0 {
			m.at = r.Place(scenery.View, e.on)
		}
		e.draw(m)
	}
}

func (r *Ring) drawActor(c *paint.Canvas, scenery *Scenery, id duel.FighterID, figure *Figure, defeated, calm bool) {
	a := r.actor(id)
	at := r.Place(scenery.View, id)
	if defeated && !a.called {
		figure.Wash = scenery.haze().Fade(0.6)
		figure.stake(c, place(scenery.View, id, 0), scenery)
		return
	}
	figure.Wash = scenery.haze().Fade(benchHaze * (1 - a.forward))
	if a.struck > 0 && !calm {
		figure.Wash = paint.White.Fade(a.struck * 6.5)
	}
	t := r.now - a.since
	clock := scenery.Clock + float64(id)*1.37
	pose := a.move.Pose(t, clock)
	if a.move == Strike {
		swoosh(c, at, figure, t)
	}
	if a.forward > 0 {
		c.Growth = scenery.Space.Unit() / at.Unit()
	}
	figure.Draw(c, at, pose, clock)
	c.Growth = 1
	if a.move == Nap {
		snores(c, at, clock)
	}
}

// bar paints a duelist's health at its feet, where no blow or number hides it.
func (h Health) bar(c *paint.Canvas, at geom.Transform, opacity float64) {
	unit := at.Unit()
	frame := geom.Around(at.Apply(geom.Pt(0, 11)), 76*unit, max(8*unit, 8))
	c.Fill(frame, shadow.Fade(0.9*opacity))
	for _, part := range []struct {
		share float64
		color paint.Color
	}{{h.Trail, Bone}, {h.Now, HPColor}} {
		gauge := frame.Inset(1.5, 1.5)
		gauge.W *= part.share
		c.Fill(gauge, part.color.Fade(opacity))
	}
}

// stake paints all that is left of a fallen fighter: its mask, on a stake.
func (f *Figure) stake(c *paint.Canvas, at geom.Transform, scenery *Scenery) {
	c.Line(at.Origin, at.Apply(geom.Pt(4, -40)), 4*at.Unit(), 3*at.Unit(), scenery.silhouette())
	f.Mask(c, at.Move(geom.Pt(4, -44)).Turn(0.3))
}
