package progress

import (
	"fmt"

	"tournament-duel/internal/storage/store"
)

// Key is the key of the bests in a store.
const Key = "bests"

// Bests are the highest score at each thing that keeps one, by name. Since scores only rise, any two sets merge without loss.
type Bests map[string]int

// Validate returns an error if a score is negative.
func (b Bests) Validate() error {
	for name, score := range b {
		if score < 0 {
			return fmt.Errorf("the score for %.40q is negative", name)
		}
	}
	return nil
}

func (b Bests) raise(scores Bests) {
	for name, score := range scores {
		b[name] = max(b[name], score)
	}
}

// Stored returns the bests in a store.
func Stored(s *store.Store) store.Map[Bests, int] {
	return store.Map[Bests, int]{Store: s, Key: Key, Merge: Bests.raise}
}
