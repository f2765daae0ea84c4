package lineup

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// A calloutKind is a way of writing on the stage. A fighter has one of each at most.
type calloutKind int

const (
	// damage is the number that a blow knocks off a fighter.
	damage calloutKind = iota
	// notice is a board that says what has just acted on a fighter.
	notice
	// update is a board over a fighter's head, where the sum was, that says what its duel or rest has done to it.
	update
	// proclamation is large words across the whole stage.
	proclamation
)

// A callout is words that show on the stage for a moment.
type callout struct {
	kind  calloutKind
	on    duel.FighterID
	words string
	color ui.Color
	// force, from 0 to 1, is how large a damage number is.
	force       float64
	since, life float64
}

// say starts a callout, in place of any of its kind on the same fighter. So that there is never too much to read, the oldest of three boards goes too.
func (a *Animator) say(c callout) {
	const mostNotices = 2
	c.since = a.now
	a.callouts = slices.DeleteFunc(a.callouts, func(old callout) bool { return old.kind == c.kind && (old.on == c.on || c.kind == damage) })
	a.callouts = append(a.callouts, c)
	notices := 0
	for i, old := range slices.Backward(a.callouts) {
		if old.kind != notice && old.kind != update {
			continue
		}
		if notices++; notices > mostNotices {
			a.callouts = slices.Delete(a.callouts, i, i+1)
		}
	}
}

func (a *Animator) drawCallouts(f *ui.Frame) {
	for _, c := range a.callouts {
		age := geom.Progress(a.now, c.since, c.since+c.life)
		pop := geom.Overshoot(geom.Progress(a.now-c.since, -0.05, 0.14))
		if f.ReducedMotion {
			pop = 1
		}
		f.Opacity = 1 - geom.Progress(age, 0.88, 1)
		switch c.kind {
		case damage:
			at := a.camera.place(c.on)
			size := a.camera.to.spots[c.on-1].unit * 40
			shown := size * (0.55 + 0.45*c.force)
			center, margin := at.Apply(geom.Pt(-52-10*geom.EaseOut(age), -88)), carvedWidth(f, c.words)*shown/2+ui.Gap
			center.X = geom.Clamp(center.X, margin, f.Bounds.W-margin)
			f.Shout(c.words, center, size, shown*pop, c.color)
		case notice:
			drawNotice(f, a.camera.place(c.on).Apply(geom.Pt(-8, -4)), c)
		case update:
			at := geom.Pt(-8, -figureHeight)
			if a.round == resting && f.Form == ui.Tall { // over its head is another lane, but it has no rival to hide
				at = geom.Pt(3.5*apart, -4)
			}
			drawNotice(f, a.camera.place(c.on).Apply(at), c)
		case proclamation:
			width := carvedWidth(f, c.words)
			size := min(ui.Pick(f, 64.0, 36, 44), 0.86*f.Bounds.W/width)
			center := sky(f).At(0.5, ui.Pick(f, 0.3, 0.4, 0.5))
			f.Glow(geom.Around(center, 1.6*size*width, 4*size), f.Theme.Shadow.Fade(0.7))
			f.Shout(c.words, center, size, size*pop, c.color)
		}
	}
	f.Opacity = 1
}

// carvedWidth returns that of shouted words, as a multiple of their size.
func carvedWidth(f *ui.Frame, words string) float64 {
	return f.Typeset(words, paint.Font{Face: paint.Carved, Size: 1}, math.Inf(1)).Width
}

// drawNotice paints a board that stands on a point. It keeps to its fighter's side of the lane, so that the two sides' never overlap.
func drawNotice(f *ui.Frame, at geom.Point, c callout) {
	style := f.Bold(ui.NarrationText).Center()
	text := f.Typeset(c.words, paint.Font{Face: style.Face, Size: style.Size}, f.Bounds.W/2-4*ui.Gap)
	box := geom.Around(at, text.Width+2*ui.Gap+1, text.Height()+2*ui.TightGap)
	box.Y = max(box.Y-box.H/2, sky(f).Y)
	box.X += outward(c.on.Side()) * box.W / 6
	box.X = geom.Clamp(box.X, ui.TightGap, f.Bounds.W-ui.TightGap-box.W)
	f.Slab(box, f.Theme.Shadow)
	f.Border(box, 1.5, c.color)
	f.Label(box.Inset(ui.Gap, 0), c.words, style)
}

// drawLosses writes on each fighter what the round has cost it.
func (a *Animator) drawLosses(f *ui.Frame, p *Picture) {
	for _, lane := range p.Lanes {
		for _, id := range lane.fighters {
			fate := a.Board.Account.Fate(id)
			if id == 0 || lossWords(fate) == "" || fate.Falls {
				continue
			}
			size := geom.Clamp(26*a.camera.to.spots[id-1].unit, 18, 40)
			f.Shout(lossWords(fate), a.camera.now.spots[id-1].plate.At(0.5, 0).Sub(geom.Pt(0, 0.6*size)), size, size, f.Theme.Accent)
		}
	}
}
