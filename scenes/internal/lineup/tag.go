package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// tagHeight is that of the tag that names a fighter's power.
const tagHeight = 21

// LayoutPower hangs a fighter's tag from the top of some room and, if it fits, the power's sentence under that.
func LayoutPower(f *ui.Frame, id string, room geom.Rect, card duelview.Card, lit bool) {
	const padding = 4
	box := room.CutTop(tagHeight, 0)
	f.Explain(id, box, card.PowerWords()+"\nIt is lit when it would fire.")
	style := ui.Regular(ui.MinTextSize).Center()
	if height := f.TextHeight(card.PowerText(), style, room.W-2*padding) + padding; height <= room.H {
		room.H = height
		f.Slab(box.Union(room), f.Theme.Well)
		f.Label(room.Inset(padding, 0), card.PowerText(), style)
	}
	drawTag(f, box, card.Power.Kind, lit)
}

// drawTag paints a power's icon and, if the box is wide enough, its name. A power that would fire is lit.
func drawTag(f *ui.Frame, box geom.Rect, kind duel.PowerKind, lit bool) {
	const widthForName, iconSize = 3 * tagHeight, 16
	emblem := stage.EmblemOf(kind)
	face, ink := f.Theme.Shadow, f.Theme.Muted
	if lit {
		face, ink = emblem.Color, f.Theme.Shadow
		f.Glow(box.Inset(-18, -14), emblem.Color.Fade(0.55))
	}
	f.Slab(box, face)
	if box.W < widthForName {
		f.Icon(emblem.Icon, box.Center(), iconSize, ink)
		return
	}
	f.Label(box.Inset(3, 0), paint.Inline(emblem.Icon)+"\u00a0"+kind.String(), ui.Bold(ui.MinTextSize).Center().In(ink))
}
