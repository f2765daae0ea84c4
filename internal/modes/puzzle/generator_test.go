package puzzle

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

func finish(g *Generator) Puzzle {
	g.Step(math.MaxInt)
	return g.Puzzle()
}

func date(t testing.TB, text string) Date {
	t.Helper()
	d, err := ParseDate(text)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// canForce is plain minimax, which shares nothing with the package's proofs.
func canForce(m duel.Match, side duel.Side, lastRound int) bool {
	if winner, over := m.Winner(); over || m.Round() > lastRound {
		return over && winner == side && m.Round() <= lastRound
	}
	mine := m.Next().Side == side
	for _, c := range m.AppendChoices(make([]duel.Choice, 0, maxChoices)) {
		if canForce(after(m, c), side, lastRound) == mine {
			return mine
		}
	}
	return !mine
}

func check(t *testing.T, name string, p Puzzle) {
	t.Helper()
	if err := p.Record.Validate(); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	m := p.Match()
	if m.Next().Side != p.Side || len(m.Standing(p.Side)) > 3 || len(m.Standing(p.Side.Rival())) > 3 ||
		p.Rounds < 1 || p.Rounds > 3 || p.LastRound != m.Round()+p.Rounds-1 {
		t.Errorf("%s has the wrong shape: %+v", name, p)
	}
	for _, c := range m.AppendChoices(nil) {
		if wins := canForce(after(m, c), p.Side, p.LastRound); wins != (c == p.Solution) {
			t.Errorf("%s: the solution is %v, and %v wins: %v", name, p.Solution.Fighters(), c.Fighters(), wins)
		}
	}
	if canForce(m, p.Side, p.LastRound-1) {
		t.Errorf("%s can be won a round sooner", name)
	}
	if view := m.View(p.Side); p.Solution == p.Greedy || p.Solution == bot.Quick(&view, nil) {
		t.Errorf("%s: the solution is the greedy choice", name)
	}
}

func fingerprint(p Puzzle) string {
	return fmt.Sprint(p.Record, p.LastRound, p.Solution.Fighters())
}

// Run under GOOS=js GOARCH=wasm, this also shows that the browser has the same puzzles.
func TestAYearOfPuzzlesIsSoundAndNeverChanges(t *testing.T) {
	digest, seen := sha256.New(), map[duel.Match]bool{}
	for day := date(t, "2027-01-01"); day <= date(t, "2027-12-31"); day++ {
		p := finish(Daily(day))
		check(t, day.String(), p)
		seen[p.Match()] = true
		digest.Write([]byte(fingerprint(p)))
	}
	if len(seen) != 365 {
		t.Errorf("only %d different positions", len(seen))
	}
	const released = "d1112e0f3f6660a7017a8db6f8fedc388ef16612bc5193462777adf40a9b384f"
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != released {
		t.Errorf("the year's digest is %s: puzzles that people have played have changed", got)
	}
}

func TestPinnedPuzzles(t *testing.T) {
	for day, want := range map[string]string{
		"2027-03-01": "td1-0039bdgvumaddybqeaqaaabqdgibcibaebc7b4bqga3qcybqoaeqaehquaiijagquaihmmiqgayglilqscifnqjqgajbciiaaayraeaaaaqseiaced3ogmvgw 4 [4]",
		"2027-03-03": "td1-0039llulnraddybqeaqaaabqgtiwambqvoabb4dqebdbcycqeatlcefqsbmeaejakbajk4jqwbqhmakambygoikakaqceeaqaaqscaaaceaaciacad7j3xabg 5 [3]",
		"2027-03-05": "td1-003jklj3sfqddybqeaqaaabqphqbb4bqea5aaehqgbqaqeariaqearobicqjbjsbociia2hqcdidayfywaioaieafbabb4eaomicaaadaaqaaazaaeqsaajaairpcevgi3q 6 [2]",
		"2027-03-07": "td1-003h2oqbqbaddybqeaqaaabqhgqbcadqeclxcifamamraekaeaicqiarecyibkuacfaeayfzoaiuaydqk7asa4eqi5quaicdcairaaaccaiacaqbcaaqaiaced53lmhhk 6 [2]",
	} {
		if got := fingerprint(finish(Daily(date(t, day)))); got != want {
			t.Errorf("%s is now %s", day, got)
		}
	}
}

func TestPracticeDoesNotDependOnTheSteps(t *testing.T) {
	for _, difficulty := range Difficulties() {
		want := finish(Practice(7, difficulty))
		check(t, difficulty.String(), want)
		g := Practice(7, difficulty)
		for done := false; !done; {
			done = g.Step(3)
		}
		if got := g.Puzzle(); fingerprint(got) != fingerprint(want) || got.Difficulty != difficulty {
			t.Errorf("%v in small steps is %+v, want %+v", difficulty, got, want)
		}
	}
}

// BenchmarkYear makes the puzzles of 2027, and reports the median and the slowest day.
func BenchmarkYear(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for day := date(b, "2027-01-01"); day <= date(b, "2027-12-31"); day++ {
			start := time.Now()
			finish(Daily(day))
			times = append(times, time.Since(start))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds(), "s/median")
	b.ReportMetric(times[len(times)-1].Seconds(), "s/slowest")
}

// BenchmarkDifficulty reports how many positions it takes to find a puzzle's solution, and how
// often the best defence is beaten by random choices, and by greedy ones after the right first.
func BenchmarkDifficulty(b *testing.B) {
	const puzzles, guesses = 100, 20
	for _, difficulty := range Difficulties() {
		b.Run(difficulty.String(), func(b *testing.B) {
			for b.Loop() {
				positions, guessed, coasted, d := 0, 0, 0, dice(1)
				for seed := range uint64(puzzles) {
					p := finish(Practice(seed, difficulty))
					start := p.Match()
					for thought, done := p.Think(&start), false; !done; positions++ {
						_, done = thought.Step(1)
					}
					for range guesses {
						if end := attempt(p, d.guess); p.Solved(&end) {
							guessed++
						}
					}
					if end := attempt(p, opening(p, p.Solution, greedy)); p.Solved(&end) {
						coasted++
					}
				}
				b.ReportMetric(float64(positions)/puzzles, "positions")
				b.ReportMetric(100*float64(guessed)/puzzles/guesses, "%random")
				b.ReportMetric(100*float64(coasted)/puzzles, "%greedy")
			}
		})
	}
}

func (d *dice) guess(m *duel.Match) duel.Choice {
	choices := m.AppendChoices(nil)
	return choices[d.below(len(choices))]
}
