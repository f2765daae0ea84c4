package bot

import "tournament-duel/duel"

// A PowerSet is some kinds of power, such as those that fire in one duel.
type PowerSet uint64

// With returns the set with one more kind.
func (s PowerSet) With(kind duel.PowerKind) PowerSet { return s | 1<<kind }

// Kinds returns those in the set, by number.
func (s PowerSet) Kinds() []duel.PowerKind {
	var kinds []duel.PowerKind
	for kind := duel.PowerKind(0); s>>kind != 0; kind++ {
		if s.With(kind) == s {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// firedIn returns the powers that fire in a previewed duel, or because of it.
func firedIn(preview duel.DuelPreview) PowerSet {
	var fired PowerSet
	for _, trigger := range preview.Triggers {
		fired = fired.With(trigger.Power.Kind)
	}
	return fired
}
