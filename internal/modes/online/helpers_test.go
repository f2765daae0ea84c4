package online_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

const site = "https://example.org/duel/"

// A device is one player's table, client and session, as the window and the console have them.
type device struct {
	t     testing.TB
	route *relaytest.Route
	table *online.Table
	// client is nil while the player is away, or has no relay.
	client  *online.Client
	session *play.Session
	// A device with a leader plays as a person might. One without throws dice, and builds fighters who fall at once.
	leader *bot.Leader
	dice   *rand.Rand
	// rollbacks counts the times that its game had to give way to another device's.
	rollbacks int
}

// everyKindOfMatch returns a maker of terms for each rule set and each way to get its teams.
func everyKindOfMatch() map[string]func(seed uint64) record.Record {
	kind := func(set duel.RuleSet, draft bool) func(uint64) record.Record {
		return func(seed uint64) record.Record { return newTerms(set, draft, seed) }
	}
	return map[string]func(uint64) record.Record{
		"Basic": kind(duel.Basic, false), "Advanced": kind(duel.Advanced, false),
		"built Arena": kind(duel.Arena, false), "drafted Arena": kind(duel.Arena, true),
		"dealt Masks": kind(duel.Masks, false), "drafted Masks": kind(duel.Masks, true),
	}
}

func newTerms(set duel.RuleSet, draft bool, seed uint64) record.Record {
	r := record.New(set.Rules(), draft, seed)
	r.ID = uint32(seed)
	return r
}

func terms(set duel.RuleSet, seed uint64) record.Record {
	return newTerms(set, set == duel.Arena, seed)
}

// withRelay runs a test on a relay in memory, where waiting takes no time.
func withRelay(t *testing.T, test func(t *testing.T, relay *relaytest.Memory)) {
	synctest.Test(t, func(t *testing.T) { test(t, relaytest.NewMemory()) })
}

// eachKind runs a test with open moves, and with secret ones.
func eachKind(t *testing.T, test func(t *testing.T, relay *relaytest.Memory, terms record.Record)) {
	for _, set := range []duel.RuleSet{duel.Arena, duel.Advanced} {
		t.Run(set.String(), func(t *testing.T) {
			withRelay(t, func(t *testing.T, relay *relaytest.Memory) { test(t, relay, terms(set, 1)) })
		})
	}
}

// newDevice returns a device that is online, unless the relay is nil.
func newDevice(t testing.TB, relay online.Relay, table online.Table) *device {
	t.Helper()
	seed := uint64(table.Terms.ID)<<1 | uint64(table.Role)
	d := &device{t: t, table: &table, leader: bot.New(bot.Warrior, seed), dice: rand.New(rand.NewPCG(seed, 0))}
	if relay != nil {
		d.route = relaytest.NewRoute(relay)
	}
	d.reload()
	t.Cleanup(d.leave)
	return d
}

// follow opens a link on a new device, and accepts it under a name if it is an invitation.
func follow(t testing.TB, relay online.Relay, link, name string) *device {
	t.Helper()
	table, err := online.ParseTable(link)
	must(t, err)
	if table.Seed == nil {
		table = table.Accept(name)
	}
	return newDevice(t, relay, table)
}

// invite returns a host and a guest who has accepted, neither of whom has sent anything.
func invite(t testing.TB, relay online.Relay, terms record.Record) (host, guest *device) {
	t.Helper()
	host = newDevice(t, relay, online.Invite("Ana", terms))
	return host, follow(t, relay, host.table.Link().At(site), "Bo")
}

