package stage

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// The size of the logo, whose middle is the origin.
const (
	LogoWidth  = 348
	LogoHeight = 132
)

// A LogoPart is one of the sprites that the logo is made of.
type LogoPart struct {
	Sprite  string
	At      geom.Transform
	Palette paint.Palette
}

// LogoParts returns the logo from back to front. The clock stirs its feathers.
func LogoParts(clock float64) []LogoPart {
	var parts []LogoPart
	at := geom.At(geom.Pt(0, 9), 1)
	for side := range duel.Side(2) {
		half := at.Scale(float64(2*side-1), 1)
		palette := TribeOf(side).Palette
		plume := palette
		plume.Edge = shadow
		for n := 3.0; n >= 0; n-- {
			quill := half.Move(geom.Pt(100, -22+13*n)).Turn(-0.42 + 0.27*n + 0.03*math.Sin(clock*1.8-n))
			parts = append(parts, LogoPart{"logo.feather", quill.Scale(1.05-0.08*n, 1.1), plume})
		}
		parts = append(parts, LogoPart{"logo.board", half, palette})
	}
	return append(parts,
		LogoPart{"logo.tournament", at.Move(geom.Pt(0, -57.5)), paint.Solid(0x8A5478FF)},
		LogoPart{"logo.tournament", at.Move(geom.Pt(0, -59.5)), paint.Solid(Bone)},
		LogoPart{"logo.duel", at.Move(geom.Pt(0, 3.5)), paint.Solid(0xA8403AFF)},
		LogoPart{"logo.duel", at.Move(geom.Pt(0, -0.5)), paint.Palette{Main: 0xFFD25EFF, Trim: 0xFF9A40FF, Light: Bone}},
	)
}

// Logo paints the game's name as large as a box allows.
func Logo(c *paint.Canvas, box geom.Rect, clock float64) {
	at := geom.At(box.Center(), min(box.W/LogoWidth, box.H/LogoHeight))
	for _, part := range LogoParts(clock) {
		c.Sprite(part.Sprite, at.Within(part.At), part.Palette)
	}
}
