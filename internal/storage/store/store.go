// Package store keeps a player's saves as JSON, in storage that other tabs share and that may be full.
// It knows no game. A [Kind] holds any number of saved games, and a [Map] holds named values such as settings.
// docs/developing/formats.md gives the format.
//
// Nothing here stops the game. What cannot be written waits in memory, what
// cannot be read is set aside, and either is reported by [Store.Problems].
package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
)

// A Store reads an item afresh for every question, since another tab or window may have written to it meanwhile.
type Store struct {
	backend Backend
	now     func() time.Time
	catalog catalog
	pending map[string]*pendingWrite
	// lastOrder is the highest order that this store has read or written.
	lastOrder int64
	// failing is set from the backend's first error until nothing is pending.
	failing  bool
	problems []string
	reported map[string]bool
}

// A pendingWrite is a text that has not reached the backend yet.
type pendingWrite struct {
	text string
	// base is what the backend held before. If another tab replaces that, redo is run in place of this write.
	base string
	redo func()
	// after is a key that must be written first, and next are the keys that wait for this one.
	after string
	next  []string
}

// New returns a store that dates its items by now.
func New(backend Backend, now func() time.Time) *Store {
	return &Store{backend: backend, now: now, catalog: newCatalog(), pending: map[string]*pendingWrite{}, reported: map[string]bool{}}
}

// Problems returns what the player has yet to be told. Each is returned only once.
func (s *Store) Problems() []string {
	problems := s.problems
	s.problems = nil
	return problems
}

func (s *Store) report(problem string) {
	if !s.reported[problem] {
		s.reported[problem] = true
		s.problems = append(s.problems, problem)
	}
}

func (s *Store) fail(err error) {
	if !s.failing {
		s.problems = append(s.problems, fmt.Sprintf("The game cannot save here: %v. You can play on, and Export in the Library keeps a copy.", err))
	}
	s.failing = true
}

// HasUnsaved reports whether anything would be lost if the program ended now.
func (s *Store) HasUnsaved() bool { return len(s.pending) > 0 }

// Unsaved is [Store.HasUnsaved] for one key.
func (s *Store) Unsaved(key string) bool { return s.pending[key] != nil }

func (s *Store) read(key string) string {
	if write := s.pending[key]; write != nil {
		return write.text
	}
	text, err := s.backend.Read(key)
	if err != nil {
		s.fail(err)
	}
	return text
}

// write replaces the text at a key, now or as soon as it can. An empty text removes the key.
func (s *Store) write(key, text string, redo func()) {
	s.queue(key, text).redo = redo
	s.flush(key)
}

// removeAfter removes a key whose contents have moved to another, but only once that one is safely written.
func (s *Store) removeAfter(key, movedTo string) {
	removal := s.queue(key, "")
	if move := s.pending[movedTo]; move != nil {
		removal.after = movedTo
		move.next = append(move.next, key)
	}
	s.flush(key)
}

func (s *Store) queue(key, text string) *pendingWrite {
	if s.pending[key] == nil {
		s.pending[key] = &pendingWrite{base: s.read(key)}
	}
	s.pending[key].text = text
	s.catalog.update(key, text != "")
	return s.pending[key]
}

// flush offers the backend a key's pending write, if it has one. It reports whether the backend refused.
func (s *Store) flush(key string) (refused bool) {
	write := s.pending[key]
	if write == nil || s.Unsaved(write.after) || isNewer(write.base) {
		return false
	}
	stored, err := s.backend.Read(key)
	if err == nil && stored == write.base {
		wasCurrent := s.catalogIsCurrent()
		err = s.backend.Write(key, write.text)
		if wasCurrent { // the only change is this one
			s.noteRevision()
		}
	}
	if err != nil {
		s.fail(err)
		return true
	}
	delete(s.pending, key)
	if stored != write.base {
		s.catalog.update(key, stored != "")
		if write.redo != nil {
			write.redo()
		}
	}
	for _, next := range write.next {
		if s.Unsaved(key) { // the redone write is pending in its turn
			s.pending[key].next = append(s.pending[key].next, next)
		}
		s.flush(next)
	}
	return false
}

// Retry offers the backend what it has refused, beginning with what needs the least room.
// Each write is merged with whatever another tab has stored meanwhile.
func (s *Store) Retry() {
	if !s.HasUnsaved() {
		return
	}
	growth := func(key string) int { return len(s.pending[key].text) - len(s.pending[key].base) }
	byGrowth := func(a, b string) int { return cmp.Or(growth(a)-growth(b), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(s.pending), byGrowth) {
		if s.flush(key) {
			return
		}
	}
	if !s.HasUnsaved() {
		s.failing = false // the next failure will be news
	}
}
