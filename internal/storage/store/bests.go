package store

import "fmt"

const bestsKey = "bests"

// Bests are a player's progress: the highest score at each thing that keeps
// one, by name. Since scores only rise, any two sets of them merge without loss.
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

// Bests returns the stored scores.
func (s *Store) Bests() Bests {
	if item := load(s, bestsKey, Bests{}); item != nil && item.Value != nil {
		return item.Value
	}
	return Bests{}
}

// Achieve keeps each of the scores that is the best so far.
func (s *Store) Achieve(scores Bests) {
	bests := s.Bests()
	for name, score := range scores {
		bests[name] = max(bests[name], score)
	}
	s.write(bestsKey, s.seal(bests))
}
