package store

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Kind is all the saved games of one type in a store, with the rules that tell their states apart.
// Every way in which two states can meet (another tab, a retried write, an import, a migration) follows these rules.
type Kind[T Value] struct {
	Store *Store
	// Name is one word in lower case, which begins each key.
	Name string
	// ID is the same for every state of one game.
	ID func(*T) string
	// Merge brings held up to date with another state that has its ID, and changes nothing if that is no later.
	// It reports false if the two have gone different ways. Both are then kept. See [Later].
	Merge func(held, other *T) bool
	// IsOpen, if set, reports whether a game has a decision to make or an ending to see.
	IsOpen func(*T) bool
	// Upgrade, if set, converts a game from an earlier [Version], in place of [Decode].
	// It returns nil and no error for one that is no longer needed.
	Upgrade func(Old) (*T, error)
}

// An Old is a game as an earlier release stored it.
type Old struct {
	Key   string
	Value json.RawMessage
}

// Later makes a Merge that keeps the later state. Covers reports whether one state is as far on as another, or further.
func Later[T any](covers func(later, earlier *T) bool) func(held, other *T) bool {
	return func(held, other *T) bool {
		if covers(held, other) {
			return true
		}
		if covers(other, held) {
			*held = *other
			return true
		}
		return false
	}
}

// New returns a save that is not written yet.
func (k Kind[T]) New(value T) *Save[T] { return &Save[T]{Value: value, kind: k} }

// Load returns the game at a key, or nil if that has gone, is damaged or is of another kind.
func (k Kind[T]) Load(key string) *Save[T] {
	if !strings.HasPrefix(key, k.prefix()) || !validKey(key) { // a key can come from a link
		return nil
	}
	text := k.Store.read(key)
	value, h := load[T](k.Store, key, text)
	if value == nil {
		return nil
	}
	return &Save[T]{Entry: k.Store.newEntry(key, text, h), Value: *value, kind: k}
}

// Find returns the game with an ID. There are several only if it has gone different ways.
func (k Kind[T]) Find(id string) []*Save[T] {
	var found []*Save[T]
	for _, key := range k.Store.keys(k.prefix() + checksum(id)) {
		if save := k.Load(key); save != nil && k.ID(&save.Value) == id {
			found = append(found, save)
		}
	}
	return found
}

// Entries lists the games without parsing them, the last played first. The caller must not change the list.
func (k Kind[T]) Entries() []*Entry {
	s := k.Store
	if list, ok := s.catalog.lists[k.Name]; ok && s.catalogIsCurrent() {
		return list
	}
	k.mergeBranches()
	s.catalog.lists[k.Name] = s.list(k.prefix())
	return s.catalog.lists[k.Name]
}

// mergeBranches looks at the games that have a second key, and merges any two states that have not gone different ways after all.
// That comes about when a tab has stored one beside a state that it never got to save.
func (k Kind[T]) mergeBranches() {
	for _, key := range k.Store.keys(k.prefix()) {
		if !strings.Contains(key[len(k.prefix()):], ".") {
			continue
		}
		branch := k.Load(key)
		if branch == nil {
			continue
		}
		for _, other := range k.Find(k.ID(&branch.Value)) {
			if other.Key != key && other.merge(&branch.Value, header{Saved: branch.Saved.UnixMilli(), Order: branch.order}) != added {
				k.Store.removeAfter(key, other.Key)
				break
			}
		}
	}
}

// Where loads each game whose entry passes a test, the last played first.
func (k Kind[T]) Where(passes func(*Entry) bool) iter.Seq[*Save[T]] {
	return func(yield func(*Save[T]) bool) {
		for _, entry := range k.Entries() {
			if !passes(entry) {
				continue
			}
			if save := k.Load(entry.Key); save != nil && !yield(save) {
				return
			}
		}
	}
}

// All loads every game, the last played first.
func (k Kind[T]) All() []*Save[T] { return slices.Collect(k.Where(func(*Entry) bool { return true })) }

// Open loads each open game, the last played first.
func (k Kind[T]) Open() iter.Seq[*Save[T]] { return k.Where(func(e *Entry) bool { return e.Open }) }

// First returns the first of some saves, or nil if there are none.
func First[T Value](saves iter.Seq[*Save[T]]) *Save[T] {
	for save := range saves {
		return save
	}
	return nil
}

func (k Kind[T]) prefix() string { return k.Name + "." + strconv.Itoa(Version) + "." }

func (k Kind[T]) freeKey(id string) string {
	first := k.prefix() + checksum(id)
	key := first
	for n := 2; k.Store.read(key) != ""; n++ {
		key = first + "." + strconv.Itoa(n)
	}
	return key
}

// merge takes another state into a save, and writes any change. If the two have gone different ways, the other is to be added.
func (s *Save[T]) merge(other *T, h header) outcome {
	before := mustMarshal(s.Value)
	if !s.kind.Merge(&s.Value, other) {
		return added
	}
	if bytes.Equal(before, mustMarshal(s.Value)) {
		return known
	}
	h.Order = max(h.Order, s.order)
	s.write(h)
	return updated
}

// add merges a state into the game that it belongs to, or else stores it as a new one. It returns the game's key.
func (k Kind[T]) add(value *T, h header) (string, outcome) {
	for _, held := range k.Find(k.ID(value)) {
		if result := held.merge(value, h); result != added {
			return held.Key, result
		}
	}
	save := k.New(*value)
	save.write(h)
	return save.Key, added
}

func (k Kind[T]) name() string { return k.Name }

func (k Kind[T]) isOutdated(key string) bool { return !strings.HasPrefix(key, k.prefix()) }

func (k Kind[T]) accept(key string, e envelope) (string, outcome, error) {
	value, err := k.decode(key, e)
	if value == nil || err != nil {
		return "", known, err
	}
	// Another device's order means nothing here, so the date stands in. One in the future is wrong, and goes last.
	e.Order = e.Saved
	if time.UnixMilli(e.Saved).After(k.Store.now().Add(24 * time.Hour)) {
		e.Order -= 1 << 52
	}
	at, result := k.add(value, e.header)
	return at, result, nil
}

func (k Kind[T]) decode(key string, e envelope) (*T, error) {
	if e.Version < Version && k.Upgrade != nil {
		return k.Upgrade(Old{Key: key, Value: e.Value})
	}
	return Decode[T](e.Value)
}
