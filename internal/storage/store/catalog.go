package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"
)

// A Watched backend can tell when it has changed, which spares the store from reading it all for each list.
type Watched interface {
	// Revision differs from its last value if anything may have been written since.
	Revision() int64
}

// An Entry is an item as a list knows it: by its key and its date, with its value neither parsed nor checked.
type Entry struct {
	Key   string
	Saved time.Time

	text   string
	value  json.RawMessage
	glance any
}

// Glance returns as much of an entry's value as a G has fields for, which is quick. It is made once
// for each state of the item, so the caller may note more in it. A kind must keep to one G.
func Glance[G any](e *Entry) *G {
	if e.glance == nil {
		e.glance = new(G)
		_ = json.Unmarshal(e.value, e.glance) // whoever loads the item will report what is wrong with it
	}
	return e.glance.(*G)
}

// A shelf holds the entries of one kind.
type shelf struct {
	entries map[string]*Entry
	// held are the keys that have a value, whether or not it has been read.
	held map[string]bool
	// stale are the keys to read before the next list.
	stale map[string]bool
	// sorted is the last list, the last saved first.
	sorted []*Entry
}

// A catalog is what a store knows of its backend, as of a revision.
type catalog struct {
	shelves  map[string]*shelf
	revision int64
	known    bool
}

// touch notes that a key has been written, or may have been, and whether it now has a value.
func (c *catalog) touch(key string, held bool) {
	shelf := c.shelf(kindOf(key))
	shelf.stale[key] = true
	if held {
		shelf.held[key] = true
	} else {
		delete(shelf.held, key)
	}
}

func (c *catalog) shelf(kind string) *shelf {
	if c.shelves[kind] == nil {
		c.shelves[kind] = &shelf{entries: map[string]*Entry{}, held: map[string]bool{}, stale: map[string]bool{}}
	}
	return c.shelves[kind]
}

// current reports whether nobody else can have written since the catalog was made.
func (s *Store) current() bool {
	watched, ok := s.backend.(Watched)
	return ok && s.catalog.known && s.catalog.revision == watched.Revision()
}

// catchUp accepts the backend's present revision as the catalog's.
func (s *Store) catchUp() {
	if watched, ok := s.backend.(Watched); ok {
		s.catalog.revision = watched.Revision()
		s.catalog.known = true
	}
}

// survey marks every key to be read again, unless the catalog is current.
func (s *Store) survey() {
	if s.current() {
		return
	}
	s.catchUp()
	for _, shelf := range s.catalog.shelves {
		clear(shelf.held)
		for key := range shelf.entries {
			shelf.stale[key] = true
		}
	}
	for _, key := range s.keys() {
		text, unsaved := s.unsaved[key]
		s.catalog.touch(key, !unsaved || text != "")
	}
}

// Entries lists the items of a kind, the last saved first. It reads only what has changed. The caller must not change the list.
func (s *Store) Entries(kind string) []*Entry {
	s.survey()
	shelf := s.catalog.shelf(kind)
	if len(shelf.stale) == 0 {
		return shelf.sorted
	}
	stale := maps.Clone(shelf.stale)
	clear(shelf.stale)
	// What is kept is in order already, which makes the sorting quick.
	sorted := slices.DeleteFunc(slices.Clone(shelf.sorted), func(e *Entry) bool { return stale[e.Key] })
	for key := range stale {
		entry := s.readEntry(key, shelf.entries[key])
		if entry == nil {
			delete(shelf.entries, key)
			continue
		}
		shelf.entries[key] = entry
		sorted = append(sorted, entry)
	}
	slices.SortStableFunc(sorted, func(a, b *Entry) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Key, b.Key)) })
	shelf.sorted = sorted
	return sorted
}

// readEntry returns the entry at a key, which is the old one if its text is the same, or nil if none can be read.
func (s *Store) readEntry(key string, old *Entry) *Entry {
	text := s.read(key)
	if old != nil && old.text == text {
		return old
	}
	var e envelope
	if json.Unmarshal([]byte(text), &e) != nil || e.Version != Version {
		Load[anything](s, key) // which reports it, and sets it aside if it is damaged
		return nil
	}
	return &Entry{Key: key, Saved: time.UnixMilli(e.Saved), text: text, value: e.Value}
}

// Holdings counts what the player would miss if the store were cleared: games, teams and bests.
// It reads no game, since each of the three games asks, and minds only its own saves.
func (s *Store) Holdings() int {
	s.survey()
	count := len(s.Bests())
	for kind, shelf := range s.catalog.shelves {
		if kind != settingsKey && kind != bestsKey {
			count += len(shelf.held)
		}
	}
	return count
}
