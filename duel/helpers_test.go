package duel

import "testing"

// sweep returns how many cases a long test tries: a tenth of them under -short.
func sweep(cases uint64) uint64 {
	if testing.Short() {
		return cases / 10
	}
	return cases
}

func advanced(coins int) Rules { return Rules{Set: Advanced, Coins: coins} }

func arena(coins int, t Tuning) Rules { return Rules{Set: Arena, Coins: coins, Tuning: t} }

func clones(s Stats) Team { return Team{s, s, s, s} }

func start(tb testing.TB, rules Rules, team1, team2 Team) Match {
	tb.Helper()
	m, err := New(rules, team1, team2)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func apply(tb testing.TB, m *Match, choices ...Choice) []Event {
	tb.Helper()
	var all []Event
	for _, c := range choices {
		events, err := m.Apply(c)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, events...)
	}
	return all
}

// playRound plays one round in order of number, declining every upgrade.
func playRound(tb testing.TB, m *Match) {
	tb.Helper()
	apply(tb, m, Order(m.Standing(Team1)...), Order(m.Standing(Team2)...))
	for m.Next().Phase == Upgrading {
		apply(tb, m, Decline())
	}
}
