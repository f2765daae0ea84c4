package scenes

import (
	"slices"
	"testing"
	"time"

	"tournament-duel/internal/ui"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

func TestTheTitleShowsTodaysPuzzle(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Send()
	d.Expect("Today's puzzle and Gauntlet. New")

	p, today := progress.Load(d.Store), puzzle.DateOf(d.Clock)
	for _, day := range []puzzle.Date{today - 1, today} {
		p.Try(day)
		p.Solve(day)
	}
	d.Home()
	d.Send()
	d.Check("title-badges")
	d.Expect("Gauntlet. Solved Streak 2")

	d.Clock = d.Clock.Add(24 * time.Hour)
	d.Wait(1)
	d.Expect("Gauntlet. New Streak 2")
}

func TestTheTitleHasNineButtonsAtMostAndItsDoorsNeverMove(t *testing.T) {
	t.Parallel()
	const mostButtons = 9
	d := launch(t, store.Memory{})
	var first []geom.Rect
	for _, step := range []struct {
		lead string
		then func()
	}{
		{"learn", func() { progress.Load(d.Store).Learn(progress.FirstLesson) }},
		{"versus", func() { d.Press("versus", "quick") }},
		{"continue", func() {}},
	} {
		d.Home()
		d.Send()
		d.Check("title-" + step.lead)
		buttons := slices.DeleteFunc(slices.Clone(d.Surface().Controls()), func(c ui.Control) bool { return c.Press == nil })
		if d.Surface().Focus() != step.lead || len(buttons) > mostButtons {
			t.Errorf("the title has %d buttons and leads to %q, want %q", len(buttons), d.Surface().Focus(), step.lead)
		}
		var doors []geom.Rect
		for _, id := range []string{"classic", "versus", "gauntlet", "daily"} {
			door, _ := d.Find(d.Await(id))
			doors = append(doors, door.Box)
		}
		if first == nil {
			first = doors
		} else if !slices.Equal(doors, first) {
			t.Errorf("the doors were at %v, and are at %v", first, doors)
		}
		step.then()
	}
}
