package campusscene

import (
	"strconv"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui/paint"
)

// quake returns how far a blow has shaken the scene.
func (r *room) quake() geom.Point {
	if r.f.Calm || r.event.Kind != campus.Suffered && r.event.Kind != campus.Exploded {
		return geom.Point{}
	}
	return geom.Polar(r.t*60, min(2*float64(r.event.Amount), 10)*geom.EaseIn(1-r.t))
}

// paintBlow draws the burst of a hit or an explosion.
func (r *room) paintBlow() {
	at, size, words := r.cast.At(0.5, 0.6), 3.6, "BOOM!"
	if slot, ok := r.people(r.after).find(r.event.Actor); ok && r.event.Kind == campus.Suffered {
		at, size, words = slot.At(0.5, 0.62), 1+0.08*float64(r.event.Amount), "-"+strconv.Itoa(r.event.Amount)
	} else if r.event.Kind != campus.Exploded {
		return
	}
	t := geom.At(at, size*r.unit)
	if !r.f.Calm {
		grown := geom.Overshoot(min(1, 4*r.t))
		t = t.Scale(grown, grown).Turn(0.3*r.t - 0.2)
		r.f.Opacity = min(1, 4*(1-r.t))
		for i := range 10 {
			spark := geom.Polar(float64(i)*0.63, (20+26*geom.Noise(8, i))*geom.EaseOut(r.t))
			r.f.Disc(t.Apply(spark), 4*r.unit*(1-r.t), gold)
		}
	}
	r.f.Sprite("campus.burst", t, paint.Palette{Main: red, Light: amber})
	em := 36 / float64(len(words))
	r.f.Lettering(words, paint.Carved, em*size*r.unit, t.Scale(em, em), paper, ink)
	r.f.Opacity = 1
}
