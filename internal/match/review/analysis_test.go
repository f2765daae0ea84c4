package review

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
)

// checkReport holds a report to the shape that is promised of any. The tests of internal/match/explain check its facts.
func checkReport(t *testing.T, r record.Record, side duel.Side, report Report) {
	t.Helper()
	end := matchAt(t, r, len(r.Choices))
	if len(report.Chances) != end.Round()+1 {
		t.Fatalf("%d chances for %d rounds", len(report.Chances), end.Round())
	}
	for i, c := range report.Chances {
		if !(c.Value >= 0 && c.Value <= 1) || !c.Exact && (c.Value == 0 || c.Value == 1) {
			t.Errorf("round %d has the chance %+v", i+1, c)
		}
	}
	if winner, over := end.Winner(); over && report.Chances[end.Round()] != certain(winner).seenBy(side) {
		t.Errorf("%v won, and %v ends on %+v", winner, side, report.Chances[end.Round()])
	}
	if r.Rules.HasCallOuts() && (report.Luck != nil || report.Pattern != nil) {
		t.Errorf("under %v it finds %+v and %+v", r.Rules.Set, report.Luck, report.Pattern)
	}
	points := report.TurningPoints
	if len(points) > 3 || !slices.IsSortedFunc(points, func(a, b TurningPoint) int { return a.At.Index - b.At.Index }) {
		t.Errorf("turning points: %+v", points)
	}
	for _, p := range points {
		checkTurningPoint(t, matchAt(t, r, p.At.Index), side, p)
	}
}

func checkTurningPoint(t *testing.T, m duel.Match, side duel.Side, p TurningPoint) {
	t.Helper()
	if m.Round() != p.Round {
		t.Errorf("round %d is said to be %d", m.Round(), p.Round)
	}
	if fell := p.After.Value < p.Before.Value; fell != (p.Side == side) {
		t.Errorf("it went against %v, and %v's chance moved from %v to %v", p.Side, side, p.Before, p.After)
	}
	legal := m.AppendChoices(nil)
	if m.Next().Phase == duel.Ordering {
		legal = bot.Orders(&m, p.Side)
		equal := len(m.Standing(duel.Team1)) == len(m.Standing(duel.Team2))
		if equal && !p.Luck && !m.Rules().HasPowers() {
			t.Errorf("an order between equal teams is called a mistake: %+v", p.Reason)
		}
	} else if p.Luck {
		t.Errorf("an open choice is called luck: %+v", p.Reason)
	}
	if slices.Contains(legal, p.Better) == p.Luck {
		t.Errorf("luck is %v, and the better choice %v", p.Luck, p.Better)
	}
}

func TestReportsOfRandomMatches(t *testing.T) {
	for _, set := range append(duel.RuleSets(), duel.Advanced.WithPowers(), duel.Arena.WithPowers()) {
		points := 0
		for seed := range uint64(4) {
			r, side := played(t, evenTeams(set), atRandom, seed), duel.Side(seed%2)
			report := review(r, side)
			checkReport(t, r, side, report)
			points += len(report.TurningPoints)
		}
		if points < 8 {
			t.Errorf("%v: only %d turning points in four careless matches", set, points)
		}
	}
}

func TestUnfinishedRecords(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Advanced, duel.Arena} {
		whole := played(t, evenTeams(set), atRandom, 1)
		for _, choices := range []int{0, 1, 2, 8, 9} {
			r := whole.Before(choices)
			checkReport(t, r, duel.Team2, review(r, duel.Team2))
		}
	}
	if a := New(record.Record{Rules: duel.Arena.Rules()}, duel.Team1, Options{}); !a.Step(0) || a.Progress() != 1 || a.Report().Chances != nil {
		t.Error("a match without teams has something to review")
	}
}

// extremes returns the longest and the richest matches that the rules allow.
func extremes(t testing.TB) map[string]record.Record {
	walls, rich := clones(duel.Stats{HP: 500}), duel.Rules{Set: duel.Advanced, Coins: duel.MaxCoins}
	slowArena := duel.Rules{Set: duel.Arena, Coins: duel.MaxCoins, Tuning: duel.Tuning{Multiplier: 1, UpgradePoints: 1}}
	return map[string]record.Record{
		"500 rounds":      played(t, between(duel.Basic.Rules(), walls, walls), atRandom, 1),
		"1000 coins":      played(t, between(rich, walls, walls), atRandom, 1),
		"both":            played(t, between(rich, walls, walls), hoarding, 1),
		"Arena with both": played(t, between(slowArena, walls, walls), hoarding, 1),
	}
}

func TestWorkIsBoundedAndProgressNeverFalls(t *testing.T) {
	for name, r := range extremes(t) {
		t.Run(name, func(t *testing.T) {
			const step = 10_000
			a, steps, progress := New(r, duel.Team1, Options{}), 0, 0.0
			for ; !a.Step(step); steps++ {
				if a.Progress() < progress || a.Progress() > 1 {
					t.Fatalf("progress went from %v to %v", progress, a.Progress())
				}
				progress = a.Progress()
			}
			if steps*step > 3_000_000 || a.Progress() != 1 {
				t.Errorf("it took %d positions to reach %v", steps*step, a.Progress())
			}
			checkReport(t, r, duel.Team1, a.Report())
		})
	}
}

