package record

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

const (
	// Version is the newest format that this program reads. It writes the oldest that can hold a record.
	Version = 3
	// MaxText is the most bytes that a link or a record may take. The longest
	// ordinary match takes less than half of it.
	MaxText = 512 << 10

	// Prefix begins every record, before its version.
	Prefix = "td"
	// Only letters and digits, because chat apps cut and restyle links at punctuation.
	alphabet = "abcdefghijklmnopqrstuvwxyz234567"
	// sizeLength is the letters that give the size of what follows.
	sizeLength = 4
)

var (
	// ErrIllegal is wrapped, with the rule that is broken, by the error for a record that is whole but cannot be played.
	ErrIllegal = errors.New("it is not a legal match")
	// ErrNewer means that a record or a link is in a format that this program does not know yet.
	ErrNewer = errors.New("it comes from a newer version of the game")

	errNotRecord = errors.New("its match is garbled")
	errCutShort  = errors.New("it is cut short")
	errAltered   = errors.New("it has been altered")
	// The words after a link that was cut short look just like the rest of one that was wrapped.
	errCutOrAltered = errors.New("it is cut short, or has been altered")
)

func encoding() *base32.Encoding { return base32.NewEncoding(alphabet).WithPadding(base32.NoPadding) }

// String returns the record as one word of text.
func (r Record) String() string { return wrap(r.version(), r.appendBinary(nil)) }

func wrap(version int, data []byte) string {
	letters := encoding().EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
	return fmt.Sprintf("%s%d-%0*s%s", Prefix, version, sizeLength, strconv.FormatInt(int64(len(letters)), 36), letters)
}

// MarshalText returns [Record.String].
func (r Record) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [Record.String] wrote, and checks every choice in it.
func (r *Record) UnmarshalText(text []byte) (err error) {
	*r, err = parse(string(text))
	return err
}

// parse reads a record at the start of a text. It passes over gaps
// within it, and anything that follows it after a space or punctuation.
func parse(text string) (Record, error) {
	head, text, _ := strings.Cut(text, "-")
	head = closeGaps(head)
	version, err := strconv.Atoi(strings.TrimPrefix(head, Prefix))
	switch {
	case strings.HasPrefix(Prefix, head) && text == "":
		return Record{}, errCutShort
	case err != nil || !strings.HasPrefix(head, Prefix) || version < 1:
		return Record{}, errNotRecord
	case version > Version:
		return Record{}, ErrNewer
	}
	digits, text, complete := cutLetters(text, sizeLength)
	size, err := strconv.ParseUint(digits, 36, 32)
	letters, rest, whole := cutLetters(text, int(size))
	damaged := errAltered
	if !strings.HasPrefix(text, letters) {
		damaged = errCutOrAltered
	}
	switch {
	case !complete || !whole:
		return Record{}, errCutShort
	case err != nil || rest != "" && isLetter(rune(rest[0])):
		return Record{}, damaged
	}
	data, err := encoding().DecodeString(letters)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || !strings.HasSuffix(wrap(version, data[:end:end]), letters) {
		return Record{}, damaged
	}
	r, err := parseBinary(version, data[:end])
	if err != nil {
		return Record{}, fmt.Errorf("%w: %w", ErrIllegal, err)
	}
	return r, nil
}

// cutLetters takes n letters and digits from a text, and reports whether it had that many.
func cutLetters(text string, n int) (letters, rest string, ok bool) {
	var taken []byte
	for i, char := range text {
		if len(taken) == n {
			return string(taken), text[i:], true
		}
		if isLetter(char) {
			taken = append(taken, byte(char))
		} else if !strings.ContainsRune(gaps, char) {
			break
		}
	}
	return string(taken), "", len(taken) == n
}

func isLetter(char rune) bool { return char >= 'a' && char <= 'z' || char >= '0' && char <= '9' }
