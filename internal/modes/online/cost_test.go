package online_test

import (
	"slices"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// Each move is sent before the next is made, as it is by people, and the players take turns to order first.
func TestTheMedianMatchCostsAtMost30Messages(t *testing.T) {
	const matches, thinkingTime = 25, 20 * time.Second
	for _, name := range []string{"Advanced", "dealt Masks", "drafted Masks"} {
		withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
			var costs []int
			for seed := range uint64(matches) {
				host, guest := meet(t, relay, everyKindOfMatch()[name](seed))
				for first, second := host, guest; !host.session.Finished(); first, second = second, first {
					time.Sleep(thinkingTime)
					_ = first.decide() || second.decide()
					stay(0, host, guest)
				}
				costs = append(costs, len(host.route.Posted()), len(guest.route.Posted()))
				host.leave()
				guest.leave()
			}
			slices.Sort(costs)
			median := costs[len(costs)/2]
			t.Logf("%s: the median of %v is %d", name, costs, median)
			if median > 30 {
				t.Fail()
			}
		})
	}
}

func TestNoLetterOutgrowsAMessage(t *testing.T) {
	for _, ready := range roster.ReadyTeams() {
		if size := len(online.LargestMessage(online.TeamMove(ready.Team))); size >= online.MaxMessage {
			t.Errorf("a message takes %d bytes", size)
		}
	}
}

// In this match every blow deals 1, and every fighter is asked about an upgrade in every round.
func TestAMatchOf500Rounds(t *testing.T) {
	if testing.Short() {
		t.Skip("it is a long match")
	}
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, record.Record{Rules: duel.Advanced.Rules()})
		team := roster.ReadyTeams()[0].Team
		for slot := range team {
			team[slot].Stats = duel.Stats{HP: duel.Budget}
		}
		for _, d := range []*device{host, guest} {
			must(t, d.session.Build(team))
			for _, id := range d.session.Here().Fighters() {
				d.session.SetPlan(id, play.KeepCoins)
			}
		}
		for host.session.Stage() != play.Finished {
			host.session.SetPace(duel.Team1, play.KeepGoing)
			guest.session.SetPace(duel.Team2, play.KeepGoing)
			stay(time.Second, host, guest)
		}
		finish(nothing, host, guest)

		guest.leave()
		relay.Restart()
		finish(nothing, host, follow(t, relay, guest.table.ShortSeatLink().At(site), ""))

		largest := len(slices.MaxFunc(host.route.Posted(), func(a, b string) int { return len(a) - len(b) }))
		t.Logf("%d rounds, %d pages, and %d bytes in the largest message", host.session.Round(), len(host.table.Books[online.Host]), largest)
		if host.session.Round() < 500 || largest >= online.MaxMessage {
			t.Fail()
		}
	})
}
