package online_test

import (
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// messageCosts returns what each player of some matches has posted, the least first. Each move is
// sent before the next is made, as it is by people, and the players take turns to order first.
func messageCosts(t testing.TB, set duel.RuleSet, matches uint64) []int {
	server := relaytest.Start(t)
	var costs []int
	for seed := range matches {
		host, guest := meet(t, server, terms(set, seed))
		for first, second := host, guest; !host.session.Finished(); first, second = second, first {
			_ = first.decide() || second.decide()
			until("the move has arrived", func() bool { return host.table.Agrees(guest.table) }, host, guest)
		}
		costs = append(costs, len(host.route.Posted()), len(guest.route.Posted()))
		host.conn.Close()
		guest.conn.Close()
	}
	slices.Sort(costs)
	return costs
}

func TestTheMedianMatchCostsAtMost30Messages(t *testing.T) {
	costs := messageCosts(t, duel.Advanced, 25)
	median := costs[len(costs)/2]
	t.Logf("the median of %v is %d", costs, median)
	if median > 30 {
		t.Fail()
	}
}

func BenchmarkMessages(b *testing.B) {
	for _, set := range everySet() {
		b.Run(set.String(), func(b *testing.B) {
			var costs []int
			for b.Loop() {
				costs = messageCosts(b, set, 100)
			}
			b.ReportMetric(float64(costs[len(costs)/2]), "median")
			b.ReportMetric(float64(costs[len(costs)-1]), "most")
		})
	}
}

func TestNoLetterOutgrowsAMessage(t *testing.T) {
	network, err := online.Open("http://127.0.0.1:1")
	must(t, err)
	for _, ready := range roster.ReadyTeams() {
		message, err := online.LargestMessage(network.Crypto, online.TeamMove(ready.Team))
		must(t, err)
		if len(message) >= online.MaxMessage {
			t.Errorf("a message takes %d bytes", len(message))
		}
	}
}

// In this match every blow deals 1, and every fighter is asked about an upgrade in every round.
func TestAMatchOf500Rounds(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, record.Record{Rules: duel.Advanced.Rules()})
	team := roster.ReadyTeams()[0].Team
	for slot := range team {
		team[slot].Stats = duel.Stats{HP: duel.Budget}
	}
	// Each answers many questions between two messages, or the test would be long.
	for _, d := range []*device{host, guest} {
		must(t, d.session.Build(team))
		for _, id := range d.session.Here().Fighters() {
			d.session.SetPlan(id, play.KeepCoins)
		}
	}
	for host.session.Stage() != play.Finished {
		round := host.session.Round()
		until("a round has been fought", func() bool {
			host.session.SetPace(duel.Team1, play.KeepGoing)
			guest.session.SetPace(duel.Team2, play.KeepGoing)
			return host.session.Round() > round || host.session.Stage() == play.Finished
		}, host, guest)
	}
	finish(nothing, host, guest)

	guest.conn.Close()
	server.Restart()
	finish(nothing, host, follow(t, server, guest.table.SeatLink(), ""))

	largest := len(slices.MaxFunc(host.route.Posted(), func(a, b string) int { return len(a) - len(b) }))
	t.Logf("%d rounds, %d pages, and %d bytes in the largest message", host.session.Round(), len(host.table.Books[online.Host]), largest)
	if host.session.Round() < 500 || largest >= online.MaxMessage {
		t.Fail()
	}
}
