package campus

import (
	"strconv"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// shake returns how far a blow has knocked the scene.
func (r *roomView) shake() geom.Point {
	if r.f.ReducedMotion || r.event.Kind != campus.Suffered && r.event.Kind != campus.Exploded {
		return geom.Point{}
	}
	force := min(2*float64(r.event.Amount), 10)
	return geom.Polar(r.progress*60, force*geom.EaseIn(1-r.progress))
}

// paintBlow draws the hit or the explosion that is under way, if one is.
func (r *roomView) paintBlow() {
	switch victim, present := r.people(r.after).find(r.event.Actor); {
	case r.event.Kind == campus.Exploded:
		r.paintBurst(r.peopleRow.At(0.5, 0.6), 3.6, "BOOM!")
	case r.event.Kind == campus.Suffered && present:
		r.paintBurst(victim.At(0.5, 0.62), 1+0.08*float64(r.event.Amount), "-"+strconv.Itoa(r.event.Amount))
	}
}

func (r *roomView) paintBurst(at geom.Point, size float64, words string) {
	const sparks = 10
	t := geom.At(at, size*r.unit)
	if !r.f.ReducedMotion {
		grown := geom.Overshoot(min(1, 4*r.progress))
		t = t.Scale(grown, grown).Turn(0.3*r.progress - 0.2)
		r.f.Opacity = min(1, 4*(1-r.progress))
		for i := range sparks {
			spark := geom.Polar(float64(i)*0.63, (20+26*geom.Noise(8, i))*geom.EaseOut(r.progress))
			r.f.Disc(t.Apply(spark), 4*r.unit*(1-r.progress), gold)
		}
	}
	r.f.Sprite("campus.burst", t, paint.Palette{Main: red, Light: amber})
	em := 36 / float64(len(words))
	r.f.Lettering(words, paint.Carved, em*size*r.unit, t.Scale(em, em), paper, ink)
	r.f.Opacity = 1
}
