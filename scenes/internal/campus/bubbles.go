package campus

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

const bubblePadding = 7

// paintBubbles draws the latest speeches, leaving out any that a later one would cover.
func (r *roomView) paintBubbles() {
	const clearance = 3
	var taken []geom.Rect
	for _, said := range slices.Backward(r.speech) {
		said.words = wrappable(r.f, said.words, speechText(r.f), r.widestSpeech())
		slot, present := r.people(r.after).find(said.speaker)
		box, tip := r.placeBubble(said, slot)
		if !present || slices.ContainsFunc(taken, box.Inset(-clearance, -clearance).Overlaps) {
			continue
		}
		taken = append(taken, box)
		root := geom.Pt(geom.Clamp(tip.X, box.X+16, box.Right()-16), box.Bottom()-1)
		r.f.Slab(box.Shift(0, 2), ink.Fade(0.35))
		r.f.Slab(box, paint.White)
		r.f.Polygon(paint.White, root.Sub(geom.Pt(7, 0)), root.Add(geom.Pt(7, 0)), geom.Pt(tip.X, root.Y+9))
		r.f.Label(box.Inset(bubblePadding, 0), said.words, speechText(r.f).Center().In(ink))
	}
}

func (r *roomView) widestSpeech() float64 {
	const widestLine, sideMargin = 290, 12
	return min(r.bubbleArea.W-2*bubblePadding-sideMargin, widestLine)
}

// placeBubble returns the box of a speech over a speaker's slot, and what its tail points to.
func (r *roomView) placeBubble(said speech, slot geom.Rect) (box geom.Rect, tip geom.Point) {
	const slack, headroom, tailLength = 8, 12, 10
	style := speechText(r.f)
	area := r.bubbleArea
	text := r.f.Typeset(said.words, paint.Font{Face: style.Face, Size: style.Size}, r.widestSpeech())
	box = geom.Rect{W: text.Width + 2*bubblePadding + slack, H: text.Height() + 2*bubblePadding}
	tip = slot.At(0.5, 1).Sub(geom.Pt(0, r.costume(said.speaker).height()*r.unit+headroom))
	if box.W > slot.W { // it must clear the neighbors too
		tip.Y = slot.Y - headroom
	}
	box.X = geom.Clamp(tip.X-box.W/2, area.X, area.Right()-box.W)
	box.Y = max(tip.Y-tailLength-box.H, area.Y)
	return box, tip
}
