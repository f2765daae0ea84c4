package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"log"
	"strings"
)

// Version is the format in which this program writes games and exports. Earlier releases leave a later version alone.
const Version = 2

// firstVersion is the format of maps and of damaged items, which every release can share.
const firstVersion = 1

// damagedKind is the kind under which unreadable items are set aside.
const damagedKind = "damaged"

var (
	errNewer   = errors.New("it comes from a newer version of the game")
	errGarbled = errors.New("it is cut short or garbled")
)

// A header is what lists need to know of an item.
type header struct {
	Version int `json:"version"`
	// Saved is the time by the device's clock, in milliseconds since 1970.
	Saved int64 `json:"saved"`
	// Order is like Saved, but rises with every write even if the clock is put back.
	Order int64 `json:"order,omitzero"`
	Open  bool  `json:"open,omitzero"`
}

// An envelope is the form in which every value is stored.
type envelope struct {
	header
	Value json.RawMessage `json:"value"`
}

// A Value is something that can be stored as JSON, and checked when it comes back.
type Value interface{ Validate() error }

// Decode parses and checks a value.
func Decode[T Value](data json.RawMessage) (*T, error) {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		return nil, err
	}
	return &value, value.Validate()
}

func wrap(h header, value any) string { return string(mustMarshal(envelope{h, mustMarshal(value)})) }

// mustMarshal is for values that JSON can hold. Any other is a fault in the program.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func unwrap(text string) (envelope, error) {
	var e envelope
	err := json.Unmarshal([]byte(text), &e) // which reads the version even if a later format has changed the other fields
	switch {
	case e.Version > Version:
		return e, errNewer
	case err != nil || e.Version < firstVersion:
		return e, errGarbled
	}
	return e, nil
}

// readHeader is [unwrap] without the time that it takes to parse the value.
func readHeader(text string) (header, error) {
	if start, _, found := strings.Cut(text, `,"value":`); found {
		text = start + "}"
	}
	e, err := unwrap(text)
	return e.header, err
}

func isNewer(text string) bool {
	_, err := readHeader(text)
	return errors.Is(err, errNewer)
}

// load returns the value at a key, or nil if there is none that can be read.
func load[T Value](s *Store, key, text string) (*T, header) {
	if text == "" {
		return nil, header{}
	}
	e, unwrapErr := unwrap(text)
	value, decodeErr := Decode[T](e.Value)
	if err := cmp.Or(unwrapErr, decodeErr); err != nil {
		s.reject(key, text, err)
		return nil, header{}
	}
	return value, e.header
}

// reject reports a stored text that cannot be read. Unless a newer version wrote it, it is set aside.
func (s *Store) reject(key, text string, err error) {
	if errors.Is(err, errNewer) {
		s.report("Something here was saved by a newer version of the game, and has been left alone. Update the game to open it.")
		return
	}
	s.removeAfter(key, s.setAside(key, text))
	log.Printf("setting aside %s: %v", key, err)
	s.report(fmt.Sprintf("A save (%s) is damaged. It has been set aside, and Export in the Library includes it.", kindOf(key)))
}

// setAside stores a copy of a text that cannot be read, and returns the copy's key.
func (s *Store) setAside(key, text string) string {
	aside := fmt.Sprintf("%s.%.80s.%s", damagedKind, key, checksum(text))
	// Bytes, because a JSON string would lose whatever is not UTF-8.
	s.write(aside, wrap(header{Version: firstVersion, Saved: s.now().UnixMilli()}, []byte(text)), nil)
	return aside
}

// original undoes [Store.setAside]. It returns any other item as it is.
func original(key, text string) (originalKey, originalText string) {
	var aside struct{ Value []byte }
	name, isAside := strings.CutPrefix(key, damagedKind+".")
	end := strings.LastIndex(name, ".")
	if !isAside || end < 0 || json.Unmarshal([]byte(text), &aside) != nil {
		return key, text
	}
	return name[:end], string(aside.Value)
}

func checksum(text string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(text))) }

func kindOf(key string) string {
	kind, _, _ := strings.Cut(key, ".")
	return kind
}

// validKey reports whether a key is safe to use as the name of a file.
func validKey(key string) bool {
	return kindOf(key) != "" && len(key) <= 100 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789.") == ""
}
