package campus

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/store"
)

const saveKind = "campus"

// A record is a game as it is stored, from its start until its ending has been read.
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
	_, err := r.peek()
	return err
}

// peek returns the game to look at, without using up any of the player's luck.
func (r record) peek() (*campus.Game, error) { return campus.Resume(r.Game, rand.New(new(rand.PCG))) }

func (r record) over() bool {
	game, err := r.peek()
	return err == nil && game.Outcome() != campus.Playing
}

// stored returns the latest game whose ending is unread, or else the latest in progress, or else nil.
func stored(s *store.Store) *store.Item[record] {
	var latest *store.Item[record]
	for _, saved := range store.List[record](s, saveKind) {
		if saved.Value.over() {
			return saved
		}
		latest = cmp.Or(latest, saved)
	}
	return latest
}
