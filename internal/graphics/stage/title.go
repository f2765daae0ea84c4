package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// Sparring paints the arena with two teams, whose first fighters trade blows for ever by the given clock.
func Sparring(c *paint.Canvas, view View, clock float64, teams *[2][duel.TeamSize]Figure) {
	const period, windUp = 2.6, 1.5
	t := math.Mod(clock, period) - windUp
	striker := duel.Side(clock/period) % 2
	scenery := Scenery{View: view, Night: 0.08, Rays: 1, Clock: clock}
	scenery.Arena(c)
	for side := range duel.Side(2) {
		for slot := 1; slot < duel.TeamSize && view.Reach >= 200; slot++ {
			id := side.Fighters()[slot]
			figure := teams[side][slot]
			figure.Wash = scenery.haze().Fade(benchHaze)
			breath := clock + float64(id)*1.37
			move, cheer := Idle, t-ImpactTime-0.07*float64(slot)
			if side == striker && cheer > 0 {
				move = Flex
			}
			figure.act(c, place(view, id, 0), move, cheer, breath)
		}
	}
	// The champions stand nearer than a match's duelists, since they have no cards below them.
	near := view
	near.Space = view.at(0, 0, 1.16)
	for _, side := range [2]duel.Side{striker.Rival(), striker} {
		figure := &teams[side][0]
		at := place(near, side.Fighters()[0], 1)
		breath := clock + float64(side)
		switch {
		case side == striker && t > 0:
			figure.act(c, at, Strike, t, breath)
		case t > ImpactTime:
			figure.act(c, at, Block, t-ImpactTime, breath)
		default:
			figure.Stand(c, at, OnGuard, breath)
		}
	}
	scenery.Foreground(c)
	if age := geom.Progress(t, ImpactTime, ImpactTime+0.45); age > 0 && age < 1 {
		sparks(0.2, true, int(clock/period))(moment{Canvas: c, view: near, at: place(near, striker.Rival().Fighters()[0], 1), t: age, reducedMotion: true})
	}
}

// benchHaze is how much the distance pales a fighter on the bench.
const benchHaze = 0.16

// place returns where a fighter stands, with the x axis toward its rivals: on its bench, or forward in the ring.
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
