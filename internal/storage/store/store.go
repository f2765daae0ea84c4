// Package store keeps what a player wants to find again: games in progress,
// teams, settings and personal bests. docs/playing/saves.md gives the format.
//
// Nothing here stops the game. What cannot be written is held in memory, what
// cannot be read is set aside, and either is reported by [Store.Problems].
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"time"
)

// Version is the newest format that this program reads, and the one that it writes.
const Version = 1

// damagedKind is the kind under which unreadable items are kept.
const damagedKind = "damaged"

// backendTopic is the topic of the problem that nothing can be saved.
const backendTopic = "backend"

var errNewer = errors.New("it comes from a newer version of the game")

// A Backend is a place to keep texts by key. An empty text stands for none.
type Backend interface {
	Keys() ([]string, error)
	Read(key string) (string, error)
	Write(key, text string) error
}

// Memory is a Backend that lasts as long as the program.
type Memory map[string]string

// Keys returns the keys that hold a text.
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

// Read returns the text at a key.
func (m Memory) Read(key string) (string, error) { return m[key], nil }

// Write replaces the text at a key.
func (m Memory) Write(key, text string) error {
	if m[key] = text; text == "" {
		delete(m, key)
	}
	return nil
}

// A Store reads an item afresh for every question, since another tab or
// window may have written to it meanwhile.
type Store struct {
	backend Backend
	now     func() time.Time
	catalog catalog
	// unsaved holds what the backend has refused, or must not be given.
	unsaved map[string]string
	// protected keys hold something that this program could neither read nor move.
	protected map[string]bool
	problems  []string
	reported  map[string]bool
}

// New returns a store that dates its items by now.
func New(backend Backend, now func() time.Time) *Store {
	return &Store{
		backend: backend, now: now, catalog: catalog{shelves: map[string]*shelf{}},
		unsaved: map[string]string{}, protected: map[string]bool{}, reported: map[string]bool{},
	}
}

// Problems returns what the player has yet to be told. Each is returned only once.
func (s *Store) Problems() []string {
	problems := s.problems
	s.problems = nil
	return problems
}

func (s *Store) report(topic, problem string) {
	if !s.reported[topic] {
		s.reported[topic] = true
		s.problems = append(s.problems, problem)
	}
}

func (s *Store) reportFailure(err error) {
	s.report(backendTopic, fmt.Sprintf("The game cannot save here: %v. You can play on, and Export in the Library keeps a copy.", err))
}

func (s *Store) keys() []string {
	keys, err := s.backend.Keys()
	if err != nil {
		s.reportFailure(err)
	}
	keys = slices.AppendSeq(keys, maps.Keys(s.unsaved))
	slices.Sort(keys)
	return slices.Compact(keys)
}

func (s *Store) read(key string) string {
	if text, ok := s.unsaved[key]; ok {
		return text
	}
	text, err := s.backend.Read(key)
	if err != nil {
		s.protected[key] = true
		s.reportFailure(err)
	}
	return text
}

// write reports whether the text reached the backend.
func (s *Store) write(key, text string) bool {
	s.unsaved[key] = text
	s.catalog.touch(key, text != "")
	if s.protected[key] {
		return false
	}
	current := s.current()
	err := s.backend.Write(key, text)
	if current { // the only change is this one
		s.catchUp()
	}
	if err != nil {
		s.reportFailure(err)
		return false
	}
	delete(s.unsaved, key)
	return true
}

// Unsaved reports whether what is at a key will be lost with the program, because the backend has refused it.
func (s *Store) Unsaved(key string) bool { return s.unsaved[key] != "" }

// retry offers the backend what it has refused, as is worth doing once there is more room.
func (s *Store) retry() {
	for key, text := range s.unsaved {
		if !s.protected[key] && !s.write(key, text) {
			return
		}
	}
	if len(s.unsaved) == 0 {
		delete(s.reported, backendTopic) // the next failure will be news
	}
}

// An envelope is the form in which every value is stored.
type envelope struct {
	Version int `json:"version"`
	// Saved is in milliseconds since 1970.
	Saved int64           `json:"saved"`
	Value json.RawMessage `json:"value"`
}

// seal returns a value as it is stored. One that JSON cannot hold is a fault in the program.
func (s *Store) seal(value any) string {
	return string(mustMarshal(envelope{Version, s.now().UnixMilli(), mustMarshal(value)}))
}

func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// A Value is something that can be stored as JSON, and checked when it comes back.
type Value interface{ Validate() error }

// unseal fills in a value from its stored text, and returns when it was saved.
func unseal[T Value](text string, value *T) (time.Time, error) {
	// The version is read alone, because a later one may change everything else.
	var head struct{ Version int }
	var e envelope
	switch {
	case json.Unmarshal([]byte(text), &head) == nil && head.Version > Version:
		return time.Time{}, errNewer
	case json.Unmarshal([]byte(text), &e) != nil || e.Version < 1:
		return time.Time{}, errors.New("it is cut short or garbled")
	}
	if err := json.Unmarshal(e.Value, value); err != nil {
		return time.Time{}, err
	}
	return time.UnixMilli(e.Saved), (*value).Validate()
}

// load returns the item at a key, or nil if none can be read. Fields that the
// stored text lacks keep the values that they have in defaults.
func load[T Value](s *Store, key string, defaults T) *Item[T] {
	item := &Item[T]{Value: defaults, store: s, key: key, seen: s.read(key)}
	if item.seen == "" {
		return nil
	}
	var err error
	switch item.Saved, err = unseal(item.seen, &item.Value); {
	case errors.Is(err, errNewer):
		s.protected[key] = true
		s.report("newer", "Something here was saved by a newer version of the game, and has been left alone. Update the game to open it.")
	case err != nil:
		s.setAside(key, item.seen)
		s.report(key, fmt.Sprintf("A save (%s) is damaged: %v. It has been set aside, and Export in the Library includes it.", kindOf(key), err))
	default:
		item.Saved = item.Saved.In(s.now().Location())
		return item
	}
	return nil
}

// setAside removes a damaged text only once a copy of it is safe.
func (s *Store) setAside(key, text string) {
	if !s.keepDamaged(key, text) {
		s.protected[key] = true
	}
	s.write(key, "")
}

// keepDamaged stores a copy of a text that cannot be read, and reports whether that is safe.
func (s *Store) keepDamaged(key, text string) bool {
	// Bytes, because a JSON string would lose whatever is not UTF-8.
	return s.write(keyFor(damagedKind+"."+key, text), s.seal([]byte(text)))
}

// keyFor returns a key of the given kind that depends on a text.
func keyFor(kind, text string) string {
	return fmt.Sprintf("%s.%08x", kind, crc32.ChecksumIEEE([]byte(text)))
}
