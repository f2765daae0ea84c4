package campusscene

import (
	"errors"
	"math/rand/v2"
	"strings"
	"unicode"

	"tournament-duel/internal/campus"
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
