package console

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

// maxLine is the longest line accepted, in bytes, without its line ending.
const maxLine = 64 << 10

var errInputEnded = errors.New("the input ended before the match did")

// A lineReader splits input into the words of each line that has any.
type lineReader struct {
	in      io.Reader
	scanner *bufio.Scanner // made at the first read, which must not come before the first prompt
	line    int            // the number of the last line read
	afterCR bool           // whether that line ended in a carriage return
}

func (r *lineReader) next() ([]string, error) {
	if r.scanner == nil {
		r.scanner = bufio.NewScanner(decode(r.in))
		r.scanner.Buffer(nil, maxLine+len("\r\n"))
		r.scanner.Split(r.split)
	}
	for {
		r.line++
		more := r.scanner.Scan()
		switch err := r.scanner.Err(); {
		case errors.Is(err, bufio.ErrTooLong) || len(r.scanner.Bytes()) > maxLine:
			return nil, fmt.Errorf("line %d is longer than the limit of %d KiB", r.line, maxLine>>10)
		case err != nil:
			return nil, fmt.Errorf("reading line %d: %w", r.line, err)
		case !more:
			return nil, errInputEnded
		}
		if words := strings.FieldsFunc(r.scanner.Text(), isSeparator); len(words) > 0 {
			return words, nil
		}
	}
}

// split ends a line at LF, CRLF or CR. It does not wait to see what follows a
// CR, because whoever sent that may be waiting for the reply.
func (r *lineReader) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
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

// isSeparator counts a byte-order mark too, for files joined end to end.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '\uFEFF' }
