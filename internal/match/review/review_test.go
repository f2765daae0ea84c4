package review

import (
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
)

// checkStory holds a story to the record that it tells of.
func checkStory(t *testing.T, r record.Record, s Story) {
	t.Helper()
	if s.Kind == Pick {
		earlier := s.At.Rewind(r)
		draft, _ := earlier.Draft()
		side, _ := draft.Next()
		if side != s.Side || r.Pool[r.Picks[s.At.Index]] != s.Picked || !slices.Contains(draft.Left(), slices.Index(r.Pool[:], s.Passed)) {
			t.Errorf("the pick was not open to that side: %+v", s)
		}
	}
	if s.Round == Teams {
		return
	}
	m := matchAt(t, r, s.At.Index)
	var fought []duel.Summary
	for _, account := range duel.Account(play.Events(r)[len(play.Events(r.Before(s.At.Index))):]).Duels() {
		fought = append(fought, account.Summary())
	}
	for i, account := range s.AsPlayed.Duels() {
		if account.Summary().DuelEnded != fought[i].DuelEnded {
			t.Errorf("round %d: duel %d was not fought so", s.Round, i+1)
		}
	}
	legal := m.AppendChoices(nil)
	if m.Next().Phase == duel.Ordering {
		legal = bot.Orders(&m, s.Side)
	}
	if m.Round() != s.Round || s.Kind != Sound && (s.Other == s.Played || !slices.Contains(legal, s.Other) || len(s.Instead.Duels()) == 0) {
		t.Errorf("round %d: kind %d has %v in place of %v", s.Round, s.Kind, s.Other, s.Played)
	}
	if even := len(m.Standing(duel.Team1)) == len(m.Standing(duel.Team2)); s.Kind == SecretOrder && even && !r.Rules.HasPowers() {
		t.Errorf("round %d: a secret order between equal teams is called a mistake", s.Round)
	}
}

func TestStoriesOfCarelessMatches(t *testing.T) {
	t.Parallel()
	seen := map[Kind]bool{}
	for _, set := range duel.RuleSets() {
		r := played(t, evenTeams(set), atRandom, 1)
		g, end := graphOf(r), matchAt(t, r, len(r.Choices))
		winner, _ := end.Winner()
		chances := g.Chances(winner)
		if len(chances) != end.Round()+1 || chances[end.Round()] != certain(duel.Team1) {
			t.Fatalf("%v: the winner's graph of %d rounds is %v", set, end.Round(), chances)
		}
		decisive := g.Decisive()
		fromEven := slices.Insert(slices.Clone(chances), 0, estimate(0.5))
		for round := range chances {
			if fromEven[round+1].Value-fromEven[round].Value > fromEven[decisive+1].Value-fromEven[decisive].Value {
				t.Errorf("%v: round %d moved more than round %d: %v", set, round, decisive, chances)
			}
			if !testing.Short() || round == decisive {
				story := storyOf(g, round)
				checkStory(t, r, story)
				seen[story.Kind] = true
			}
		}
	}
	if !seen[Move] || !seen[Guess] {
		t.Errorf("only these kinds came up: %v", seen)
	}
}

func TestADraftIsLookedInto(t *testing.T) {
	t.Parallel()
	r := played(t, drafted(duel.Arena), atRandom, 1)
	story := storyOf(graphOf(r), Teams)
	if checkStory(t, r, story); story.Kind != Pick {
		t.Errorf("taking the pool from the top is called %+v", story)
	}
}

func TestUnfinishedRecords(t *testing.T) {
	t.Parallel()
	whole := played(t, evenTeams(duel.Basic), atRandom, 1)
	for choices, rounds := range []int{0, 0, 1, 1, 2} {
		r := whole.Before(choices)
		g := graphOf(r)
		if checkStory(t, r, storyOf(g, g.Decisive())); g.Rounds() != rounds {
			t.Errorf("%d choices make %d rounds, want %d", choices, g.Rounds(), rounds)
		}
	}
}

// TestAShownOrderIsAChoice has a team that sweeps the rivals in one order, and is given the reverse.
func TestAShownOrderIsAChoice(t *testing.T) {
	t.Parallel()
	r := between(duel.Basic.Rules(),
		duel.Team{{HP: 1, Attack: 30, Speed: 2}, {HP: 1, Attack: 20, Speed: 4}, {HP: 1, Attack: 10, Speed: 6}, {HP: 1, Attack: 1, Speed: 8}},
		duel.Team{{HP: 1, Attack: 1, Speed: 7}, {HP: 10, Attack: 1, Speed: 5}, {HP: 20, Attack: 1, Speed: 3}, {HP: 30, Attack: 1, Speed: 1}})
	r.Scenario = &record.Scenario{}
	r.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
	r = played(t, r, firstOption, 0)
	g := graphOf(r)
	if start := g.Chances(duel.Team1)[0]; start.Value < 0.95 {
		t.Errorf("one order wins at once, and the graph starts at %v", start)
	}
	story := storyOf(g, 1)
	if checkStory(t, r, story); story.Kind != ShownOrder || story.Side != duel.Team1 || story.Other != duel.Order(4, 3, 2, 1) || !story.ForcesWin {
		t.Errorf("the story has kind %d, with %v for %v", story.Kind, story.Other, story.Side)
	}
}

