package store

import (
	"strings"
	"time"
)

// An Item is one of any number of values of a kind, such as matches or teams.
// Each has a key to itself, so that two tabs never write over each other.
type Item[T Value] struct {
	Value T
	Saved time.Time

	store *Store
	key   string
	// seen is the text that this program last read or wrote at key.
	seen string
}

// NewItem returns an item that is not saved yet. A kind is one word in lower case.
func NewItem[T Value](s *Store, kind string, value T) *Item[T] {
	return &Item[T]{Value: value, store: s, key: kind}
}

// Load returns the item at a key, or nil if none can be read.
func Load[T Value](s *Store, key string) *Item[T] { return load(s, key, *new(T)) }

// List returns the items of a kind, the last saved first. It parses them all: for a kind that has many, see [Store.Entries].
func List[T Value](s *Store, kind string) []*Item[T] {
	var items []*Item[T]
	for _, entry := range s.Entries(kind) {
		if item := Load[T](s, entry.Key); item != nil {
			items = append(items, item)
		}
	}
	return items
}

// Key tells the item apart from all others, once it has been saved.
func (it *Item[T]) Key() string { return it.key }

// Successor returns the item as another tab has saved it meanwhile, or nil if none has.
func (it *Item[T]) Successor() *Item[T] {
	if it.seen == "" || it.store.read(it.key) == it.seen {
		return nil
	}
	return load(it.store, it.key, *new(T))
}

// Save stores the value. If another tab has changed the item meanwhile, that
// tab's stays as it is, and this one becomes a new item.
func (it *Item[T]) Save() {
	s := it.store
	text := s.seal(it.Value)
	if it.seen == "" || s.read(it.key) != it.seen {
		it.key = s.freeKey(kindOf(it.key), text)
	}
	it.seen, it.Saved = text, s.now()
	s.write(it.key, text)
}

// Delete removes the item, unless another tab has changed it meanwhile.
func (it *Item[T]) Delete() {
	it.store.remove(it.key, it.seen)
	it.seen = ""
}

// Delete is [Item.Delete] for an item that has not been loaded.
func (s *Store) Delete(e *Entry) { s.remove(e.Key, e.text) }

func (s *Store) remove(key, seen string) {
	if seen != "" && s.read(key) == seen && s.write(key, "") {
		s.retry()
	}
}

func (s *Store) freeKey(kind, text string) string {
	key := keyFor(kind, text)
	for s.read(key) != "" {
		key = keyFor(kind, key)
	}
	return key
}

func kindOf(key string) string {
	kind, _, _ := strings.Cut(key, ".")
	return kind
}
