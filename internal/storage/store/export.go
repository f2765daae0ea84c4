package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	gameName = "tournament-duel"
	// MaxFileSize is the largest file, in bytes, that the game takes in.
	MaxFileSize = 16 << 20
	// MaxItems is the most items that a file may hold.
	MaxItems = 50_000
)

var errAltered = errors.New("it has been altered or garbled")

// An export is everything in a store, as one file.
type export struct {
	Game    string                     `json:"game"`
	Version int                        `json:"version"`
	Items   map[string]json.RawMessage `json:"items"`
}

// Export returns everything in the store as one file, saved or not.
func (s *Store) Export() []byte {
	for _, key := range s.keys("") {
		if text := s.read(key); text != "" && !json.Valid([]byte(text)) {
			s.reject(key, text, errGarbled)
		}
	}
	file := export{Game: gameName, Version: Version, Items: map[string]json.RawMessage{}}
	for _, key := range s.keys("") {
		if text := s.read(key); text != "" {
			file.Items[key] = json.RawMessage(text)
		}
	}
	return append(mustMarshal(file), '\n')
}

// IsExport reports whether a text holds an export or the remains of one. Such a text is no link, though it has records in it.
func IsExport(text string) bool {
	hasWords := strings.Contains(text, "version") && (strings.Contains(text, "items") || strings.Contains(text, "saved"))
	return strings.HasPrefix(strings.TrimSpace(text), "{") || hasWords && strings.ContainsAny(text, "{}")
}

// parseExport reads the export in a text, whatever a mail or a chat has put before and after it.
func parseExport(text string) (export, error) {
	var file export
	start := objectStart(text)
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	err := decoder.Decode(&file)
	switch {
	case file.Game == gameName && file.Version > Version:
		return file, errNewer
	case errors.Is(err, io.ErrUnexpectedEOF):
		return file, errors.New("it is cut short")
	case errors.As(err, new(*json.SyntaxError)) && strings.Contains(text, gameName):
		return file, errAltered
	case err != nil || file.Game != gameName || file.Version < firstVersion:
		return file, errors.New("it is not a file that this game exported, or not the whole of one")
	case strings.Contains(text[start+int(decoder.InputOffset()):], `"items"`):
		return file, errors.New("it holds more than one export, so import them one at a time")
	case len(file.Items) > MaxItems:
		return file, fmt.Errorf("it holds more than the limit of %d items", MaxItems)
	}
	for key := range file.Items {
		if !validKey(key) {
			return file, errAltered
		}
	}
	return file, nil
}

// objectStart returns the index of the first brace that a JSON name follows, or 0 if there is none.
func objectStart(text string) int {
	for i := range len(text) {
		if text[i] == '{' && strings.HasPrefix(strings.TrimLeft(text[i+1:], " \t\r\n"), `"`) {
			return i
		}
	}
	return 0
}
