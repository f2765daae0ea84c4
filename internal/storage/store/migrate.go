package store

import (
	"cmp"
	"errors"
	"slices"
)

// A Collection is a [Kind] or a [Map], as a migration or an import sees it.
type Collection interface {
	name() string
	// isOutdated reports whether one of the collection's keys is in the form of another version.
	isOutdated(key string) bool
	// accept upgrades an item of this or any earlier version, and merges it in. It returns the key that now holds it.
	accept(key string, e envelope) (string, outcome, error)
}

// An outcome is what became of an accepted item.
type outcome int

const (
	known outcome = iota
	added
	updated
)

var errUnknownKind = errors.New("no collection has its key")

// Migrate brings every item of an earlier version up to date, and restores any that an earlier release set aside
// because it could not read it. It takes the collections in the order given, and reads nothing that is up to date.
func (s *Store) Migrate(collections []Collection) {
	for _, c := range collections {
		for _, key := range slices.Concat(s.keys(c.name()+"."), s.keys(damagedKind+"."+c.name()+".")) {
			isAside := kindOf(key) == damagedKind
			if !isAside && !c.isOutdated(key) {
				continue
			}
			text := s.read(key)
			movedTo, _, err := accept(collections, key, text)
			switch {
			case err == nil:
				s.removeAfter(key, movedTo)
			case !isAside && text != "":
				s.reject(key, text, err)
			}
		}
	}
}

// accept gives an item to its collection.
func accept(collections []Collection, key, text string) (string, outcome, error) {
	key, text = original(key, text)
	e, err := unwrap(text)
	i := collectionIndex(collections, key)
	if err != nil || i < 0 {
		return "", known, cmp.Or(err, errUnknownKind)
	}
	return collections[i].accept(key, e)
}

func collectionIndex(collections []Collection, key string) int {
	return slices.IndexFunc(collections, func(c Collection) bool { return c.name() == kindOf(key) })
}
