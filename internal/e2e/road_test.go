package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"tournament-duel/duel"
	duelplay "tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/puzzle"
)

// buildAgainstPim fields the team that the first rival's hint describes.
func (p *tab) buildAgainstPim() {
	p.t.Helper()
	p.press("build", "attack")
	for _, number := range []string{"22", "17", "0"} {
		p.keys(number + kb.ArrowDown)
	}
	p.press("tools", "copy", "field")
}

// beatPim builds a team, and plays to the result.
func (p *tab) beatPim() {
	p.t.Helper()
	p.buildAgainstPim()
	p.playOut("autoplay", "repeat", "review")
}

func TestFirstRivalIsBeatenAndReviewed(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("classic", "road", "rival-pim", "challenge")
	p.expect("The team to beat")
	p.beatPim()
	p.expect("You win!")
	p.press("review")
	p.expect("chance of winning", "ended at 100%")
	p.reload()
	p.press("classic", "road")
	p.await("rival-sefa")
}

// playOnPuzzleDay opens the game on a fixed day, and returns that day's puzzle too.
func playOnPuzzleDay(t *testing.T, d device, scripts ...string) (*tab, puzzle.Puzzle) {
	// Late on a Friday in Greenwich, it is Saturday for this player.
	now := time.Date(2027, time.March, 5, 23, 0, 0, 0, time.UTC)
	generator := puzzle.Daily(puzzle.DateOf(now) + 1)
	for ready := false; !ready; {
		ready = generator.Step(1 << 20)
	}
	return playAt(t, d, now, "Asia/Tokyo", scripts...), generator.Puzzle()
}

// playAt opens the game at a time, and in a time zone. Adding milliseconds to window.shift moves its clock on.
func playAt(t *testing.T, d device, now time.Time, zone string, scripts ...string) *tab {
	clock := fmt.Sprintf(`{
		window.shift = %d - Date.now();
		const Real = Date;
		Date = class extends Real { constructor() { super(Real.now() + shift); } };
	}`, now.UnixMilli())
	p := launch(t, d, append(scripts, veteran(), clock)...)
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
	p.open(serve(t, builtSite))
	return p
}

func TestTheDateFollowsTheClockAndItsZone(t *testing.T) {
	t.Parallel()
	// Noon on Saturday in New York, whose clocks go forward that night.
	p := playAt(t, phone(), time.Date(2027, time.March, 13, 17, 0, 0, 0, time.UTC), "America/New_York")
	p.press("daily")
	p.expect("Saturday: Hard")
	eval[any](p, fmt.Sprint("shift += ", (35*time.Hour+30*time.Minute).Milliseconds())) // to half past midnight
	p.expect("Monday: Easy")
	call(p, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "America/Los_Angeles"})
	p.expect("Sunday: Fiendish")
}

// attempt gives the orders of a try at a puzzle, from its start.
func (p *tab) attempt(daily *puzzle.Puzzle, orders ...duel.Choice) {
	p.t.Helper()
	m := daily.Match()
	places := m.Standing(puzzle.Player)
	for _, order := range orders {
		if places = slices.DeleteFunc(places, func(id duel.FighterID) bool { return m.Fighter(id).Defeated() }); len(places) == 1 {
			return // which plays itself
		}
		p.await("lock")
		for place, id := range order.Fighters() {
			if from := slices.Index(places, id); from != place {
				p.press(fmt.Sprint("fighter-", places[place]), fmt.Sprint("fighter-", id))
				places[place], places[from] = id, places[place]
			}
		}
		p.press("lock")
		if p.must(m.Advance(order)); m.Next().Phase == duel.Ordering {
			p.must(m.Advance(puzzle.RivalOrder(&m)))
		}
	}
}

func TestTheBrowsersPuzzleIsTheDesktopsAndIsSolved(t *testing.T) {
	t.Parallel()
	p, daily := playOnPuzzleDay(t, phone())
	p.press("daily", "puzzle")
	board, m := duelplay.NewBoard(daily.Record), daily.Match()
	for _, id := range append(m.Standing(duel.Team1), m.Standing(duel.Team2)...) {
		f := m.Fighter(id)
		p.expect(fmt.Sprintf("%s: HP %d, attack %d, defense %d, speed %d", board.Card(id).Name, f.HP, f.Attack, f.Defense, f.Speed))
	}
	p.attempt(&daily, daily.Solution()...)
	p.expect("Solved!", "Your streak is 1 day")
}
