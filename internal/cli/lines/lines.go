// Package lines reads what a player types, or pipes, into one of the consoles.
package lines

import (
	"bufio"
	"bytes"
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
	in      io.Reader
	scanner *bufio.Scanner // made at the first read, which must not come before the first prompt
	number  int
	afterCR bool // whether the last line ended in a carriage return
}

// NewReader returns a reader of UTF-8, or of whatever a byte-order mark announces.
func NewReader(in io.Reader) *Reader { return &Reader{in: in} }

// Number returns the number of the last line read.
func (r *Reader) Number() int { return r.number }

// Line returns the next line, which may be empty, without the blanks around it.
func (r *Reader) Line() (string, error) {
	if r.scanner == nil {
		r.scanner = bufio.NewScanner(decode(r.in))
		r.scanner.Buffer(nil, MaxLength+len("\r\n"))
		r.scanner.Split(r.split)
	}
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

// split ends a line at LF, CRLF or CR. It does not wait to see what follows a
// CR, because whoever sent that may be waiting for the reply.
func (r *Reader) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	rest := data
	if r.afterCR {
		rest = bytes.TrimPrefix(data, []byte("\n"))
	}
	if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
		r.afterCR = rest[end] == '\r'
		return len(data) - len(rest) + end + 1, rest[:end], nil
	}
	if atEOF && len(rest) > 0 {
		return len(data), rest, nil
	}
	return 0, nil, nil
}

// decode reads UTF-16 by its byte-order mark. Other input bypasses the decoder,
// which would hold back a first line as short as "3" until more was typed.
func decode(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	switch first, err := buffered.Peek(1); {
	case err != nil:
		return failedReader{err}
	case first[0] >= 0xFE:
		return transform.NewReader(buffered, encoding.BOMOverride(transform.Nop))
	}
	return buffered
}

// A failedReader repeats an error, which a terminal reports only once.
type failedReader struct{ err error }

func (f failedReader) Read([]byte) (int, error) { return 0, f.err }

// isBlank counts a byte-order mark too, for files joined end to end.
func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' }
