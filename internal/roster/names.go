// Package roster holds the ready-made fighters: their names and their builds.
package roster

import "math/rand/v2"

// A Name is what a fighter is called: the animal of the mask that it wears.
type Name string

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
