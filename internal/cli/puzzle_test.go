package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

func TestPuzzleJSONDescribesItsRecordAndAWinningLine(t *testing.T) {
	status, stdout, stderr := run("", "puzzle", "--date", "2027-03-03", "--json")
	var sheet puzzleSheet
	if err := json.Unmarshal([]byte(stdout), &sheet); err != nil || status != exitOK {
		t.Fatalf("status %d, %v in:\n%s%s", status, err, stdout, stderr)
	}
	if sheet.Date != "2027-03-03" || sheet.Rounds != 2 || sheet.Solution.String() != sheet.Line[0].String() || sheet.Solution.String() == sheet.Greedy.String() {
		t.Errorf("implausible puzzle: %s", stdout)
	}
	link, err := record.ParseLink(sheet.Record)
	if err != nil {
		t.Fatal(err)
	}
	m, _ := link.Record.Replay(nil)
	for _, f := range sheet.Position.Fighters {
		if got, want := (duel.Stats{HP: f.HP, Attack: f.Attack, Defense: f.Defense, Speed: f.Speed}), m.Fighter(f.ID).Stats; got != want {
			t.Errorf("fighter %d is %v, but %v in the record", f.ID, got, want)
		}
	}
	for _, move := range sheet.Line {
		round, err := m.PreviewRound([2][]duel.FighterID{move.Order, m.Standing(duel.Team2)})
		if err != nil {
			t.Fatalf("%v: %v", move, err)
		}
		m = round.After
	}
	if winner, over := m.Winner(); !over || teamNumber(winner) != sheet.Team || m.Round() != sheet.LastRound {
		t.Errorf("the line ends in round %d with %v ahead, over: %v", m.Round(), winner, over)
	}
}

func TestPuzzleCommandLines(t *testing.T) {
	for _, test := range []struct {
		args   string
		status int
		want   string
	}{
		{"puzzle --date 2027-03-01", exitOK, "Puzzle for 2027-03-01 (easy)"},
		{"puzzle --date 0000-01-01", exitOK, "Solution: "},
		{"puzzle --date 9999-12-31", exitOK, "Solution: "},
		{"puzzle", exitOK, "Solution: "},
		{"puzzle --date 2027-02-29", exitUsage, "YYYY-MM-DD"},
		{"puzzle --date=", exitUsage, "YYYY-MM-DD"},
		{"puzzle tomorrow", exitUsage, "tomorrow"},
	} {
		status, stdout, stderr := run("", strings.Fields(test.args)...)
		if status != test.status || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s%s", test.args, status, test.status, test.want, stdout, stderr)
		}
	}
}
