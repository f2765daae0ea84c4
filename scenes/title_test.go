package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

func TestTheTitleShowsStarsAndTodaysPuzzle(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Send()
	d.Expect("Road to Chief. Stars 0 of 27", "Daily puzzle. Open")

	p, today := progress.Load(d.Store), puzzle.DateOf(d.Clock)
	p.Award(campaign.Rivals()[0], campaign.Stars{true, true, false})
	for _, day := range []puzzle.Date{today - 1, today} {
		p.Try(day)
		p.Solve(day)
	}
	d.Home()
	d.Send()
	d.Check("title-badges")
	d.Expect("Stars 2 of 27", "Daily puzzle. Solved Streak 2")

	d.Clock = d.Clock.Add(24 * time.Hour)
	d.Wait(1)
	d.Expect("Daily puzzle. Open Streak 2")
}

func TestAPuzzlesLinkOpensThatPuzzle(t *testing.T) {
	t.Parallel()
	sender := veteran(t)
	p, today := progress.Load(sender.Store), puzzle.DateOf(sender.Clock)
	p.Try(today)
	p.Solve(today)
	sender.Press("puzzles", "share-daily")
	line := sender.Platform.Clipboard
	sender = veteran(t)
	sender.Press("puzzles", "daily")
	sender.Await("advice")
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
		d.Await("advice")
		if game := latest(d.player); game.Record.String() != want.String() || strings.Contains(game.ModeKey, today.String()) != c.counts {
			t.Errorf("%s, the link opens another puzzle, or the wrong mode key %q", name, game.ModeKey)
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

func TestTheFullestTitleFits(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Press("gauntlet", "begin")
	d.Home()
	d.Send()
	d.Expect("Continue", "Learn to play", "The Gauntlet", "Play a friend", "More games")
	d.Check("title-fullest")
}

func TestTheTitlesButtonsStayPutWhenContinueLeads(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	places := func() (boxes []geom.Rect) {
		d.Home()
		d.Send()
		for _, id := range []string{"quick", "friend", "puzzles"} {
			button, _ := d.Find(d.Await(id))
			boxes = append(boxes, button.Box)
		}
		return boxes
	}
	before := places()
	d.Press("gauntlet", "begin")
	if after := places(); !d.Has("continue") || !slices.Equal(before, after) {
		t.Errorf("the buttons were at %v, and are at %v:\n%s", before, after, d.Words())
	}
}
