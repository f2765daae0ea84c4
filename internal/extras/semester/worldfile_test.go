package semester

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func TestWorldFileGivesEachCell(t *testing.T) {
	world := example(t)
	want := map[Cell]Item{{1, 1}: Work, {4, 2}: Work, {7, 0}: Work, {7, 2}: Work, {3, 2}: Fun, {3, 3}: Fun, {7, 1}: Fun}
	for _, c := range Cells() {
		if world.Item(c) != want[c] {
			t.Errorf("%v holds %v, want %v", c, world.Item(c), want[c])
		}
	}
	if world.Student != (Cell{4, 3}) {
		t.Errorf("the student is at %v", world.Student)
	}
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	want, trimmed := example(t), testdata(t, "example.txt")
	padded := strings.ReplaceAll(want.String(), ".", " ")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(trimmed)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"dots":               want.String(),
		"padded with spaces": padded,
		"CRLF":               strings.ReplaceAll(padded, "\n", "\r\n"),
		"byte-order mark":    "\uFEFF" + trimmed,
		"UTF-16":             utf16,
		"upper case":         strings.ToUpper(trimmed),
		"lower case":         strings.ToLower(trimmed),
		"no last newline":    strings.TrimSuffix(trimmed, "\n"),
		"blanks beyond":      strings.ReplaceAll(padded, "\n", "    \n") + "\n   \n\n",
		"exactly 64 KiB":     trimmed + strings.Repeat(" ", MaxFileSize-len(trimmed)),
	} {
		if got, err := ReadWorld(strings.NewReader(file)); err != nil || got != want {
			t.Errorf("%s: error %v, world\n%v", name, err, got)
		}
	}
}

func TestBadFilesAreRefusedWithPlaceAndCause(t *testing.T) {
	for file, want := range map[string]string{
		"S\n  T":                 "line 2, column 3: the Taminator",
		"S\tw":                   "line 1, column 2: a tab",
		"S w x":                  "line 1, column 5: 'x' is not allowed",
		"S\u00a0w":               "line 1, column 2: a no-break space",
		"\nS ｗ":                  "line 2, column 3: the character U+FF57",
		"S\xe9":                  "line 1, column 2: this is not plain text",
		"S\x00\n\x00":            "line 1, column 2: this is not plain text",
		"S\rw\r":                 "line 1, column 2: a line ends in a carriage return",
		"S         w":            "line 1, column 11: 'w' is outside the grid",
		"S\n\n\n\n\n\n\n\n\n\nf": "line 11, column 1: 'f' is outside the grid",
		" S\n\ns":                "line 3, column 1: a second student; the first is at line 1, column 2",
		"w\n ff\n":               "line 2, column 4: the file ends with no student",
		"":                       "line 1, column 1: the file ends with no student",
	} {
		if _, err := ReadWorld(strings.NewReader(file)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestALargeFileIsRefusedWithoutReadingItAll(t *testing.T) {
	file := io.MultiReader(strings.NewReader("S"+strings.Repeat(" ", MaxFileSize)), iotest.ErrReader(errors.New("read too far")))
	if _, err := ReadWorld(file); !errors.Is(err, ErrFileTooLarge) {
		t.Errorf("got %v", err)
	}
}

func FuzzWorldFile(f *testing.F) {
	f.Add("\uFEFF w\r\n..Sf")
	f.Fuzz(func(t *testing.T, file string) {
		world, err := ReadWorld(strings.NewReader(file))
		if err == nil && read(t, world.String()) != world {
			t.Errorf("%q does not survive being written and read", file)
		}
	})
}
