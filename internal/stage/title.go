package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui/paint"
)

// Logo paints the game's name as large as a box allows. The clock stirs its feathers.
func Logo(c *paint.Canvas, box geom.Rect, clock float64) {
	const width, height = 336, 124
	at := geom.At(box.Center(), min(box.W/width, box.H/height)).Move(geom.Pt(0, 7))
	for side := range duel.Side(2) {
		half, palette := at.Scale(float64(2*side-1), 1), TribeOf(side).Palette
		plume := palette
		plume.Edge = shadow
		for i := range 4 {
			n := float64(3 - i)
			quill := half.Move(geom.Pt(100, -22+13*n)).Turn(-0.42 + 0.27*n + 0.03*math.Sin(clock*1.8-n))
			c.Sprite("logo.feather", quill.Scale(1.14-0.1*n, 1.1), plume)
		}
		c.Sprite("logo.board", half, palette)
	}
	const depth = 0xA8403AFF
	c.Sprite("logo.word", at.Move(geom.Pt(0, 3.5)), paint.Solid(depth))
	c.Sprite("logo.word", at.Move(geom.Pt(0, -0.5)), paint.Palette{Main: 0xFFD25EFF, Trim: 0xFF9A40FF, Light: Bone})
	const size = 27
	for i, color := range [...]paint.Color{0x8A5478FF, Bone} {
		c.Lettering("TOURNAMENT", paint.Carved, size*at.Unit(), at.Move(geom.Pt(0, -47.5-2*float64(i))).Scale(size, size), color, paint.Clear)
	}
}

// Sparring paints the arena with two teams, whose first fighters trade blows for ever by the given clock.
func Sparring(c *paint.Canvas, view View, clock float64, teams *[2][duel.TeamSize]Figure) {
	const period, windUp = 2.6, 1.5
	t, striker := math.Mod(clock, period)-windUp, duel.Side(clock/period)%2
	scenery := Scenery{View: view, Night: 0.08, Rays: 1, Clock: clock}
	scenery.Arena(c)
	for side := range duel.Side(2) {
		for slot := 1; slot < duel.TeamSize && view.Reach >= 200; slot++ {
			id, figure := side.Fighters()[slot], teams[side][slot]
			figure.Wash = scenery.haze().Fade(benchHaze)
			breath := clock + float64(id)*1.37
			pose := Idling(breath)
			if cheer := t - ImpactTime - 0.07*float64(slot); side == striker && cheer > 0 {
				pose = Flex.Pose(cheer, breath)
			}
			figure.Draw(c, place(view, id, 0), pose, breath)
		}
	}
	// The champions stand nearer than a match's duelists, since they have no cards below them.
	near := view
	near.Space = view.at(0, 0, 1.16)
	for _, side := range [2]duel.Side{striker.Rival(), striker} {
		figure, at, breath := &teams[side][0], place(near, side.Fighters()[0], 1), clock+float64(side)
		pose := Idling(breath)
		if side == striker && t > 0 {
			pose = Strike.Pose(t, breath)
			swoosh(c, at, figure, t)
		} else if t > ImpactTime {
			pose = Block.Pose(t-ImpactTime, breath)
		}
		figure.Draw(c, at, pose, breath)
	}
	scenery.Foreground(c)
	if age := geom.Progress(t, ImpactTime, ImpactTime+0.45); age > 0 && age < 1 {
		sparks(0.2, true, int(clock/period))(moment{Canvas: c, view: near, at: place(near, striker.Rival().Fighters()[0], 1), t: age, calm: true})
	}
}
