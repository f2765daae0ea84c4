package duel

import (
	"math"
)

// A Summary is the [Account] of one duel in brief. Summaries can be compared with ==.
type Summary struct {
	DuelEnded
	// Fates are those of its two fighters, by side.
	Fates [2]Fate
	// Powers are those that fire in the duel or because of it.
	Powers PowerSet
}

// Summary sums up the account of one duel. It is zero if no duel ends in the account.
func (a Account) Summary() Summary {
	var s Summary
	for _, event := range a {
		switch e := event.(type) {
		case Triggered:
			s.Powers = s.Powers.With(e.Power.Kind)
		case DuelEnded:
			s.DuelEnded = e
		}
	}
	if s.Number == 0 {
		return Summary{}
	}
	for side, f := range s.Fighters {
		s.Fates[side] = a.Fate(f.ID)
	}
	return s
}

// A PowerSet is some kinds of power. The zero PowerSet is empty.
type PowerSet struct{ bits [4]uint64 }

// With returns the set with one more kind.
func (s PowerSet) With(kind PowerKind) PowerSet {
	s.bits[kind/64] |= 1 << (kind % 64)
	return s
}

// Kinds returns those in the set, by number.
func (s PowerSet) Kinds() []PowerKind {
	var kinds []PowerKind
	for number := range math.MaxUint8 + 1 {
		if kind := PowerKind(number); s.With(kind) == s {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