func firstOption(view *duel.View, _ *rand.Rand) duel.Choice { return view.AppendChoices(nil)[0] }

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

// inSteps reviews a match some positions at a time, and counts the steps.
func inSteps(r record.Record, positions int) (chances []Chance, story Story, steps int) {
	g := NewGraph(r)
	for !g.Step(positions) {
		steps++
	}
	inquiry := g.Inquire(g.Decisive())
	for !inquiry.Step(positions) {
		steps++
	}
	return g.Chances(duel.Team1), inquiry.Story(), steps
}

func TestWorkIsBounded(t *testing.T) {
	t.Parallel()
	const step = 10_000
	for name, r := range extremes(t) {
		_, story, steps := inSteps(r, step)
		if checkStory(t, r, story); steps*step > 4*passEffort {
			t.Errorf("%s: it took %d positions", name, steps*step)
		}
	}
}

func TestAReviewDoesNotDependOnItsSteps(t *testing.T) {
	t.Parallel()
	r := played(t, evenTeams(duel.Masks), atRandom, 2)
	chances, story, _ := inSteps(r, 7)
	wantChances, wantStory, _ := inSteps(r, 100_000)
	if !slices.Equal(chances, wantChances) || !reflect.DeepEqual(story, wantStory) {
		t.Errorf("got %v and %v, want %v and %v", chances, story.Other, wantChances, wantStory.Other)
	}
}

// canForce is plain minimax to the end of the match.
func canForce(m duel.Match, side duel.Side) bool {
	if winner, over := m.Winner(); over {
		return winner == side
	}
	mine := m.Next().Side == side
	for _, c := range m.AppendChoices(nil) {
		if canForce(after(m, c), side) == mine {
			return mine
		}
	}
	return !mine
}

func TestAWinThrownAwayUnderArenaIsReallyOne(t *testing.T) {
	t.Parallel()
	brief := clones(duel.Stats{HP: 60, Attack: 14, Defense: 2, Speed: 3})
	brief[0].Speed, brief[1].Attack, brief[2].HP = 5, 22, 90
	proved := 0
	for seed := range uint64(4) {
		r := played(t, between(duel.Arena.Rules(), brief, brief), atRandom, seed)
		g := graphOf(r)
		if s := storyOf(g, g.Decisive()); s.ForcesWin {
			proved++
			if !canForce(after(matchAt(t, r, s.At.Index), s.Other), s.Side) {
				t.Errorf("seed %d: %v at choice %d does not force a win", seed, s.Other, s.At.Index)
			}
		}
	}
	if proved == 0 {
		t.Error("no story had a proof")
	}
}

// BenchmarkReview makes the graph and the first story of a match under each rule set, and of the extremes.
func BenchmarkReview(b *testing.B) {
	matches := extremes(b)
	for _, set := range duel.RuleSets() {
		matches[set.String()] = played(b, evenTeams(set), atRandom, 1)
	}
	for _, name := range slices.Sorted(maps.Keys(matches)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				inSteps(matches[name], 1000)
			}
		})
	}
}

// searching shuffles its orders, and thinks about all else, so that it finds moves which the previews do not show.
func searching(view *duel.View, rng *rand.Rand) duel.Choice {
	if view.Next().Phase == duel.Ordering {
		return bot.Quick(view, rng)
	}
	return bot.New(bot.Elder, 0).Choose(view)
}

func TestALargeSwingHasACause(t *testing.T) {
	t.Parallel()
	const large = 0.3
	matches := uint64(4)
	if testing.Short() {
		matches = 1
	}
	seen := map[Kind]bool{}
	for _, set := range duel.RuleSets() {
		for seed := range matches {
			r := played(t, evenTeams(set), searching, seed)
			g := graphOf(r)
			chances := g.Chances(duel.Team1)
			for round := 1; round < len(chances); round++ {
				if math.Abs(chances[round].Value-chances[round-1].Value) < large {
					continue
				}
				story := storyOf(g, round)
				checkStory(t, r, story)
				seen[story.Kind] = true
				if story.Kind == Sound {
					t.Errorf("%v, seed %d: nothing explains round %d of %v", set, seed, round, chances[round-1:round+1])
				}
			}
		}
	}
	if !seen[GoodMove] {
		t.Errorf("only these kinds came up: %v", seen)
	}
}
