package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
)

// Model returns a fighter who only poses, and is in no match.
func Model(side duel.Side, name roster.Name, hp, attack, defense, speed int) stage.Figure {
	return stage.Figure{Name: name, Tribe: stage.TribeOf(side), Stats: duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
}

func figureOf(c *play.Card, tribe stage.Tribe) stage.Figure {
	figure := stage.Figure{Name: c.Name, Tribe: tribe, Stats: c.Stats, Beads: c.Beads, Status: c.Status}
	figure.HP = c.StartHP // wounds take nothing from its bulk
	return figure
}

// DrawMask paints a figure's mask as large as a box allows.
func DrawMask(f *ui.Frame, box geom.Rect, figure stage.Figure) {
	const width, height, belowCenter = 57, 66, 7 // in the art's units
	unit := min(box.W/width, box.H/height)
	figure.Mask(f.Canvas, geom.At(box.Center().Add(geom.Pt(0, belowCenter*unit)), unit))
}
