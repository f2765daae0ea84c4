package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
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
	Game    string                     `json:"game"`
	Version int                        `json:"version"`
	Items   map[string]json.RawMessage `json:"items"`
}

// anything is a value of a kind that only its own part of the game can check.
type anything struct{ json.RawMessage }

func (anything) Validate() error { return nil }

// Export returns everything in the store as one file, saved or not.
func (s *Store) Export() []byte {
	for _, key := range s.keys() {
		load(s, key, anything{}) // sets aside whatever is not JSON
	}
	b := bundle{Game: bundleGame, Version: Version, Items: map[string]json.RawMessage{}}
	for _, key := range s.keys() {
		if text := s.read(key); text != "" {
			b.Items[key] = json.RawMessage(text)
		}
	}
	return append(mustMarshal(b), '\n')
}

// Import adds what an exported file holds, and returns how many of its games
// and teams were new. It replaces the settings and nothing else. After an
// error the store is unchanged.
func (s *Store) Import(text string) (added int, err error) {
	b, err := parseBundle(text)
	if err != nil {
		return 0, err
	}
	settings, bests, values := defaultSettings(), Bests{}, map[string]anything{}
	keys := slices.Sorted(maps.Keys(b.Items))
	for _, key := range keys {
		switch text := string(b.Items[key]); {
		case key == settingsKey:
			_, err = unseal(text, &settings)
		case key == bestsKey:
			_, err = unseal(text, &bests)
		case !validKey(key):
			err = errors.New("that is not a name that the game gives")
		default:
			var value anything
			_, err = unseal(text, &value)
			values[key] = value
		}
		if err != nil {
			return 0, fmt.Errorf("its item %.40q cannot be read: %w", key, err)
		}
	}

	s.Achieve(bests)
	if b.Items[settingsKey] != nil {
		s.ChangeSettings(func(own *Settings) {
			settings.WarnedOfLoss = own.WarnedOfLoss // which is about this browser, and no preference
			*own = settings
		})
	}
	for _, key := range keys {
		if value, ok := values[key]; ok && s.adopt(key, value, string(mustMarshal(b.Items[key]))) {
			added++
		}
	}
	return added, nil
}

// adopt stores an item under its key or, if another has that, under the next
// that is free. It reports false if it meets the same value on the way.
func (s *Store) adopt(key string, value anything, text string) bool {
	for ; s.read(key) != ""; key = keyFor(kindOf(key), key) {
		var held anything
		if _, err := unseal(s.read(key), &held); err == nil && bytes.Equal(mustMarshal(held), mustMarshal(value)) {
			return false
		}
	}
	s.write(key, text)
	return true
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
