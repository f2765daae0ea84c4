package online_test

import (
	"encoding/json"
	"errors"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// A device is one player's table, connection and session, as the window and the console have them.
type device struct {
	t       testing.TB
	route   *relaytest.Route
	table   *online.Table
	conn    *online.Conn
	session *play.Session
	leader  *bot.Leader
	// rollbacks counts the times that its game had to give way to another device's.
	rollbacks int
}

func everySet() []duel.RuleSet {
	return append(duel.RuleSets(), duel.Advanced.WithPowers(), duel.Arena.WithPowers())
}

func terms(set duel.RuleSet, seed uint64) record.Record {
	r := record.Record{ID: uint32(seed), Rules: set.Rules()}
	if r.Rules.HasCallOuts() {
		r.Pool = roster.DraftFor(set, seed).Pool
	}
	return r
}

func newDevice(t testing.TB, route *relaytest.Route, table online.Table, seed uint64) *device {
	t.Helper()
	d := &device{t: t, route: route, table: &table, leader: bot.New(bot.Warrior, seed)}
	d.open(table.Game(0))
	d.dial()
	t.Cleanup(func() { d.conn.Close() })
	return d
}

func invite(t testing.TB, server *relaytest.Server, terms record.Record) *device {
	t.Helper()
	route := server.Route()
	return newDevice(t, route, online.Invite(route.Network.Crypto, "Ana", terms), uint64(terms.ID))
}

// follow opens a link on a new device, and accepts it under a name if it is an invitation.
func follow(t testing.TB, server *relaytest.Server, link record.Link, name string) *device {
	t.Helper()
	parsed, err := record.ParseLink(link.At("https://example.org/"))
	must(t, err)
	table, err := online.ReadLink(parsed)
	must(t, err)
	route := server.Route()
	if link.Purpose == record.Invite {
		table = table.Accept(route.Network.Crypto, name)
	}
	return newDevice(t, route, table, uint64(table.Terms.ID)+uint64(len(name))+1000)
}

// meet returns two devices that have found each other.
func meet(t testing.TB, server *relaytest.Server, terms record.Record) (host, guest *device) {
	t.Helper()
	host = invite(t, server, terms)
	guest = follow(t, server, host.table.Link(), "Bo")
	settle(host, guest)
	return host, guest
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (d *device) open(game play.Game) {
	session, err := play.Open(&game, play.Terms{})
	must(d.t, err)
	d.session = session
}

func (d *device) dial() { d.conn = online.Dial(d.route.Network, d.table, func() {}) }

func stored[T any](t testing.TB, value *T) *T {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	again := new(T)
	must(t, json.Unmarshal(text, again))
	return again
}

// reload keeps only what a device stores.
func (d *device) reload() {
	d.conn.Close()
	d.table = stored(d.t, d.table)
	must(d.t, d.table.Validate())
	d.open(*stored(d.t, d.session.Game))
	d.dial()
}

// exchange brings the session up to date with the table, and the table with the session.
func (d *device) exchange() {
	for {
		_, err := d.table.Exchange(d.session)
		if errors.Is(err, online.ErrDiverged) {
			d.rollbacks++
			d.open(d.table.Game(d.session.Live.Match))
			continue
		}
		must(d.t, err)
		if !d.session.Automatic() {
			return
		}
		must(d.t, d.session.Act())
	}
}

// tend does all that a device does unasked.
func (d *device) tend() {
	d.conn.Receive(d.table)
	d.exchange()
	d.conn.Send(d.table)
}

// decide makes a decision if the player has one to make, and sends nothing yet.
func (d *device) decide() bool {
	d.exchange()
	s := d.session
	if !d.table.YourTurn() || s.Stage() == play.Finished {
		return false
	}
	switch s.Stage() {
	case play.Drafting:
		must(d.t, s.Pick(d.leader.Pick(s.Record.Rules, new(s.Draft()))))
	case play.Building:
		must(d.t, s.Build(roster.ReadyTeams()[(int(s.Record.ID)+int(s.Here()))%len(roster.ReadyTeams())].Team))
	default:
		choice, _ := d.leader.Think(new(s.View())).Step(1 << 30)
		must(d.t, s.Choose(choice))
	}
	d.exchange()
	return true
}

// until tends devices until a condition holds.
func until(what string, condition func() bool, devices ...*device) {
	devices[0].t.Helper()
	relaytest.Until(devices[0].t, what, func() bool {
		for _, d := range devices {
			d.tend()
		}
		return condition()
	})
}

// settle waits until the devices of two players have each other's letters.
func settle(devices ...*device) {
	devices[0].t.Helper()
	until("the tables agree", func() bool {
		for _, d := range devices {
			if !d.conn.Connected() || !d.conn.Delivered(d.table) || !d.table.Agrees(devices[0].table) {
				return false
			}
		}
		return true
	}, devices...)
}

// playOn has the devices make so many decisions, or all of them, with something done after each.
func playOn(decisions int, after func(*device), devices ...*device) {
	devices[0].t.Helper()
	until("the decisions are made", func() bool {
		over := true
		for _, d := range devices {
			if decisions != 0 && d.decide() {
				decisions--
				after(d)
			}
			over = over && d.session.Stage() == play.Finished
		}
		return over || decisions == 0
	}, devices...)
}

const toTheEnd = -1

func nothing(*device) {}

// finish plays to the end, and fails the test unless every device then holds the same record of a whole match.
func finish(after func(*device), devices ...*device) {
	t := devices[0].t
	t.Helper()
	playOn(toTheEnd, after, devices...)
	want := devices[0].session.Record
	for _, d := range devices {
		if got := d.session.Record; got.String() != want.String() || !d.session.Finished() {
			t.Fatalf("one device ends with\n%v, and another with\n%v", want, got)
		}
	}
}

// eachKind runs a test with open moves, and with secret ones.
func eachKind(t *testing.T, test func(t *testing.T, terms record.Record)) {
	for _, set := range []duel.RuleSet{duel.Arena, duel.Advanced} {
		t.Run(set.String(), func(t *testing.T) { test(t, terms(set, 1)) })
	}
}
