package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui/paint"
)

// Logo paints the game's name as large as a box allows.
func Logo(c *paint.Canvas, box geom.Rect) {
	const width, height = 300, 112
	at := geom.At(box.Center(), min(box.W/width, box.H/height))
	for side := range duel.Side(2) {
		palette := TribeOf(side).Palette
		c.Sprite("logo.wing", at.Move(geom.Pt(0, 17)).Scale(float64(2*side-1), 1), palette)
	}
	word := func(text string, y, size float64, face, depth paint.Color) {
		letters := func(drop float64, color, edge paint.Color) {
			c.Lettering(text, paint.Carved, size*at.Unit(), at.Move(geom.Pt(0, y+drop)).Scale(size, size), color, edge)
		}
		letters(size*0.07, shadow, shadow)
		letters(0, shadow, shadow)
		letters(size*0.06, depth, paint.Clear)
		letters(0, face, paint.Clear)
	}
	word("DUEL", 15, 76, 0xFFC65AFF, 0xD9623AFF)
	word("TOURNAMENT", -35, 31, Bone, 0xB0708AFF)
}

// Sparring paints the arena with two fighters who trade blows for ever, by the given clock.
func Sparring(c *paint.Canvas, view View, clock float64, first, second Figure) {
	const period, windUp = 2.6, 1.5
	scenery := Scenery{View: view, Night: 0.08, Clock: clock}
	scenery.Arena(c)
	t, striker := math.Mod(clock, period)-windUp, duel.Side(clock/period)%2
	figures := [2]*Figure{&first, &second}
	for _, side := range [2]duel.Side{striker.Rival(), striker} {
		breath := clock + float64(side)
		pose := Idling(breath)
		if side == striker && t > 0 {
			pose = Strike.Pose(t, breath)
		} else if t > ImpactTime {
			pose = Block.Pose(t-ImpactTime, breath)
		}
		figures[side].Draw(c, place(view, side.Fighters()[0], 1), pose, breath)
	}
	scenery.Foreground(c)
	if age := geom.Progress(t, ImpactTime, ImpactTime+0.45); age > 0 && age < 1 {
		sparks(0.2, true, int(clock/period))(moment{Canvas: c, view: view, at: place(view, striker.Rival().Fighters()[0], 1), t: age, calm: true})
	}
}
