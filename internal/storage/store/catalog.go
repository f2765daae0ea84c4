package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
)

// An Entry is a saved game as a list knows it, with its value neither parsed nor checked.
type Entry struct {
	Key   string
	Saved time.Time
	// Open is set if the game has a decision to make or an ending to see.
	Open bool

	order   int64
	text    string
	summary any
	// outdated is set if the backend may hold another text by now.
	outdated bool
}

// NewestFirst compares entries of any kinds by when they were last played. A wrong clock does not mislead it.
func NewestFirst(a, b *Entry) int {
	if a.order != b.order {
		return cmp.Compare(b.order, a.order)
	}
	return strings.Compare(a.Key, b.Key)
}

// Summary returns as much of an entry's value as an S has fields for, unchecked. It is parsed once
// for each state of the game, so the caller may cache more in it. A kind must always use the same S.
func Summary[S any](e *Entry) *S {
	if e.summary == nil {
		var item struct{ Value S }
		_ = json.Unmarshal([]byte(e.text), &item) // whoever loads the game will report what is wrong with it
		e.summary = &item.Value
	}
	return e.summary.(*S)
}

// A catalog caches what a store has read of its backend, as of a revision.
type catalog struct {
	keys    []string // sorted
	entries map[string]*Entry
	// lists are by kind.
	lists    map[string][]*Entry
	revision *int64
}

func newCatalog() catalog { return catalog{entries: map[string]*Entry{}, lists: map[string][]*Entry{}} }

// update notes that a key has changed, and whether it now has a value.
func (c *catalog) update(key string, exists bool) {
	delete(c.entries, key)
	delete(c.lists, kindOf(key))
	switch i, found := slices.BinarySearch(c.keys, key); {
	case exists && !found:
		c.keys = slices.Insert(c.keys, i, key)
	case found && !exists:
		c.keys = slices.Delete(c.keys, i, i+1)
	}
}

// catalogIsCurrent reports whether nobody else can have written since the catalog was made.
func (s *Store) catalogIsCurrent() bool {
	watched, ok := s.backend.(Watched)
	return ok && s.catalog.revision != nil && *s.catalog.revision == watched.Revision()
}

func (s *Store) noteRevision() {
	if watched, ok := s.backend.(Watched); ok {
		s.catalog.revision = new(watched.Revision())
	}
}

func (s *Store) refreshCatalog() {
	if s.catalogIsCurrent() {
		return
	}
	s.noteRevision()
	keys, err := s.backend.Keys()
	if err != nil {
		s.fail(err)
	}
	keys = slices.AppendSeq(keys, maps.Keys(s.pending))
	slices.Sort(keys)
	s.catalog.keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return s.Unsaved(key) && s.read(key) == "" })
	clear(s.catalog.lists)
	for _, entry := range s.catalog.entries {
		entry.outdated = true
	}
}

// keys returns the keys that begin with a prefix, in order.
func (s *Store) keys(prefix string) []string {
	s.refreshCatalog()
	all := s.catalog.keys
	start, _ := slices.BinarySearch(all, prefix)
	end := start
	for end < len(all) && strings.HasPrefix(all[end], prefix) {
		end++
	}
	return slices.Clone(all[start:end])
}

// list returns the entries of one kind, whose keys begin with a prefix. It reads only what may have changed.
func (s *Store) list(prefix string) []*Entry {
	var list []*Entry
	for _, key := range s.keys(prefix) {
		if entry := s.entry(key); entry != nil {
			list = append(list, entry)
		}
	}
	slices.SortFunc(list, NewestFirst)
	return list
}

// entry returns the entry at a key, or nil if none can be read.
func (s *Store) entry(key string) *Entry {
	cached := s.catalog.entries[key]
	if cached != nil && !cached.outdated {
		return cached
	}
	text := s.read(key)
	if text == "" {
		return nil
	}
	if cached != nil && cached.text == text {
		cached.outdated = false
		return cached
	}
	h, err := readHeader(text)
	if err != nil {
		s.reject(key, text, err)
		return nil
	}
	s.catalog.entries[key] = new(s.newEntry(key, text, h))
	return s.catalog.entries[key]
}

func (s *Store) newEntry(key, text string, h header) Entry {
	s.lastOrder = max(s.lastOrder, h.Order)
	return Entry{Key: key, Saved: time.UnixMilli(h.Saved), Open: h.Open, order: h.Order, text: text}
}

// Delete removes a saved game, unless another tab has changed it since it was listed or loaded.
func (s *Store) Delete(e *Entry) {
	if e.text != "" && s.read(e.Key) == e.text {
		s.write(e.Key, "", nil)
		s.Retry()
	}
}

// CountSaves counts the saved games of every kind, without reading any.
func (s *Store) CountSaves() int {
	return len(slices.DeleteFunc(s.keys(""), func(key string) bool { return key == kindOf(key) }))
}
