package record

import (
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
)

// notePrefix begins a note. Two digits after the link's equals sign would be read as an escape of mail's.
const notePrefix = "k"

// FindNamed returns what follows "#name=" in a text, for the links that hold no record.
// It undoes what mail and chat have done, as [ParseLink] does, so the result is in lower case and has no spaces.
func FindNamed(text, name string) (value string, found bool) {
	if len(text) > MaxText {
		return "", false
	}
	match := regexp.MustCompile(`[#*]` + anyGap + spacedOut(name) + anyGap + `=(.*)`).FindStringSubmatch(unmangle(text))
	if match == nil {
		return "", false
	}
	return closeGaps(match[1]), true
}

// Seal returns any data as a value for such a link, with a checksum. It ends in a
// letter, because chat apps leave the punctuation at the end of a link out of it.
func Seal(data []byte) string { return encodeNote(data) + "-z" }

// Unseal reads what [Seal] wrote from the start of what [FindNamed] found.
// The error reads on from "this cannot be opened:".
func Unseal(value string) ([]byte, error) {
	data, _, err := cutNote(value)
	return data, err
}

// encodeNote returns any data as letters, with a checksum of its own.
func encodeNote(note []byte) string {
	return notePrefix + encoding().EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(note), crc32.ChecksumIEEE(note)))
}

// cutNote reads the note at the start of an unmangled text.
func cutNote(text string) (note []byte, rest string, err error) {
	letters, rest, whole := strings.Cut(text, "-")
	if !whole {
		return nil, "", errCutShort
	}
	letters = closeGaps(letters)
	data, err := encoding().DecodeString(strings.TrimPrefix(letters, notePrefix))
	end := len(data) - crc32.Size
	if err != nil || end < 0 || encodeNote(data[:end]) != letters {
		return nil, "", errAltered
	}
	return data[:end], rest, nil
}
