package record

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
)

// notePrefix begins a note. Two digits after the link's equals sign would be read as an escape of mail's.
const notePrefix = "k"

// Live reports whether the link leads to a match that is played through a relay, and so has a note.
func (l Link) Live() bool { return l.Purpose == Invite || l.Purpose == Seat }

// noteText returns what goes before the link's record: the note with a checksum of its own, and a hyphen.
func (l Link) noteText() string {
	if !l.Live() {
		return ""
	}
	return encodeNote(l.Note) + "-"
}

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
