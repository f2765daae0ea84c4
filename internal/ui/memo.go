package ui

import (
	"slices"

	"tournament-duel/internal/graphics/paint"
)

// A Memo spares a part of a moving screen from being laid out while it stays the same.
// Its zero value is ready to use.
type Memo[K comparable] struct {
	key      K
	theme    Theme
	form     Form
	tracing  paint.Tracing
	first    int // the index of its first control, from which unnamed ones take their IDs
	controls []Control
	texts    []Text // with Beneath counted from the tracing's start
	// still is set if the part neither moved nor was being touched.
	still bool
}

// Layout calls layout, or repeats what that did last time. The key must hold all that the part shows, and where.
func (m *Memo[K]) Layout(f *Frame, key K, layout func()) {
	first, firstText, beneath := len(f.controls), len(f.texts), len(f.Indices)
	if m.still && m.key == key && m.first == first && m.form == f.Form && m.theme == f.Theme && !m.touched(f) && f.Retrace(&m.tracing) {
		f.controls, f.texts = append(f.controls, m.controls...), append(f.texts, m.texts...)
		raise(f.texts[firstText:], beneath)
		return
	}
	animating, breathing := f.animating, f.breathing
	f.animating, f.breathing = false, false
	f.Trace(&m.tracing, layout)
	m.key, m.first, m.form, m.theme = key, first, f.Form, f.Theme
	m.controls, m.texts = append(m.controls[:0], f.controls[first:]...), append(m.texts[:0], f.texts[firstText:]...)
	raise(m.texts, -beneath)
	m.still = !f.animating && !f.breathing && !m.touched(f)
	f.animating, f.breathing = f.animating || animating, f.breathing || breathing
}

func (m *Memo[K]) touched(f *Frame) bool {
	r := f.router
	return slices.ContainsFunc(m.controls, func(c Control) bool { return c.ID == r.focus || c.ID == r.hover || c.ID == r.gesture.id })
}

func raise(texts []Text, indices int) {
	for i := range texts {
		texts[i].Beneath += indices
	}
}
