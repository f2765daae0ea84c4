package scenes

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/friend"
)

// A device is a player who plays friends.
type device struct {
	*player
	t *testing.T
	// relay is nil for a game that has none.
	relay   *relaytest.Memory
	route   *relaytest.Route
	backend store.Backend
}

// withRelay runs a test on a relay in memory, where waiting takes no time.
func withRelay(t *testing.T, test func(t *testing.T, relay *relaytest.Memory)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, relaytest.NewMemory()) })
}

func newDevice(t *testing.T, relay *relaytest.Memory) *device {
	t.Helper()
	return deviceOn(t, relay, store.Memory{})
}

func deviceOn(t *testing.T, relay *relaytest.Memory, backend store.Backend) *device {
	t.Helper()
	d := &device{t: t, relay: relay, backend: backend}
	t.Cleanup(d.leave)
	d.reload()
	return d
}

func (d *device) leave() {
	if d.route != nil {
		d.route.Fail(online.ErrUnreachable)
	}
}

// reload starts the game again on what the device has stored.
func (d *device) reload() {
	d.t.Helper()
	d.leave()
	d.player = veteranOn(d.t, d.backend)
	d.Clock = time.Now()
	if d.relay != nil {
		d.route = relaytest.NewRoute(d.relay)
		d.Relay = d.route
	}
	d.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.MaxSpeed })
	d.Home()
	d.Send() // the first picture was made before the device had its clock and its relay
}

func (d *device) link(id string) string {
	d.t.Helper()
	d.Press("copy-" + id)
	return d.Platform.Clipboard
}

func (d *device) moveLink() string {
	d.t.Helper()
	d.Press("send-link")
	return d.link("move")
}

// under returns a match under a rule set, with the teams got in its usual way.
func under(set duel.RuleSet) record.Record { return record.New(set.Rules(), set == duel.Arena, 1) }

func draftedMasks() record.Record { return record.New(duel.Masks.Rules(), true, 1) }

// invite offers a match, gives a name if it is asked for, and returns the invitation.
func (d *device) invite(name string, match record.Record) string {
	d.t.Helper()
	d.Home()
	friend.Invite(d.app, match)
	if d.Await("named", "copy-invitation") == "named" {
		d.Type("name", name)
		d.Press("named")
	}
	return d.link("invitation")
}

func (d *device) accept(name, invitation string) {
	d.t.Helper()
	d.OpenLink(invitation)
	d.Type("name", name)
	d.Press("accept")
}

// table returns the one that was played at last, as it is stored.
func (d *device) table() *online.Table { return &library.Tables(d.Store).All()[0].Value }

// until runs frames on some devices until a condition holds.
func until(what string, condition func() bool, devices ...*device) {
	devices[0].t.Helper()
	met := false
	defer func() {
		for _, d := range devices {
			if !met {
				d.t.Log("A screen says:\n" + d.Words())
			}
		}
	}()
	relaytest.Until(devices[0].t, what, func() bool {
		for _, d := range devices {
			d.Tick()
		}
		met = condition()
		return met
	})
}

// see waits until the screen says a phrase, while other devices run too.
func (d *device) see(phrase string, others ...*device) {
	d.t.Helper()
	until("the screen says "+phrase, func() bool { return strings.Contains(d.Words(), phrase) }, append(others, d)...)
}

// meet returns two devices in a match.
func meet(t *testing.T, relay *relaytest.Memory, match record.Record) (host, guest *device) {
	t.Helper()
	host, guest = newDevice(t, relay), newDevice(t, relay)
	guest.accept("Bo", host.invite("Ana", match))
	until("both are in the match", func() bool { return host.table().Viewed() && guest.table().Viewed() }, host, guest)
	return host, guest
}

// move presses a control that takes a match on, and reports whether there was one.
func (d *device) move() bool {
	d.t.Helper()
	_, calling := d.Find("send")
	for _, c := range d.Surface().Controls() {
		switch {
		case c.Press == nil || !d.Has(c.ID):
		case calling && strings.HasPrefix(c.ID, "fighter-"):
			d.Press(c.ID, "send")
			return true
		case decides(c.ID):
			d.Press(c.ID)
			return true
		}
	}
	return false
}

func decides(id string) bool {
	return slices.Contains([]string{"field", "lock", "decline", "continue"}, id) || strings.HasPrefix(id, "recruit-")
}

// playOn makes so many presses between some devices.
func playOn(presses int, devices ...*device) {
	devices[0].t.Helper()
	for range presses {
		until("someone can move", func() bool { return slices.ContainsFunc(devices, (*device).move) }, devices...)
	}
}

// finish plays to the end, with something done after each press, and fails the test unless all then hold one record.
func finish(after func(*device), devices ...*device) {
	devices[0].t.Helper()
	playing := func(d *device) bool { return !d.Has("rematch") }
	for slices.ContainsFunc(devices, playing) {
		until("someone can move, or the match is over", func() bool {
			if i := slices.IndexFunc(devices, (*device).move); i >= 0 {
				after(devices[i])
				return true
			}
			return !slices.ContainsFunc(devices, playing)
		}, devices...)
	}
	expectOneEnding(devices...)
}

func expectOneEnding(devices ...*device) {
	t := devices[0].t
	t.Helper()
	want := devices[0].table().Current().Record
	for _, d := range devices {
		if got := d.table().Current(); got.Record.String() != want.String() || !got.Over {
			t.Fatalf("one device holds\n%v, and another\n%v", want, got.Record)
		}
		if copies := len(library.Matches(d.Store).Entries()); copies > 0 {
			t.Errorf("%d matches are stored beside the table", copies)
		}
	}
}

func nothing(*device) {}