func TestTheReportDependsOnNeitherStepsNorSide(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Advanced, duel.Arena} {
		r := played(t, drafted(set), atRandom, 2)
		want, a := review(r, duel.Team1), New(r, duel.Team1, Options{})
		for done := false; !done; {
			done = a.Step(7)
		}
		if got := a.Report(); !reflect.DeepEqual(got, want) {
			t.Errorf("%v in small steps:\n%+v\nwant\n%+v", set, got, want)
		}
		for i, c := range review(r, duel.Team2).Chances {
			if math.Abs(c.Value+want.Chances[i].Value-1) > 1e-9 {
				t.Errorf("%v, round %d: the sides have %v and %v", set, i+1, want.Chances[i], c)
			}
		}
	}
}

func TestAnEvenEndgameIsExactAndItsPairingIsLuck(t *testing.T) {
	// The first round clears the fodder. Of the rest, 1 fells 7, 7 fells 2, 2 fells 8 and 8 fells 1.
	fodder := duel.Stats{HP: 1}
	r := between(duel.Basic.Rules(),
		duel.Team{{HP: 10, Attack: 20, Speed: 9}, {HP: 30, Attack: 40, Speed: 2}, fodder, fodder},
		duel.Team{fodder, fodder, {HP: 20, Attack: 30, Speed: 5}, {HP: 40, Attack: 10, Speed: 1}})
	report := review(played(t, r, firstOption, 0), duel.Team2)
	even, lost := Chance{Value: 0.5, Exact: true}, Chance{Exact: true}
	if got := report.Chances[1:]; !slices.Equal(got, []Chance{even, lost}) {
		t.Errorf("from round 2 the chances are %v", got)
	}
	last := report.TurningPoints[len(report.TurningPoints)-1]
	if !last.Luck || last.Round != 2 || last.At.Index != 2 || last.Before != even || last.After != lost {
		t.Errorf("the last turning point is %+v", last)
	}
	if math.Abs(report.Luck.Choices) >= 0.025 {
		t.Errorf("nobody had a real choice, but it finds %+v", report.Luck)
	}
}

// canForce is plain minimax to the end of the match.
func canForce(m duel.Match, side duel.Side) bool {
	if winner, over := m.Winner(); over {
		return winner == side
	}
	mine := m.Next().Side == side
	for _, c := range m.AppendChoices(nil) {
		next := m
		if advance(&next, c); canForce(next, side) == mine {
			return mine
		}
	}
	return !mine
}

func TestAWinThrownAwayUnderArenaIsReallyOne(t *testing.T) {
	brief := clones(duel.Stats{HP: 60, Attack: 14, Defense: 2, Speed: 3})
	brief[0].Speed, brief[1].Attack, brief[2].HP = 5, 22, 90
	proved := 0
	for seed := range uint64(5) {
		r := played(t, between(duel.Arena.Rules(), brief, brief), atRandom, seed)
		for _, p := range review(r, duel.Team1).TurningPoints {
			if !p.Before.Exact || !p.After.Exact {
				continue
			}
			proved++
			better := matchAt(t, r, p.At.Index)
			advance(&better, p.Better)
			if !canForce(better, p.Side) || canForce(matchAt(t, r, p.At.Index+1), p.Side) || !p.ForcesWin {
				t.Errorf("seed %d, choice %d: %+v", seed, p.At.Index, p)
			}
		}
	}
	if proved < 3 {
		t.Errorf("only %d turning points are exact", proved)
	}
}

func TestAHabitIsNamedAndAShuffleIsNot(t *testing.T) {
	if got := review(played(t, evenTeams(duel.Basic), firstOption, 0), duel.Team1).Pattern; !got.Found || got.Habit != bot.Steady {
		t.Errorf("of an order that never changed it finds %+v", got)
	}
	accused := 0
	for seed := range uint64(200) {
		r := played(t, evenTeams(duel.Basic), bot.Quick, seed)
		s := newSurvey(matchAt(t, r, 0), r.Choices, Options{})
		for more := true; more; {
			more = s.step()
		}
		if findPattern(s.habits.Sightings(duel.Team1)).Found {
			accused++
		}
	}
	if accused >= 10 {
		t.Errorf("%d of 200 players who shuffled are called predictable", accused)
	}
}

// BenchmarkReview reviews a match of ten rounds under each rule set, a drafted one, and the extremes.
func BenchmarkReview(b *testing.B) {
	matches := extremes(b)
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} {
		for seed, rounds := uint64(0), 0; rounds != 10; seed++ {
			r := played(b, evenTeams(set), atRandom, seed)
			end := matchAt(b, r, len(r.Choices))
			matches[set.String()], rounds = r, end.Round()
		}
	}
	matches["Arena drafted"] = played(b, drafted(duel.Arena), atRandom, 1)
	for _, name := range slices.Sorted(maps.Keys(matches)) {
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				for a, done := New(matches[name], duel.Team1, Options{}), false; !done; {
					start := time.Now()
					done = a.Step(1000)
					longest = max(longest, time.Since(start))
				}
			}
			b.ReportMetric(1000*longest.Seconds(), "ms/longest-step")
		})
	}
}
