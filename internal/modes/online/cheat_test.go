package online_test

import (
	"errors"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// deliver gives each of two devices the other's letters, twice, so that both have opened any secrets.
func deliver(host, guest *device) {
	for range 2 {
		host.openLink(guest.link())
		guest.openLink(host.link())
	}
}

// expectFault checks that a cheat's letter stops the match, and leaves the honest player's game unharmed.
func expectFault(honest, cheat *device, cause string) {
	t := honest.t
	t.Helper()
	before := honest.session.Record.String()
	honest.openLink(cheat.link())
	honest.reload()
	honest.expect(online.Stopped)
	if err := honest.table.Obstacle(); !strings.Contains(err.Error(), "because Bo has") || !strings.Contains(err.Error(), cause) {
		t.Error(err)
	}
	if honest.decide() || honest.session.Record.String() != before {
		t.Error("the match has gone on")
	}
}

func TestASealedTeamCannotBeReadOrToldByItsSize(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		sizes := map[int]bool{}
		for _, ready := range roster.ReadyTeams() {
			host, guest := invite(t, relay, terms(duel.Basic, 1))
			guest.catchUp()
			must(t, guest.session.Build(ready.Team))
			stay(0, guest)
			message := guest.route.Posted()[0]
			if plain := host.table.Plain(message); !strings.Contains(plain, `"hash"`) || strings.Contains(plain, guest.table.SealedMove()) {
				t.Errorf("the sealed team is sent as %s", plain)
			}
			sizes[len(message)] = true
		}
		if len(sizes) != 1 {
			t.Errorf("the messages have the sizes %v", sizes)
		}
	})
}

func TestABrokenCommitmentStopsTheMatch(t *testing.T) {
	for name, cheat := range map[string]func(host, guest *device){
		"another order": func(host, guest *device) {
			sealed := guest.table.SealedMove()
			guest.openLink(host.link())
			guest.table.Reword(map[bool]string{true: "b", false: "a"}[sealed == "a"])
		},
		"no proof": func(host, guest *device) {
			guest.openLink(host.link())
			guest.table.DropProof()
		},
	} {
		t.Run(name, func(t *testing.T) {
			host, guest := invite(t, nil, terms(duel.Basic, 1))
			playByLinks(host, guest, 3)
			host.decide()
			cheat(host, guest)
			expectFault(host, guest, "not the one they had sealed")
		})
	}
}

func TestAnIllegalMoveStopsTheMatch(t *testing.T) {
	giants := roster.ReadyTeams()[0].Team
	giants[0].HP += duel.Budget
	unbudgeted := record.Record{Rules: duel.Basic.Rules(), Scenario: &record.Scenario{}, Built: [2]roster.Team{giants, giants}}
	for _, c := range []struct {
		set         duel.RuleSet
		decisions   int
		move, cause string
	}{
		{duel.Arena, 0, "z", "a fighter who is not to be had"},
		{duel.Arena, 9, "e", "a move in round 1 that the rules do not allow"},
		{duel.Arena, 9, "(x)", "a move in round 1 that the rules do not allow"},
		{duel.Basic, 1, online.TeamMove(giants), "a team that cannot be fielded"},
		{duel.Basic, 1, "(" + unbudgeted.String() + ")", "a team that cannot be fielded"},
		{duel.Basic, 3, "y", "a move in round 1 that the rules do not allow"},
	} {
		host, guest := invite(t, nil, terms(c.set, 1))
		deliver(host, guest)
		for range c.decisions {
			_ = host.decide() || guest.decide()
			deliver(host, guest)
		}
		guest.table.Force(c.move)
		expectFault(host, guest, c.cause)
	}
}

func TestNobodyCanMoveForAnother(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, terms(duel.Arena, 1))
		third := host.table.Accept("Cy")
		forgeries := []string{host.table.Forge(online.Guest, "!"), third.Forge(online.Guest, "!"), third.Forge(online.Host, "!")}
		guest.route.Tamper(func(text string) []string { return append(forgeries[:3:3], text) })
		finish(nothing, host, guest)
		if _, resigned := host.session.Resigner(); resigned {
			t.Error("a player was made to resign")
		}
	})
}

func TestALaterVersionIsNoCheat(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Arena, 1))
	deliver(host, guest)
	guest.table.Upgrade()
	host.openLink(guest.link())
	if m := host.table.Current(); !errors.Is(host.table.Obstacle(), online.ErrTooNew) || m.Fault != nil || len(m.Record.Picks) > 0 {
		t.Errorf("the letter was read: %+v", m)
	}
}
