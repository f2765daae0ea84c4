package campusscene

import (
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/store"
)

const saveKind = "campus"

// A record is a game in progress, as it is stored.
type record struct {
	Game campus.Save
	Log  []entry
}

// Validate returns an error unless the game can be continued.
func (r record) Validate() error {
	for _, e := range r.Log {
		if strings.ContainsFunc(e.Text, func(c rune) bool { return !unicode.IsPrint(c) }) {
			return errors.New("its log is not plain text")
		}
	}
	_, err := campus.Resume(r.Game, rand.New(new(rand.PCG)))
	return err
}

// longestGame turns a number of ticks into a score, because stored bests only rise.
const longestGame = 1_000_000

func fastestKey(world campus.World) string { return "campus." + string(world) + ".fastest" }

// fastest returns the fewest ticks in which the player has graduated, if they have.
func fastest(s *store.Store, world campus.World) (ticks int, ok bool) {
	score, ok := s.Bests()[fastestKey(world)]
	return longestGame - score, ok
}

func recordGraduation(s *store.Store, world campus.World, ticks int) {
	s.Achieve(store.Bests{fastestKey(world): max(longestGame-ticks, 0)})
}
