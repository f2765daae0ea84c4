package semester

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the size, in bytes, of the largest world file that is read.
const MaxFileSize = 64 << 10

// ErrFileTooLarge is the error for a file over [MaxFileSize].
var ErrFileTooLarge = errors.New("the file is over 64 KiB, far too large for ten lines of ten characters")

const notText = "this is not plain text, so save the file as UTF-8"

// ReadWorld reads a world file. An error in it names the line and column, from 1.
func ReadWorld(file io.Reader) (World, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return World{}, err
	}
	if len(data) > MaxFileSize {
		return World{}, ErrFileTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return World{}, errors.New(notText)
	}

	var r worldReader
	var at Cell
	for row, line := range strings.Split(strings.TrimRight(string(text), " \r\n"), "\n") {
		at = Cell{Row: row}
		for _, char := range strings.TrimRight(line, " \r") {
			if err := r.put(at, char); err != nil {
				return World{}, fmt.Errorf("%s: %w", position(at), err)
			}
			at.Column++
		}
	}
	if !r.hasStudent {
		return World{}, fmt.Errorf("%s: the file ends with no student; mark one cell with S", position(at))
	}
	return r.world, nil
}

// position says where a cell is in the way that an editor does.
func position(c Cell) string { return fmt.Sprintf("line %d, column %d", c.Row+1, c.Column+1) }

type worldReader struct {
	world      World
	hasStudent bool
}

func (r *worldReader) put(at Cell, char rune) error {
	switch {
	case char == ' ':
	case !strings.ContainsRune("SsWwFf.", char):
		return fmt.Errorf("%s; a cell is S, w, f, a space or a dot", refusal(char))
	case !at.OnGrid():
		return fmt.Errorf("%q is outside the grid of %d lines by %[2]d columns", char, Size)
	case char == 'w' || char == 'W':
		r.world.items[at.index()] = Work
	case char == 'f' || char == 'F':
		r.world.items[at.index()] = Fun
	case char == '.':
	case r.hasStudent:
		return fmt.Errorf("a second student; the first is at %s", position(r.world.Student))
	default:
		r.world.Student, r.hasStudent = at, true
	}
	return nil
}

// refusal says what is wrong with a character, by name if it cannot be seen.
func refusal(char rune) string {
	switch char {
	case 'T', 't':
		return "the Taminator cannot be placed, it comes by itself"
	case '\t':
		return "a tab is not allowed"
	case '\r':
		return "a line ends in a carriage return alone, so save the file with LF or CRLF line endings"
	case '\u00a0':
		return "a no-break space is not allowed"
	case 0, utf8.RuneError:
		return notText
	}
	if char < ' ' || char > '~' {
		return fmt.Sprintf("the character %U is not allowed", char)
	}
	return fmt.Sprintf("%q is not allowed", char)
}
