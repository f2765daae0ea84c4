// Package roster holds the ready-made fighters: their names, their builds and their powers.
package roster

import (
	"math/rand/v2"
	"slices"
)

// A Name is what a fighter is called: the animal of the mask that it wears.
type Name string

// Key returns what saves, control IDs and the art know the mask by, whatever word is shown for it.
func (n Name) Key() string { return string(n) }

// Names returns every name. The art has a mask for each.
func Names() []Name {
	return []Name{"Bear", "Boar", "Crow", "Fox", "Hare", "Lynx", "Moth", "Owl", "Ram", "Stag", "Toad", "Viper"}
}

// Deal returns n different names, chosen at random.
func Deal(rng *rand.Rand, n int) []Name {
	names := Names()
	rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	return names[:n]
}

// DealBesides returns every name that a team's fighters do not have, in a random order.
func DealBesides(team Team, rng *rand.Rand) []Name {
	return slices.DeleteFunc(Deal(rng, len(Names())), team.Has)
}
