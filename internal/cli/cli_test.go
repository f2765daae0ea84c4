package cli

import (
	"errors"
	"os"
	"strings"
	"testing"

	"tournament-duel/internal/modes/online"
)

func run(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	program := Program{
		OpenRelay: online.Open,
		Version:   "1.2.3", Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &errs,
		Window: func(string) error { return errors.New("no X server") },
	}
	status = program.Run(append([]string{}, args...))
	return status, out.String(), errs.String()
}

func TestCommandLines(t *testing.T) {
	for _, tc := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"", exitFailed, "", "tournament-duel console"},
		{"--help", exitOK, "console", ""},
		{"--version", exitOK, "1.2.3", ""},
		{"console --help", exitOK, "--coins N", ""},
		{"console", exitFailed, "Team 1", "input ended"},
		{"--colour", exitUsage, "", "unknown flag: --colour"},
		{"consol", exitUsage, "", `unknown command "consol"`},
		{"console extra", exitUsage, "", `"extra"`},
		{"console --rules expert", exitUsage, "", "basic, advanced, arena or masks"},
		{"console --team2 king", exitUsage, "", "novice, warrior, elder or chief"},
		{"console --seed -1 --team1 novice --team2 novice", exitOK, " wins", "The novice"},
		{"simulate --seed -1 --games 1", exitOK, " 1 game,", "1 of 1 game\n"},
		{"console --rules arena --seed 7", exitFailed, "Team 2: please pick", "earns 30 coins"},
		{"console --rules arena --coins 20", exitFailed, "Draft", "earns 20 coins"},
		{"console --rules arena --build", exitFailed, "Please input properties", "--seed"},
		{"console --team1 novice --team2 Elder", exitOK, " wins", "The elder"},
		{"simulate --games 0", exitUsage, "", "at least 1"},
		{"simulate --effort -5", exitUsage, "", "cannot be negative"},
		{"simulate --teams same", exitUsage, "", "own, mirror or dealt"},
		{"simulate --teams dealt", exitUsage, "", "needs --rules masks"},
		{"console --rules masks --seed 1", exitFailed, "Team 2 fields:", "Masks: the last team"},
		{"console --rules masks --draft", exitFailed, "Team 2: please pick", "--seed"},
		{"console --rules masks --build", exitUsage, "", "dealt or drafted"},
		{"console --draft", exitUsage, "", "needs --rules masks"},
		{"simulate --a king", exitUsage, "", "flat or shuffle"},
		{"simulate --rules masks --teams dealt --a elder --b shuffle --games 2", exitOK, "First fall: median round", "2 of 2 games"},
		{"simulate --a elder --b flat --effort 50 --games 4", exitOK, "Team 1", "4 of 4 games"},
		{"console --coins many", exitUsage, "", `"many"`},
		{"console --coins 1001", exitUsage, "", "from 0 to 1000"},
		{"console --coins -1", exitUsage, "", "from 0 to 1000"},
	} {
		status, stdout, stderr := run("", strings.Fields(tc.args)...)
		says := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != tc.status || !says(stdout, tc.stdout) || !says(stderr, tc.stderr) {
			t.Errorf("%+v: got status %d, stdout %q, stderr %q", tc, status, stdout, stderr)
		}
	}
}

func TestConsoleFlagsChooseTheRules(t *testing.T) {
	for transcript, args := range map[string]string{
		"advanced-coins20-001": "console",
		"advanced-coins15-004": "console --coins 015",
		"basic-coins20-000":    "console --rules=Basic",
	} {
		in, inErr := os.ReadFile("console/testdata/transcripts/" + transcript + ".in")
		want, outErr := os.ReadFile("console/testdata/transcripts/" + transcript + ".out")
		if err := errors.Join(inErr, outErr); err != nil {
			t.Fatal(err)
		}
		if status, got, _ := run(string(in), strings.Fields(args)...); status != exitOK || got != string(want) {
			t.Errorf("%q did not play %s: status %d", args, transcript, status)
		}
	}
}
