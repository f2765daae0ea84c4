package cli

import (
	"strings"
	"testing"
)

func TestCampusFlags(t *testing.T) {
	for _, tc := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"--start", "Great Court"}, exitOK, "You are in great-court"},
		{[]string{"--name", "Ada L", "--start", "gym"}, exitOK, "At gym Ada L says -- hi"},
		{[]string{"--world", "Classic"}, exitOK, "Lives: 1"},
		{nil, exitOK, "Lives: 3"},
		{[]string{"--world", "epic"}, exitUsage, "story or classic"},
		{[]string{"--start", "heaven"}, exitUsage, "eng-building, sci-building"},
		{[]string{"--name", "suzy"}, exitUsage, "already in use"},
		{[]string{"--seed", "x"}, exitUsage, `"x"`},
	} {
		status, stdout, stderr := run("say hi\nlook deniz\n", append([]string{"campus"}, tc.args...)...)
		if status != tc.status || !strings.Contains(stdout+stderr, tc.says) {
			t.Errorf("%+v: got status %d, stdout %q, stderr %q", tc, status, stdout, stderr)
		}
	}
}

func TestCampusSeedRepeatsAGame(t *testing.T) {
	play := func(seed string) string {
		_, stdout, _ := run("deity on\nwait 20\n", "campus", "--seed", seed)
		return stdout
	}
	if first := play("7"); first != play("7") || first == play("8") {
		t.Error("the seed does not decide the game")
	}
}
