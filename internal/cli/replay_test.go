package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryRecordedTranscriptReplays(t *testing.T) {
	file := filepath.Join(t.TempDir(), "match.txt")
	inputs, _ := filepath.Glob("console/testdata/transcripts/*.in")
	for _, input := range inputs {
		in, err := os.ReadFile(input)
		if err != nil {
			t.Fatal(err)
		}
		parts := strings.Split(filepath.Base(input), "-")
		_, played, _ := run(string(in), "console", "--rules", parts[0], "--coins", strings.TrimPrefix(parts[1], "coins"), "--record", file)
		// A record holds no rejected lines.
		want := strings.NewReplacer("Invalid input order\n", "", "Properties violate the constraint\n", "").Replace(played)
		text, _ := os.ReadFile(file)
		for _, arg := range []string{file, string(text), "https://example.org/#replay=" + string(text)} {
			if status, got, errs := run("", "replay", arg); status != exitOK || got != want || !strings.HasSuffix(got, " wins\n") {
				t.Errorf("%s by %q: status %d, %s", input, arg, status, errs)
			}
		}
	}
	if len(inputs) == 0 {
		t.Error("there are no transcripts")
	}
}

func TestDraftsAndUnfinishedMatchesReplay(t *testing.T) {
	file := filepath.Join(t.TempDir(), "match.txt")
	_, played, _ := run("", "console", "--rules", "arena", "--team1", "novice", "--team2", "warrior", "--seed", "1", "--record", file)
	_, replayed, _ := run("", "replay", file)
	for line := range strings.Lines(played) {
		var found bool
		if _, replayed, found = strings.Cut(replayed, line); !found {
			t.Fatalf("the replay lacks %q", line)
		}
	}

	run(strings.Repeat("100 20 10 10\n", 8)+"1 2 3 4\n8 7 6 5\n", "console", "--record", file)
	if status, out, errs := run("", "replay", file); status != exitOK || !strings.Contains(out, "Fighter 1 VS Fighter 8") || !strings.Contains(errs, "ends before") {
		t.Errorf("status %d, %q, %q", status, out, errs)
	}
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge")
	if err := os.WriteFile(huge, make([]byte, 17<<20), 0o644); err != nil {
		t.Fatal(err)
	}
	for arg, cause := range map[string]string{
		"missing.txt": "missing.txt", "replay.go": "no Tournament Duel match", "#replay=td1-00zzab": "cut short", huge: "limit of 16 MiB",
	} {
		if status, out, errs := run("", "replay", arg); status != exitFailed || out != "" || !strings.Contains(errs, cause) {
			t.Errorf("%s: status %d, %q", arg, status, errs)
		}
	}
}
