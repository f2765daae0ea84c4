package review

import (
	"math"
	"math/rand/v2"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A style makes both sides' choices.
type style func(*duel.View, *rand.Rand) duel.Choice

func atRandom(view *duel.View, rng *rand.Rand) duel.Choice {
	choices := view.AppendChoices(nil)
	return choices[rng.IntN(len(choices))]
}

// hoarding shuffles, and never spends.
func hoarding(view *duel.View, rng *rand.Rand) duel.Choice {
	if view.Next().Phase == duel.Upgrading {
		return duel.Decline()
	}
	return bot.Quick(view, rng)
}

func between(rules duel.Rules, one, two duel.Team) record.Record {
	r := record.Record{Rules: rules}
	for side, team := range [2]duel.Team{one, two} {
		for slot, stats := range team {
			r.Built[side][slot] = roster.Recruit{Name: roster.Names()[side*duel.TeamSize+slot], Stats: stats}
		}
	}
	return r
}

func clones(s duel.Stats) duel.Team { return duel.Team{s, s, s, s} }

// evenTeams returns a match of about ten rounds, or seven under Arena, that has not begun.
func evenTeams(set duel.RuleSet) record.Record {
	team := duel.Team{
		{HP: 150, Attack: 26, Defense: 5, Speed: 4}, {HP: 110, Attack: 31, Defense: 2, Speed: 6},
		{HP: 170, Attack: 22, Defense: 10, Speed: 1}, {HP: 190, Attack: 25, Defense: 3, Speed: 3},
	}
	if set == duel.Masks {
		return record.New(set.Rules(), false, 1)
	}
	if set == duel.Arena {
		for slot := range team {
			team[slot].Attack /= 2
		}
	}
	return between(set.Rules(), team, duel.Team{team[3], team[2], team[1], team[0]})
}

// drafted returns a match that has not begun, between the first eight recruits of a pool.
func drafted(set duel.RuleSet) record.Record {
	return record.Record{Rules: set.Rules(), Pool: roster.DraftFor(duel.Arena, 1).Pool, Picks: []uint8{0, 1, 2, 3, 4, 5, 6, 7}}
}

func played(t testing.TB, r record.Record, s style, seed uint64) record.Record {
	t.Helper()
	m, err := r.Replay(nil)
	rng := rand.New(rand.NewPCG(seed, 0))
	for err == nil && m.Next().Phase != duel.Over {
		view := m.View(m.Next().Side)
		choice := s(&view, rng)
		r.Note(&m, choice)
		err = m.Advance(choice)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func matchAt(t testing.TB, r record.Record, choices int) duel.Match {
	t.Helper()
	r = r.Before(choices)
	m, err := r.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func graphOf(r record.Record) *Graph {
	g := NewGraph(r)
	g.Step(math.MaxInt)
	return g
}

func storyOf(g *Graph, round int) Story {
	inquiry := g.Inquire(round)
	for done := false; !done; {
		done = inquiry.Step(math.MaxInt)
	}
	return inquiry.Story()
}
