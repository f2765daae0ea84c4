package cli

import (
	"os"
	"strings"
	"testing"
)

// inSemesterFolder moves to an empty folder with the worked examples' world in it.
func inSemesterFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, contents := range map[string]string{
		"world.txt": "\n w\n\n  ff\n  wS\n\n\nwfw\n",
		"bad.txt":   "S\n  T\n",
		"stats.txt": "the old result",
	} {
		if err := os.WriteFile(name, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// playSemester types each of the keys on a line of its own.
func playSemester(keys, args string) (status int, stdout, stderr string) {
	return run(strings.ReplaceAll(keys, " ", "\n")+"\n", strings.Fields("semester "+args)...)
}

func wantInOrder(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, output)
		}
	}
}

func wantStats(t *testing.T, want string) {
	t.Helper()
	if got, err := os.ReadFile("stats.txt"); err != nil || string(got) != want {
		t.Errorf("stats.txt holds %q (%v), want %q", got, err, want)
	}
}

const (
	exampleKeys  = "8 7 7 3 2 2 2 2 2 4 4 5 5"
	exampleStats = "Fun points: 3\nGrade points: 4\nLetter grade: A\n"
)

func TestSemesterFirstWorkedExample(t *testing.T) {
	inSemesterFolder(t)
	status, out, _ := playSemester(exampleKeys, "world.txt --no-events")
	const rule, empty = " - - - - - - - - - -\n", "| | | | | | | | | | |\n"
	grid := strings.Join([]string{
		"", empty, "| |w| | | | | | | | |\n", empty, "| | |f|f| | | | | | |\n", "| | |w|S| | | | | | |\n",
		empty, empty, "|w|f|w| | | | | | | |\n", empty, empty, "",
	}, rule)
	wantInOrder(t, out, "Week 1 of 13   Fun points: 0   Grade points: 0\n"+grid+"7 8 9\n4 5 6\n1 2 3\n", "5 stays",
		"Week 13 of 13", exampleStats, "Par is A with 3 fun")
	wantStats(t, exampleStats)
	if status != exitOK || strings.Contains(strings.ToLower(out), "cheat") {
		t.Errorf("status %d, or the cheat menu is advertised", status)
	}
}

func TestSemesterSecondWorkedExample(t *testing.T) {
	inSemesterFolder(t)
	status, out, errs := playSemester("0 m 0 0 5 5", "world.txt --no-events")
	wantInOrder(t, out, "Week 1 of", "appears at (0,0)", "moves to (2,2)",
		"Week 2 of", "| |w| | | | | | | | |", "| | |T| | | | | | | |", "moves to (3,2)", "destroys the fun at (3,2)", "caught",
		"Week 5 of", "| | |T|f| | | | | | |", "vanishes",
		"Week 6 of", "| | | |f| | | | | | |")
	wantStats(t, "the old result")
	if status != exitFailed || !strings.Contains(errs, "input ended") {
		t.Errorf("status %d, stderr %q", status, errs)
	}
}

func TestSemesterMistakesGetTheirOwnMessageAndCostNothing(t *testing.T) {
	inSemesterFolder(t)
	_, out, _ := playSemester("up  12 -1 99999999999999999999 0 x  M 4 3 a 10 0 4 4 6 0 m", "world.txt --no-events")
	wantInOrder(t, out, `"up" is not a number`, `"" is not a number`, "from 1 to 9", "from 1 to 9", "from 1 to 9",
		"(t)oggle debug mode on\n(m)ake the Taminator appear\n(q)uit cheat menu", "takes t, m or q", "takes t, m or q",
		"on the student", `"a" is not a number`, "from 0 to 9", "appears at (4,4)",
		"Week 4 of", "Taminator is in the way", "already here", "Week 7 of")

	_, want, _ := playSemester(strings.Repeat("5 ", 30), "--world reading-week --seed 7")
	_, got, _ := playSemester(strings.Repeat("8 5 ", 30), "--world reading-week --seed 7")
	if strings.ReplaceAll(got, "Sorry, that step leads off the grid.\nYour move: \n", "") != want {
		t.Errorf("steps off the grid changed the game:\n%s", got)
	}
}

func TestSemesterDebugMode(t *testing.T) {
	inSemesterFolder(t)
	_, out, _ := playSemester("0 t 0 m 9 9 0 t 5", "world.txt --no-events")
	wantInOrder(t, out, "<<move: Taminator from (9,9) to (7,7)>>", "(t)oggle debug mode off")
	if _, after, _ := strings.Cut(out, "debug mode off\n(m)ake the Taminator appear\n(q)uit cheat menu\nYour choice: \nDebug"); after == "" || strings.Contains(after, "<<") {
		t.Errorf("after debug mode was turned off:\n%s", after)
	}
}

func TestSemesterAsksForAWorldUntilItHasOne(t *testing.T) {
	inSemesterFolder(t)
	_, out, _ := playSemester(`missing.txt bad.txt . "world.txt" `+exampleKeys, "--no-events")
	wantInOrder(t, out, "cannot read missing.txt", "cannot read bad.txt: line 2, column 3", "cannot read .", exampleStats)

	_, byEnter, _ := playSemester(" 5", "--seed 1")
	if _, byName, _ := playSemester("5", "--seed 1 --world Orientation"); byName == "" || !strings.HasSuffix(byEnter, byName) {
		t.Errorf("Enter did not take the first built-in world:\n%s", byEnter)
	}
}

func TestSemesterSeedDecidesLuckAndTheRandomWorld(t *testing.T) {
	inSemesterFolder(t)
	for _, args := range []string{"world.txt", "--world random --no-events"} {
		play := func(seed string) string {
			_, out, _ := playSemester(strings.Repeat("5 ", 30), args+" --seed "+seed)
			return out
		}
		if first := play("10"); first != play("010") || first == play("11") {
			t.Errorf("%s: the seed does not decide the game", args)
		}
	}
}

func TestSemesterShowsTheResultThatItCannotWrite(t *testing.T) {
	inSemesterFolder(t)
	if err := os.Remove("stats.txt"); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir("stats.txt", 0o777); err != nil {
		t.Fatal(err)
	}
	status, out, errs := playSemester(exampleKeys, "world.txt --no-events")
	if status != exitFailed || !strings.Contains(out, exampleStats) || !strings.Contains(errs, "cannot write stats.txt: ") {
		t.Errorf("status %d, stderr %q, stdout:\n%s", status, errs, out)
	}
}

func TestSemesterCommandLinesThatFail(t *testing.T) {
	inSemesterFolder(t)
	for _, tc := range []struct {
		args   string
		status int
		cause  string
	}{
		{"missing.txt", exitFailed, "cannot read missing.txt: "},
		{"bad.txt", exitFailed, "line 2, column 3"},
		{"world.txt bad.txt", exitUsage, "at most 1"},
		{"--seed lucky", exitUsage, `"lucky"`},
		{"--world mars", exitUsage, "finals or random"},
		{"world.txt --world finals", exitUsage, "not both"},
	} {
		if status, out, errs := playSemester("5", tc.args); status != tc.status || out != "" || !strings.Contains(errs, tc.cause) {
			t.Errorf("%+v: got status %d, stdout %q, stderr %q", tc, status, out, errs)
		}
	}
}
