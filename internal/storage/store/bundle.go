package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

const (
	bundleGame = "tournament-duel"
	// MaxFileSize is the largest file, in bytes, that the game takes in.
	MaxFileSize = 16 << 20
	// MaxItems is the most items that a file may hold.
	MaxItems = 50_000
)

// A bundle is everything in a store, as one file.
type bundle struct {
	Game    string      `json:"game"`
	Version int         `json:"version"`
	Items   bundleItems `json:"items"`
}

type bundleItems map[string]json.RawMessage

// anything is a value of a kind that only its own part of the game can check.
type anything struct{ json.RawMessage }

func (anything) Validate() error { return nil }

// Export returns everything in the store as one file, saved or not.
func (s *Store) Export() []byte {
	for _, key := range s.keys() {
		load(s, key, anything{}) // sets aside whatever is not JSON
	}
	b := bundle{Game: bundleGame, Version: Version, Items: bundleItems{}}
	for _, key := range s.keys() {
		if text := s.read(key); text != "" {
			b.Items[key] = json.RawMessage(text)
		}
	}
	return append(mustMarshal(b), '\n')
}

func parseBundle(text string) (bundle, error) {
	var b bundle
	var syntax *json.SyntaxError
	switch err := json.Unmarshal([]byte(text), &b); {
	case b.Game == bundleGame && b.Version > Version:
		return b, errNewer
	case errors.As(err, &syntax) && strings.Contains(text, bundleGame):
		return b, fmt.Errorf("it is cut short or garbled at byte %d", syntax.Offset)
	case err != nil || b.Game != bundleGame || b.Version < 1:
		return b, errors.New("it is not a file that this game exported")
	case len(b.Items) > MaxItems:
		return b, fmt.Errorf("it holds more than the limit of %d items", MaxItems)
	}
	return b, nil
}

// validKey reports whether a key is safe to use as the name of a file.
func validKey(key string) bool {
	return kindOf(key) != "" && len(key) <= 100 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789.") == ""
}
