package store

import (
	"maps"
	"slices"
)

// A Backend is a place to keep texts by key. An empty text stands for none.
// Its errors are shown to the player, and read on from "the game cannot save here:".
type Backend interface {
	Keys() ([]string, error)
	Read(key string) (string, error)
	Write(key, text string) error
}

// A Watched backend can tell when it has changed, which spares the store from reading it all for each list.
type Watched interface {
	// Revision differs from its last value if anything may have been written since.
	Revision() int64
}

// Memory is a Backend that lasts as long as the program.
type Memory map[string]string

// Keys returns the keys that hold a text.
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

// Read returns the text at a key.
func (m Memory) Read(key string) (string, error) { return m[key], nil }

// Write replaces the text at a key.
func (m Memory) Write(key, text string) error {
	m[key] = text
	if text == "" {
		delete(m, key)
	}
	return nil
}
