// Package lines reads what a player types, or pipes, into one of the consoles.
package lines

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLength is the longest line accepted, in bytes, without its line ending.
const MaxLength = 64 << 10

// ErrEnded is the error for a question that no input is left to answer.
var ErrEnded = errors.New("the input ended before the game did")

// A Reader splits input into lines.
type Reader struct {
	scanner *bufio.Scanner
	number  int
}

// NewReader returns a reader of UTF-8, or of whatever a byte-order mark announces.
func NewReader(in io.Reader) *Reader {
	scanner := bufio.NewScanner(transform.NewReader(in, encoding.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, MaxLength+len("\r\n"))
	return &Reader{scanner: scanner}
}

// Number returns the number of the last line read.
func (r *Reader) Number() int { return r.number }

// Line returns the next line, which may be empty, without the blanks around it.
func (r *Reader) Line() (string, error) {
	r.number++
	more := r.scanner.Scan()
	switch err := r.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong) || len(r.scanner.Bytes()) > MaxLength:
		return "", fmt.Errorf("line %d is longer than the limit of %d KiB", r.number, MaxLength>>10)
	case err != nil:
		return "", fmt.Errorf("reading line %d: %w", r.number, err)
	case !more:
		return "", ErrEnded
	}
	return strings.TrimFunc(r.scanner.Text(), isBlank), nil
}

// Words returns the words, between blanks or commas, of the next line that has any.
func (r *Reader) Words() ([]string, error) {
	for {
		line, err := r.Line()
		if err != nil {
			return nil, err
		}
		if words := strings.FieldsFunc(line, func(c rune) bool { return isBlank(c) || c == ',' }); len(words) > 0 {
			return words, nil
		}
	}
}

// isBlank counts a byte-order mark too, for files joined end to end.
func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' }
