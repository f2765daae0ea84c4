package gauntlet

import (
	"math/rand/v2"
	"slices"
)

// A purpose keeps the dice for one thing apart from those for another, so that
// two players who choose differently still meet much the same run.
type purpose uint64

const (
	forDay purpose = iota + 1
	forRecruits
	forBoss
	forRivals
	forTotems
	forRecord
	forOrder
	forFollower
)

// dice use only the PCG's own numbers, which no platform or release of Go can change.
type dice struct{ *rand.PCG }

func newDice(seed uint32, p purpose, occasion uint64) dice {
	// A PCG's first numbers are alike for seeds that are, so one is only used to seed another.
	source := rand.NewPCG(uint64(seed)<<8|uint64(p), occasion)
	return dice{rand.NewPCG(source.Uint64(), source.Uint64())}
}

// dice returns those for a purpose, at the run's present fight and reroll.
func (r *Run) dice(p purpose) dice {
	return newDice(r.Seed, p, uint64(r.Cleared())<<32|uint64(r.Rerolls))
}

// below returns a number from 0 to n-1.
func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

func pick[T any](d dice, all []T) T { return all[d.below(len(all))] }

// shuffle reorders a slice, and returns it.
func shuffle[T any](d dice, all []T) []T {
	for i := range all {
		j := d.below(i + 1)
		all[i], all[j] = all[j], all[i]
	}
	return all
}

func find[T any](all []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i], true
	}
	return found, false
}

// filter returns a new slice of those that match.
func filter[T any](all []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !match(one) })
}

func has[T any](all []T, index int) bool { return index >= 0 && index < len(all) }
