package console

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

// maxLine is the longest line accepted, in bytes, without its line ending.
const maxLine = 64 << 10

var errInputEnded = errors.New("the input ended before the match did")

// A lineReader splits input into the words of each line that has any.
type lineReader struct {
	scanner *bufio.Scanner
	line    int // the number of the last line read
}

func newLineReader(in io.Reader) *lineReader {
	scanner := bufio.NewScanner(transform.NewReader(in, encoding.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, maxLine+len("\r\n"))
	return &lineReader{scanner: scanner}
}

func (r *lineReader) next() ([]string, error) {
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

// isSeparator counts a byte-order mark too, for files joined end to end.
func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '\uFEFF' }