// meet returns two devices that have found each other.
func meet(t testing.TB, relay online.Relay, terms record.Record) (host, guest *device) {
	t.Helper()
	host, guest = invite(t, relay, terms)
	settle(host, guest)
	return host, guest
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stored[T any](t testing.TB, value *T) *T {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	again := new(T)
	must(t, json.Unmarshal(text, again))
	return again
}

func (d *device) leave() {
	if d.client != nil {
		d.client.Close()
		d.client = nil
	}
}

// reload keeps only what a device stores, which is its table.
func (d *device) reload() {
	d.leave()
	d.table = stored(d.t, d.table)
	must(d.t, d.table.Validate())
	d.open()
	if d.route != nil {
		d.client = online.NewClient(d.route, time.Now, func() {})
		d.client.Watch(d.table)
	}
}

func (d *device) open() {
	session, err := play.Open(new(d.table.Game(d.table.Current().Number)), play.Terms{Send: d.table.Play})
	must(d.t, err)
	d.session = session
}

func (d *device) status() online.Status { return d.table.Status(time.Now()) }

func (d *device) expect(want online.Status) {
	d.t.Helper()
	if got := d.status(); got != want {
		d.t.Fatalf("%s has status %d, want %d", d.table.Name(), got, want)
	}
}

// catchUp brings the session up to date with the table, and makes the decisions that need nobody.
func (d *device) catchUp() {
	if d.session.Live.Match != d.table.Current().Number {
		d.open()
	}
	for d.table.Playable() {
		err := d.session.Update(d.table.LiveState(d.session.Live.Match))
		if errors.Is(err, play.ErrDiverged) {
			d.rollbacks++
			d.open()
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
	if d.client != nil {
		d.client.Receive()
		d.catchUp()
		d.client.Send()
	}
}

// decide makes a decision if the player has one to make, and sends nothing yet.
func (d *device) decide() bool {
	d.catchUp()
	if d.status() != online.YourTurn {
		return false
	}
	switch s := d.session; {
	case s.Stage() == play.Drafting:
		draft := s.Draft()
		index := d.dice.IntN(roster.PoolSize)
		for _, taken := draft.Owner(index); taken; _, taken = draft.Owner(index) {
			index = (index + 1) % roster.PoolSize
		}
		must(d.t, s.Pick(index))
	case s.Stage() == play.Building:
		must(d.t, s.Build(d.team()))
	case d.leader == nil:
		choices := new(s.View()).AppendChoices(nil)
		must(d.t, s.Choose(choices[d.dice.IntN(len(choices))]))
	default:
		choice, _ := d.leader.Think(new(s.View())).Step(1 << 30)
		must(d.t, s.Choose(choice))
	}
	d.catchUp()
	return true
}

func (d *device) team() roster.Team {
	ready := roster.ReadyTeams()
	team := ready[(int(d.session.Record.ID)+int(d.session.Here()))%len(ready)].Team
	if d.leader == nil {
		for slot := range team {
			team[slot].Stats = duel.Stats{HP: 1 + d.dice.IntN(50), Attack: 25, Speed: d.dice.IntN(10)}
		}
	}
	return team
}

// link returns the move link, as the player takes it.
func (d *device) link() string {
	d.table.MarkLinked()
	return d.table.MoveLink(site)
}

func (d *device) tryLink(text string) (news bool, err error) {
	d.t.Helper()
	link, err := online.ParseMoveLink(text)
	must(d.t, err)
	if !link.IsFor(d.table.Invitation) {
		d.t.Fatal("the link is for another table")
	}
	defer d.catchUp()
	return d.table.Open(link)
}

func (d *device) openLink(text string) {
	d.t.Helper()
	_, err := d.tryLink(text)
	must(d.t, err)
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

// stay has devices stay online for a time. It is for a relay in memory.
func stay(length time.Duration, devices ...*device) {
	for end := time.Now().Add(length); ; time.Sleep(min(time.Until(end), max(length/50, time.Second), 30*time.Second)) {
		for busy := true; busy; {
			busy = false
			for _, d := range devices {
				d.tend()
			}
			synctest.Wait()
			for _, d := range devices {
				busy = busy || d.client != nil && d.client.Pending()
			}
		}
		if !time.Now().Before(end) {
			return
		}
	}
}

// visit has a player open the game, make any moves that they can, and leave.
func (d *device) visit() {
	d.reload()
	stay(0, d)
	for d.decide() {
		stay(0, d)
	}
	d.leave()
}

// settle waits until some devices have each other's letters.
func settle(devices ...*device) {
	devices[0].t.Helper()
	until("the tables agree", func() bool {
		for _, d := range devices {
			for _, other := range devices {
				if !d.client.Connected(d.table) || d.client.Sending() || d.table.Friend() == "" && d != other || d.table.Lacks(other.table) {
					return false
				}
			}
		}
		return true
	}, devices...)
}

// playOn has the devices make so many decisions, or all of them, with something done after each.
func playOn(decisions int, after func(*device), devices ...*device) {
	devices[0].t.Helper()
	for over := false; !over && decisions != 0; decisions-- {
		until("someone can decide, or the match is over", func() bool {
			over = true
			for _, d := range devices {
				if d.decide() {
					after(d)
					over = false
					return true
				}
				over = over && d.session.Stage() == play.Finished
			}
			return over
		}, devices...)
	}
}

const toTheEnd = -1

func nothing(*device) {}

// finish plays to the end, and fails the test unless every device then holds the same record of a whole match.
func finish(after func(*device), devices ...*device) {
	devices[0].t.Helper()
	playOn(toTheEnd, after, devices...)
	expectOneEnding(devices...)
}

func expectOneEnding(devices ...*device) {
	t := devices[0].t
	t.Helper()
	want := devices[0].session
	for _, d := range devices {
		got := d.session
		if got.Record.String() != want.Record.String() || got.Live.Resigned != want.Live.Resigned || !got.Finished() {
			t.Fatalf("one device ends with\n%v, and another with\n%v", want.Record, got.Record)
		}
	}
}
