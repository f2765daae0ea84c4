package puzzle

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"
	"time"

	"tournament-duel/duel"
)

func year() []Date {
	first := DateOf(time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC))
	dates := make([]Date, 365)
	for i := range dates {
		dates[i] = first + Date(i)
	}
	return dates
}

func puzzleOf(date Date) Puzzle {
	g := Daily(date)
	g.Step(math.MaxInt)
	return g.Puzzle()
}

// forecast plays a round through the previews that the screens use, and not through the solver.
func forecast(t testing.TB, m duel.Match, order duel.Choice) duel.Match {
	round, err := m.PreviewRound([2][]duel.FighterID{Player: order.Fighters(), Rivals: m.Standing(Rivals)})
	if err != nil {
		t.Fatal(err)
	}
	return round.After
}

// wins tries everything, with no short cut.
func wins(m duel.Match, lastRound int) bool {
	if winner, over := m.Winner(); over || m.Round() > lastRound {
		return over && winner == Player
	}
	choices := m.AppendChoices(nil)
	if m.Next().Side == Rivals {
		choices = choices[:1]
	}
	return slices.ContainsFunc(choices, func(c duel.Choice) bool {
		next := m
		return next.Advance(c) == nil && wins(next, lastRound)
	})
}

func TestEveryPuzzleHasOneFirstOrder(t *testing.T) {
	dates := year()
	if testing.Short() {
		dates = dates[:21]
	}
	for _, date := range dates {
		p := puzzleOf(date)
		m := p.Match()
		if err := p.Record.Validate(); err != nil {
			t.Fatalf("%v: %v", date, err)
		}
		orders := m.AppendChoices(nil)
		winners := slices.DeleteFunc(slices.Clone(orders), func(order duel.Choice) bool { return !wins(forecast(t, m, order), p.Rounds) })
		if len(winners) != 1 || winners[0] != p.Solution()[0] || wins(m, p.Rounds-1) {
			t.Fatalf("%v: the first orders that win are %v, and the solution is %v", date, winners, p.Solution())
		}
		solved, tempting := forecast(t, m, winners[0]), forecast(t, m, p.BestForecast())
		early := date.Weekday() == time.Monday || date.Weekday() == time.Tuesday
		if !early && byTrade(&solved) >= byTrade(&tempting) {
			t.Errorf("%v: the solution has the best forecast", date)
		}
	}
}

// A change to the generator, the masks or these totems changes everyone's puzzles, and belongs in the changelog.
func TestADateGivesEveryoneTheSamePuzzle(t *testing.T) {
	digest := crc32.NewIEEE()
	for _, date := range year()[:14] {
		inSlices := Daily(date)
		for done := false; !done; {
			done = inSlices.Step(100)
		}
		p, whole := inSlices.Puzzle(), puzzleOf(date)
		if p.Record.String() != whole.Record.String() {
			t.Errorf("%v depends on how the work is divided", date)
		}
		_, _ = fmt.Fprint(digest, p.Record.Setup()) // a hash takes anything
	}
	if got := digest.Sum32(); got != 0x874fcfdb {
		t.Errorf("the puzzles' digest is %#x", got)
	}
}

func TestSoundRoundsFindWhereATryWentWrong(t *testing.T) {
	for _, date := range year()[:7] {
		p := puzzleOf(date)
		try, m := p.Record.Before(1), p.Match()
		for round, right := range p.Solution() {
			for _, order := range m.AppendChoices(nil) {
				want := round
				if wins(forecast(t, m, order), p.Rounds) {
					want++
				}
				turn := try.Before(len(try.Choices))
				turn.Note(&m, order)
				if got := SoundRounds(turn, p.Rounds); got != want {
					t.Fatalf("%v: %v in round %d leaves %d sound rounds, want %d", date, order.Fighters(), round+1, got, want)
				}
			}
			try.Note(&m, right)
			try.Choices = append(try.Choices, 0)
			m = new(solver).after(m, right)
		}
	}
}

func TestShareShowsTheTries(t *testing.T) {
	sunday := year()[2]
	const want = "Tournament Duel puzzle 2027-01-03 (Fiendish): solved in 3 tries.\n🟥\n🟩🟩🟥\n🟩🟩🟩\n4 days in a row."
	if got := Share(sunday, []int{0, 2}, 4); got != want {
		t.Errorf("got %q", got)
	}
}

// BenchmarkYear reports how long the puzzles of a year take to make.
func BenchmarkYear(b *testing.B) {
	for b.Loop() {
		var seconds []float64
		for _, date := range year() {
			start := time.Now()
			puzzleOf(date)
			seconds = append(seconds, time.Since(start).Seconds())
		}
		slices.Sort(seconds)
		b.ReportMetric(seconds[len(seconds)/2], "s/median-day")
		b.ReportMetric(slices.Max(seconds), "s/slowest-day")
	}
}

// BenchmarkDifficulty reports how often random orders solve each weekday's puzzles.
func BenchmarkDifficulty(b *testing.B) {
	var luck func(m duel.Match, lastRound int) float64
	luck = func(m duel.Match, lastRound int) (chance float64) {
		if winner, over := m.Winner(); over && winner == Player {
			return 1
		} else if over || m.Round() > lastRound {
			return 0
		}
		orders := m.AppendChoices(nil)
		for _, order := range orders {
			chance += luck(new(solver).after(m, order), lastRound) / float64(len(orders))
		}
		return chance
	}
	for b.Loop() {
		const weeks = 52
		var percent [7]float64
		for _, date := range year()[:7*weeks] {
			p := puzzleOf(date)
			percent[date.Weekday()] += 100 * luck(p.Match(), p.Rounds) / weeks
		}
		for day, share := range percent {
			b.ReportMetric(share, "%/"+time.Weekday(day).String())
		}
	}
}
