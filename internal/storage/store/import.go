package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// A Report says what has come of an import so far.
type Report struct {
	// Each saved game counts once: as new here, as a later state of one that was here, as here already, or as damaged and set aside.
	Added, Updated, Known, Damaged int
	// Newer counts the items that only a newer version can open. They are stored for it, unless their keys are taken.
	Newer int
	// Unsaved counts the added and updated games that the backend has refused.
	Unsaved int
	// Maps are the keys of the maps that have changed.
	Maps []string
}

// An Import merges an exported file into a store, an item at a time. Importing a file again changes nothing.
type Import struct {
	Report

	store       *Store
	collections []Collection
	items       map[string]json.RawMessage
	// keys are those of the items still to be taken.
	keys []string
}

// BeginImport reads the export in a text, and changes nothing yet. As in [Store.Migrate], the collections go in order.
func (s *Store) BeginImport(text string, collections []Collection) (*Import, error) {
	file, err := parseExport(text)
	if err != nil {
		return nil, err
	}
	rank := func(key string) int { return collectionIndex(collections, strings.TrimPrefix(key, damagedKind+".")) }
	keys := slices.Sorted(maps.Keys(file.Items))
	slices.SortStableFunc(keys, func(a, b string) int { return rank(a) - rank(b) })
	return &Import{store: s, collections: collections, items: file.Items, keys: keys}, nil
}

// Done returns the part of the work that is done, from 0 to 1.
func (im *Import) Done() float64 { return 1 - float64(len(im.keys))/float64(max(len(im.items), 1)) }

// Step takes one item, unless [Import.Done] is 1.
func (im *Import) Step() {
	if len(im.keys) == 0 {
		return
	}
	s, key := im.store, im.keys[0]
	im.keys = im.keys[1:]
	text := string(mustMarshal(im.items[key]))
	at, result, err := accept(im.collections, key, text)
	switch {
	case err == nil:
		im.count(at, result)
	case kindOf(key) == damagedKind:
		im.Damaged++
		im.copy(key, text)
	case errors.Is(err, errNewer) || errors.Is(err, errUnknownKind):
		im.Newer++
		im.copy(key, text)
	default:
		im.Damaged++
		s.setAside(key, text)
	}
}

// copy stores an item that this version cannot read, unless its key is taken.
func (im *Import) copy(key, text string) {
	if im.store.read(key) == "" && key != kindOf(key) { // a newer map would keep this version from saving its own
		im.store.write(key, text, nil)
	}
}

func (im *Import) count(key string, result outcome) {
	isMap := key != "" && key == kindOf(key)
	switch {
	case isMap && result == updated:
		im.Maps = append(im.Maps, key)
	case isMap:
	case result == known:
		im.Known++
	case result == added:
		im.Added++
	default:
		im.Updated++
	}
	if !isMap && result != known && im.store.Unsaved(key) {
		im.Unsaved++
	}
}
