package online_test

import (
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// expectFault waits until a device has stopped its match because of the rival, and checks that its game is unharmed.
func expectFault(honest, cheat *device, cause string) {
	t := honest.t
	t.Helper()
	before := honest.session.Record.String()
	relaytest.Until(t, "the match is stopped", func() bool {
		cheat.conn.Receive(cheat.table)
		cheat.conn.Send(cheat.table)
		honest.tend()
		return honest.table.Current().Fault != nil
	})
	honest.reload()
	honest.tend()
	fault := honest.table.Current().Fault
	if fault.Side == honest.session.Here() || !strings.Contains(fault.Cause.Error(), cause) {
		t.Errorf("%v %v", fault.Side, fault.Cause)
	}
	if honest.table.YourTurn() || honest.session.Record.String() != before {
		t.Error("the match has gone on")
	}
}

func TestASealedMoveCannotBeRead(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, terms(duel.Basic, 1))
	var sizes []int
	for _, what := range []string{"team", "order"} {
		host.decide()
		settle(host, guest)
		posted := host.route.Posted()
		plain, err := guest.table.Read(guest.route.Network.Crypto, posted[len(posted)-1])
		must(t, err)
		_, sealed, _ := strings.Cut(plain, `"sealed":`)
		sealed, _, _ = strings.Cut(sealed, "}")
		_, box, _ := strings.Cut(sealed, `"box":`)
		if host.table.SealedMove() == "" || !strings.Contains(sealed, `"hash"`) || strings.Contains(sealed, `"move"`) || strings.Contains(sealed, `"salt"`) {
			t.Errorf("the sealed %s is sent as %s", what, sealed)
		}
		if what == "team" && strings.Contains(plain, host.table.SealedMove()) {
			t.Errorf("the team is in %s", plain)
		}
		if strings.Contains(strings.Join(posted, ""), `"name"`) {
			t.Error("the relay can read the letters")
		}
		sizes = append(sizes, len(box))
		guest.decide()
		settle(host, guest)
	}
	if sizes[0] != sizes[1] {
		t.Errorf("the boxes tell of their contents by their sizes, %v", sizes)
	}
}

func TestABrokenCommitmentStopsTheMatch(t *testing.T) {
	server := relaytest.Start(t)
	cheats := map[string]func(host, guest *device){
		// It is changed once it is open, since a table takes a changed pledge back when the relay repeats the first.
		"another order": func(host, guest *device) {
			sealed := guest.table.SealedMove()
			until("the order is opened", func() bool {
				guest.conn.Receive(guest.table)
				return guest.table.SealedMove() == ""
			}, host)
			guest.table.Reword(map[bool]string{true: "b", false: "a"}[sealed == "a"])
		},
		"no proof": func(_, guest *device) { guest.table.Force(guest.table.SealedMove()) },
	}
	for name, cheat := range cheats {
		t.Run(name, func(t *testing.T) {
			host, guest := meet(t, server, terms(duel.Basic, 1))
			playOn(2, nothing, host, guest)
			settle(host, guest)
			guest.decide()
			settle(host, guest)
			host.decide()
			cheat(host, guest)
			expectFault(host, guest, "not the one they had sealed")
		})
	}
}

func TestAnIllegalMoveStopsTheMatch(t *testing.T) {
	server := relaytest.Start(t)
	giants := roster.ReadyTeams()[0].Team
	giants[0].HP += duel.Budget
	unbudgeted := record.Record{Rules: duel.Basic.Rules(), Scenario: &record.Scenario{}, Built: [2]roster.Team{giants, giants}}
	for _, c := range []struct {
		set         duel.RuleSet
		decisions   int
		move, cause string
	}{
		{duel.Arena, 0, "z", "the pool has no such fighter"},
		{duel.Arena, 9, "e", "a move in round 1 that the rules do not allow"},
		{duel.Arena, 9, "(x)", "a move in round 1 that the rules do not allow"},
		{duel.Basic, 1, online.TeamMove(giants), "a team that cannot be fielded"},
		{duel.Basic, 1, "(" + unbudgeted.String() + ")", "no ordinary team"},
		{duel.Basic, 3, "y", "a move in round 1 that the rules do not allow"},
	} {
		host, guest := meet(t, server, terms(c.set, 1))
		for range c.decisions {
			_ = host.decide() || guest.decide()
			settle(host, guest)
		}
		guest.table.Force(c.move)
		expectFault(host, guest, c.cause)
	}
}

func TestNobodyCanMoveForAnother(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, terms(duel.Arena, 1))
	third := host.table.Accept(host.route.Network.Crypto, "Cy")
	var forgeries []string
	for _, forger := range []*online.Table{host.table, &third} {
		message, err := forger.Forge(host.route.Network.Crypto, online.Guest, "!")
		must(t, err)
		forgeries = append(forgeries, message)
	}
	guest.route.Tamper(func(text string) []string { return append(forgeries[:2:2], text) })
	finish(nothing, host, guest)
	if _, resigned := host.session.Resigner(); resigned {
		t.Error("the guest was made to resign")
	}
}

func TestALaterVersionIsNoCheat(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, terms(duel.Arena, 1))
	guest.table.Upgrade()
	guest.conn.Send(guest.table)
	until("the version is noticed", host.table.TooNew, host)
	if m := host.table.Current(); m.Fault != nil || len(m.Record.Picks) > 0 {
		t.Errorf("the letter was read: %+v", m)
	}
}

func TestADamagedLinkIsRefused(t *testing.T) {
	network, err := online.Open("http://127.0.0.1:1")
	must(t, err)
	table := online.Invite(network.Crypto, "Zoë & <Co>", terms(duel.Arena, 1))
	read := func(text string) (online.Table, error) {
		link, err := record.ParseLink(text)
		if err != nil {
			return online.Table{}, err
		}
		return online.ReadLink(link)
	}
	for _, link := range []record.Link{table.Link(), table.SeatLink()} {
		text := link.At("https://example.org/")
		wrapped := "Join me:\n> " + strings.ToUpper(text[:50]) + "\n> " + text[50:] + "."
		if got, err := read(wrapped); err != nil || got.ID() != table.ID() || got.Host != table.Host {
			t.Errorf("%s opens as %+v, %v", wrapped, got.Invitation, err)
		}
		for end := range text {
			if _, err := read(text[:end]); err == nil {
				t.Errorf("%s opens", text[:end])
			}
			if _, err := read(text[:end] + "2" + text[end+1:]); err == nil && end > strings.Index(text, "=") && text[end] != '2' {
				t.Errorf("%s opens with letter %d altered", text, end)
			}
		}
		for _, note := range [][]byte{nil, link.Note[:16], append(link.Note, "\uE000"...)} {
			link.Note = note
			if _, err := read(link.At("")); err == nil {
				t.Errorf("the note %q is taken", note)
			}
		}
	}
}
