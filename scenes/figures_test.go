package scenes

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/settings"
)

// A viewing is the figures of whole matches, watched on a phone at the first speed.
type viewing struct {
	// ordering and battling are the most numbers in one picture.
	ordering, battling int
	// presses are those that a match asks for, and rounds are how many it has.
	presses, rounds int
	// fullRounds are the times that the first rounds, which have four duels, took, from Lock in to the next order.
	fullRounds []time.Duration
}

func (v *viewing) watch(t *testing.T, game play.Game, calm bool) {
	t.Helper()
	d := veteran(t)
	d.Viewport = phone()
	d.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = &calm })
	d.app.Begin(game)
	number := regexp.MustCompile(`\d+`)
	count := func() (numbers int) {
		for _, text := range d.Surface().Texts() {
			numbers += len(number.FindAllString(paint.Plain(text.Words), -1))
		}
		return numbers
	}
	var locked time.Time
	for d.Send(); !d.Has("rematch"); d.Send() {
		_, asked := d.Find("lock")
		if asked && !locked.IsZero() {
			v.fullRounds, locked = append(v.fullRounds, d.Clock.Sub(locked)), time.Time{}
		}
		switch {
		case d.Has("lock"):
			v.ordering = max(v.ordering, count())
			if r := latest(d).Record; play.BoardSince(r, 0).Round == 0 {
				locked = d.Clock
			}
			d.Press("lock")
			v.presses++
		case d.Has("decline"):
			d.Press("decline")
		case d.Has("skip"):
			v.battling = max(v.battling, count())
		}
	}
	v.rounds += play.BoardSince(latest(d).Record, 0).Round
}

func TestARoundIsSparingWithNumbersPressesAndTime(t *testing.T) {
	t.Parallel()
	const mostOrdering, mostBattling, longestRound = 32, 16, 10 * time.Second
	deals := 12
	if testing.Short() {
		deals = 2
	}
	var masks, classic viewing
	for seed := range deals {
		masks.watch(t, dealtGame(duel.Masks, uint64(seed)), seed%2 == 1)
	}
	classic.watch(t, uniformGame(duel.Basic.Rules(), duel.Stats{HP: 40, Attack: 25, Defense: 5}), false)
	classic.watch(t, presetGame(duel.Advanced.Rules(), bot.Novice), false)
	for name, v := range map[string]viewing{"Masks": masks, "Classic": classic} {
		slices.Sort(v.fullRounds)
		t.Logf("%s: %d numbers in an order and %d in a battle, %d presses for %d rounds, first rounds of %v", name, v.ordering, v.battling, v.presses, v.rounds, v.fullRounds)
		if v.ordering > mostOrdering || v.battling > mostBattling || v.presses > v.rounds || slices.Max(v.fullRounds) > longestRound {
			t.Errorf("%s is over a limit", name)
		}
	}
}

// Fighters grow and shrink as the lanes do, and a large screen could overflow the atlas if each size had its own masks.
func TestALaterViewingRasterizesNextToNothing(t *testing.T) {
	t.Parallel()
	for _, ratio := range []float64{1, 3} {
		d := veteran(t)
		d.Viewport.Ratio = ratio
		watch := func() int {
			before := d.Rasterized
			d.app.Begin(dealtGame(duel.Masks, 1))
			d.Press("lock")
			d.Await("lock")
			return d.Rasterized - before
		}
		if first, _, third := watch(), watch(), watch(); first == 0 || third > first/5 {
			t.Errorf("at a ratio of %v, the first viewing rasterized %d shapes and the third %d", ratio, first, third)
		}
	}
}
