package campusscene

import (
	"slices"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// paintBubbles draws the latest speeches, leaving out any that a later one would cover.
func (r *room) paintBubbles() {
	const padding = 7
	style := ui.Bold(ui.Pick(r.f, 17.0, 14, 14)).Center().In(ink)
	var taken []geom.Rect
	for i := len(r.speech) - 1; i >= 0; i-- {
		said := r.speech[i]
		slot, present := r.people(r.after).find(said.speaker)
		text := r.f.Typeset(said.words, paint.Font{Face: style.Face, Size: style.Size}, min(r.air.W-2*padding-12, 290))
		box := geom.Rect{W: text.Width + 2*padding + 8, H: text.Height() + 2*padding}
		tip := slot.At(0.5, 1).Sub(geom.Pt(0, r.costume(said.speaker).height()*r.unit+12))
		if box.W > slot.W {
			tip.Y = slot.Y - 12
		}
		box.X, box.Y = geom.Clamp(tip.X-box.W/2, r.air.X, r.air.Right()-box.W), max(tip.Y-10-box.H, r.air.Y)
		if !present || slices.ContainsFunc(taken, box.Inset(-3, -3).Overlaps) {
			continue
		}
		taken = append(taken, box)
		root := geom.Pt(geom.Clamp(tip.X, box.X+16, box.Right()-16), box.Bottom()-1)
		r.f.Slab(box.Shift(0, 2), ink.Fade(0.35))
		r.f.Slab(box, paint.White)
		r.f.Polygon(paint.White, root.Sub(geom.Pt(7, 0)), root.Add(geom.Pt(7, 0)), geom.Pt(tip.X, root.Y+9))
		r.f.Label(box.Inset(padding, 0), said.words, style)
	}
}
