package scenes

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
)

// arrange swaps the player's fighters into an order.
func (d *tab) arrange(order duel.Choice) {
	d.Await("lock")
	for place, id := range order.Fighters() {
		own := slices.DeleteFunc(d.offered("fighter-"), func(control string) bool { return control > "fighter-4" })
		if want := fmt.Sprint("fighter-", id); own[place] != want {
			d.Press(own[place], want)
		}
	}
}

// solve arranges the next order of the solution to the puzzle under way, and returns the control that gives it.
func (r *run) solve() string {
	r.Await("lock")
	r.Wait(1) // for the rivals' order to be saved
	game := latest(r.player)
	var goal struct{ LastRound int }
	if err := json.Unmarshal(game.Detail, &goal); err != nil {
		r.t.Fatal(err)
	}
	r.arrange(puzzle.Puzzle{Record: game.Record, Rounds: goal.LastRound}.Solution()[0])
	return "lock"
}

func (r *run) solveAll() {
	for r.reach(); !r.ended(); r.reach() {
		r.Press(r.solve())
	}
}

// onFriday starts the game on a day whose puzzle has two rounds, and four fighters a side.
func onFriday(t *testing.T) *run {
	t.Helper()
	r := &run{tab: veteranTab(t), t: t}
	r.Clock = time.Date(2027, time.March, 5, 12, 0, 0, 0, time.UTC)
	return r
}

func TestAFailedTrySaysWhereItWentWrongAndIsShared(t *testing.T) {
	t.Parallel()
	r := onFriday(t)
	r.Press("daily")
	r.Check("daily")
	r.Press("puzzle")
	r.Await("lock")
	r.Check("puzzle")
	for r.reach(); !strings.Contains(r.Words(), "Not this time"); r.Wait(1) {
		for _, id := range r.offered("lock", "skip") {
			r.Press(id)
			break
		}
	}
	r.Expect("It went wrong in round 1", "these still stood: ")
	r.Check("puzzle-failed")
	if r.Has("answer") {
		t.Error("today's answer is given away")
	}

	r.Press("retry")
	r.solveAll()
	r.Check("puzzle-solved")
	r.Expect("Your streak is 1 day")
	r.Press("share-daily", "daily")
	r.Check("daily-solved")
	if want := "solved in 2 tries.\n🟥\n🟩🟩\n"; !strings.Contains(r.Platform.Clipboard, want) || len(library.Matches(r.Store).All()) > 0 {
		t.Errorf("copied %q, want %q in it", r.Platform.Clipboard, want)
	}
}

func TestAPuzzleIsKeptAndATryIsCountedOnce(t *testing.T) {
	t.Parallel()
	r := onFriday(t)
	failed := func() int { return len(progress.Load(r.Store).FailedTries(puzzle.DateOf(r.Clock))) }
	r.Press("daily", "puzzle")
	r.Await("lock")
	r.Press("menu", "quit", "confirm", "daily")
	r.Expect("Under way")
	r.Press("puzzle")
	r.Wait(1)
	if failed() != 0 || r.Has("retry") {
		t.Errorf("with no move made %d tries have failed, or another is offered", failed())
	}
	r.Press(r.solve())
	r.reach()
	r.Press("retry")
	if saves := library.Matches(r.Store).All(); failed() != 1 || len(saves) != 1 {
		t.Errorf("%d tries have failed, and there are %d saves", failed(), len(saves))
	}
}

func TestThePuzzlesFollowMidnight(t *testing.T) {
	t.Parallel()
	r := &run{tab: veteranTab(t), t: t}
	r.Press("daily", "puzzle")
	r.solveAll()
	r.Expect("1 day. There is a new puzzle tomorrow.")
	r.Press("daily")
	r.Clock = r.Clock.Add(24 * time.Hour)
	r.Expect("Tuesday: Easy")
	r.Press("puzzle")
	r.Await("lock")
	r.Clock = r.Clock.Add(24 * time.Hour)
	r.solveAll()
	r.Expect("2 days. Today's puzzle is waiting.")
}

func TestAPuzzlesLinkOpensThatPuzzle(t *testing.T) {
	t.Parallel()
	sender := veteran(t)
	p, today := progress.Load(sender.Store), puzzle.DateOf(sender.Clock)
	p.Try(today)
	p.Solve(today)
	sender.Press("daily", "share-daily")
	line := sender.Platform.Clipboard
	sender = veteran(t)
	sender.Press("daily", "puzzle")
	sender.Await("lock")
	want := latest(sender).Record

	for name, c := range map[string]struct {
		text      string
		daysLater time.Duration
		counts    bool
	}{
		"as sent":             {line, 0, true},
		"wrapped and quoted":  {"> " + strings.Replace(line, "#puzzle=of-20", "#puzzle=of-2\r\n> 0", 1) + ".", 0, true},
		"escaped":             {strings.Replace(line, "#puzzle=", "%23puzzle%3D", 1), 0, true},
		"west of the sender":  {line, -1, true},
		"read a week too old": {line, 7, false},
	} {
		d := veteranTab(t)
		d.Clock = d.Clock.Add(c.daysLater * 24 * time.Hour)
		d.open(c.text)
		d.Await("lock")
		if game := latest(d.player); game.Record.String() != want.String() || strings.Contains(string(game.Detail), `"Date":null`) == c.counts {
			t.Errorf("%s, the link opens another puzzle, or with the goal %s", name, game.Detail)
		}
	}
}

func TestABadPuzzleLinkSaysWhy(t *testing.T) {
	t.Parallel()
	for fragment, cause := range map[string]string{
		"#puzzle=of-2027-03":    "cut short",
		"#puzzle=of-2027-03-09": "not out yet",
		"#puzzle=of-2027-13-01": "date",
	} {
		d := veteranTab(t)
		d.open("https://duel.example/" + fragment)
		d.Await("understood")
		d.Expect(cause)
	}
}
