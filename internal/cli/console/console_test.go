package console

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
)

type transcript struct {
	rules   duel.Rules
	in, out string
}

// load reads a transcript, whose name is RULES-coinsN-SEED.
func load(t *testing.T, name string) transcript {
	t.Helper()
	base := filepath.Join("testdata", "transcripts", name)
	parts := strings.Split(name, "-")
	in, inErr := os.ReadFile(base + ".in")
	out, outErr := os.ReadFile(base + ".out")
	coins, coinsErr := strconv.Atoi(strings.TrimPrefix(parts[1], "coins"))
	if err := errors.Join(inErr, outErr, coinsErr); err != nil {
		t.Fatal(err)
	}
	set := map[string]duel.RuleSet{"basic": duel.Basic, "advanced": duel.Advanced}[parts[0]]
	return transcript{duel.Rules{Set: set, Coins: coins}, string(in), string(out)}
}

func (tr transcript) play(in string) (out, causes string, err error) {
	var stdout, stderr strings.Builder
	err = Play(Setup{Rules: tr.rules}, strings.NewReader(in), &stdout, &stderr)
	return stdout.String(), stderr.String(), err
}

func (tr transcript) check(t *testing.T, in string) {
	t.Helper()
	out, causes, err := tr.play(in)
	if err != nil {
		t.Error(err)
	}
	if diff := cmp.Diff(tr.out, out); diff != "" {
		t.Errorf("output differs (-want +got):\n%s", diff)
	}
	rejections := strings.Count(out, "violate") + strings.Count(out, "Invalid")
	if got := strings.Count(causes, "\n"); got != rejections {
		t.Errorf("%d causes for %d rejections:\n%s", got, rejections, causes)
	}
}

func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.in")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".in")
		t.Run(name, func(t *testing.T) {
			tr := load(t, name)
			tr.check(t, tr.in)
		})
	}
}

func TestUntidyInputReadsLikeClean(t *testing.T) {
	tr := load(t, "advanced-coins20-001")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tr.in)
	if err != nil {
		t.Fatal(err)
	}
	for name, in := range map[string]string{
		"CRLF":             strings.ReplaceAll(tr.in, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(tr.in, "\n", "\r"),
		"byte-order mark":  "\uFEFF" + tr.in,
		"UTF-16":           utf16,
		"commas":           strings.ReplaceAll(tr.in, " ", ", "),
		"tabs and spaces":  strings.NewReplacer(" ", " \t ", "\n", "  \n\t").Replace(tr.in),
		"no-break spaces":  strings.ReplaceAll(tr.in, " ", "\u00a0"),
		"blank lines":      strings.ReplaceAll(tr.in, "\n", "\n\n \n"),
		"lower case":       strings.ToLower(tr.in),
		"no final newline": strings.TrimSpace(tr.in),
		"longest line":     strings.Repeat(" ", lines.MaxLength) + "\r\n" + tr.in,
	} {
		t.Run(name, func(t *testing.T) { tr.check(t, in) })
	}
}

func TestUnreadableLinesAreRejectedWithTheirCause(t *testing.T) {
	tr := load(t, "advanced-coins20-001")
	const upgrade = "Do you want to upgrade properties for Fighter 4? A for attack. D for defense. S for speed. N for no.\n"
	for _, tc := range []struct{ before, line, rejection, cause string }{
		{"64 15 8 7", "64 15 8", "Properties violate the constraint\n", "line 1: a fighter is four numbers"},
		{"64 15 8 7", "64 15.5 8 7", "Properties violate the constraint\n", `"15.5" is not a whole number`},
		{"64 15 8 7", "1 99999999999999999999 0 0", "Properties violate the constraint\n", "out of range"},
		{"3 1 4 2", "one two", "Invalid input order\n", `"one" is not a whole number`},
		{"3 1 4 2", "1 2 3 4 1", "Invalid input order\n", "4 standing, but the order names 5"},
		{"3 1 4 2", "?", "Invalid input order\n", `"?" is not a whole number`},
		{"A", "yes", upgrade, `A, D, S or N, not "yes"`},
	} {
		out, causes, err := tr.play(strings.Replace(tr.in, tc.before, tc.line+"\n"+tc.before, 1))
		if err != nil || !strings.Contains(causes, tc.cause) {
			t.Errorf("%q: error %v, causes %q, want %q", tc.line, err, causes, tc.cause)
		}
		without := func(s string) string { return strings.ReplaceAll(s, tc.rejection, "") }
		if len(out) != len(tr.out)+len(tc.rejection) || without(out) != without(tr.out) {
			t.Errorf("%q: want only one more %q:\n%s", tc.line, tc.rejection, cmp.Diff(tr.out, out))
		}
	}
}

func TestEveryLineEndingCountsAsOneLine(t *testing.T) {
	var causes strings.Builder
	in := iotest.OneByteReader(strings.NewReader("\r\n\r\r\n\nx"))
	err := Play(Setup{Rules: duel.Basic.Rules()}, in, io.Discard, &causes)
	if !errors.Is(err, lines.ErrEnded) || !strings.HasPrefix(causes.String(), "line 5: ") {
		t.Errorf("error %v, causes %q", err, causes.String())
	}
}

func TestInputEndingEarlyPrintsNothingMore(t *testing.T) {
	tr := load(t, "advanced-coins20-001")
	typed := strings.SplitAfter(strings.TrimSpace(tr.in), "\n")
	for n := range typed {
		out, _, err := tr.play(strings.Join(typed[:n], ""))
		if !errors.Is(err, lines.ErrEnded) || !strings.HasPrefix(tr.out, out) {
			t.Fatalf("after %d lines: error %v, output:\n%s", n, err, out)
		}
	}
}

func TestOverlongLinesAreRefused(t *testing.T) {
	for name, in := range map[string]io.Reader{
		"one byte over": strings.NewReader(strings.Repeat("1", lines.MaxLength+1) + "\n"),
		"endless":       endless{},
	} {
		err := Play(Setup{Rules: duel.Basic.Rules()}, in, io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), "line 1 is longer than the limit of 64 KiB") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("1 ", len(p))), nil }
