package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
)

// widestName takes as much room as a name can.
const widestName = "WWWWWWWWWWWW"

// A device is a player whose game has a relay.
type device struct {
	*player
	t       *testing.T
	server  *relaytest.Server
	route   *relaytest.Route
	backend store.Backend
	// reloadedAt is the record at the last reload.
	reloadedAt string
}

func newDevice(t *testing.T, server *relaytest.Server) *device {
	t.Helper()
	d := &device{t: t, server: server, backend: store.Memory{}}
	d.reload()
	return d
}

// reload starts the game again on what the device has stored.
func (d *device) reload() {
	d.t.Helper()
	if d.route != nil {
		d.route.SetOffline(true)
	}
	d.route = d.server.Route()
	d.player = veteranOn(d.t, d.backend)
	d.Network = d.route.Network
	d.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.MaxSpeed })
	d.Home()
}

// secondTab starts the game beside the one that is running.
func (d *device) secondTab() *device {
	tab := &device{t: d.t, server: d.server, backend: d.backend}
	tab.reload()
	return tab
}

func (d *device) link(id string) string {
	d.t.Helper()
	d.Press("copy-" + id)
	return d.Platform.Clipboard
}

// invite presses some of the rules' controls, and returns the invitation.
func (d *device) invite(name string, rules ...string) string {
	d.t.Helper()
	d.Press("friend")
	d.Press(rules...)
	d.Type("name", name)
	d.Press("invite")
	return d.link("invitation")
}

func (d *device) accept(name, invitation string) {
	d.t.Helper()
	d.OpenLink(invitation)
	d.Type("name", name)
	d.Press("accept")
}

func (d *device) table() *online.Table { return d.app.Courier.Recent()[0].Table }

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

// meet returns two devices in a match, under rules chosen by their controls.
func meet(t *testing.T, rules ...string) (host, guest *device) {
	t.Helper()
	server := relaytest.Start(t)
	host, guest = newDevice(t, server), newDevice(t, server)
	guest.accept("Bo", host.invite("Ana", rules...))
	until("both are in the match", func() bool {
		return len(library.Matches(host.Store).All())+len(library.Matches(guest.Store).All()) == 2
	}, host, guest)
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
	return slices.Contains([]string{"field", "fight", "lock", "next", "decline", "continue", "summons-1"}, id) || strings.HasPrefix(id, "recruit-")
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
	t := devices[0].t
	t.Helper()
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
	want := latest(devices[0].player)
	for _, d := range devices {
		if got := latest(d.player); got.Record.String() != want.Record.String() || !got.Finished() {
			t.Fatalf("one device holds\n%v, and another\n%v", want.Record, got.Record)
		}
	}
}

func nothing(*device) {}

// alike waits until two devices with one seat show the same. Until then, one may ask what the other has answered.
func alike(a, b *device) {
	a.t.Helper()
	until("both show the same", func() bool { return a.Words() == b.Words() }, a, b)
}

func TestAGameWithNoRelayOffersNoLiveMatch(t *testing.T) {
	invitation := newDevice(t, relaytest.Start(t)).invite("Ana")
	d := veteran(t)
	if d.Has("friend") {
		t.Error("the title offers it")
	}
	d.OpenLink(invitation)
	d.Expect("has no relay")
}

func TestNothingContactsTheRelayBeforeAnInvitationIsMadeOrAccepted(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := newDevice(t, server), newDevice(t, server)
	host.Press("friend", "invite")
	host.Expect("It sees your network address")
	host.Type("name", "Bartholomew III")
	host.Press("invite")
	if said := strings.Join(host.Platform.Announced, " "); !strings.Contains(said, "at most 12 characters") || len(library.TableIDs(host.Store)) > 0 {
		t.Fatalf("with no name and then a long one, the game said %q", said)
	}
	requests := host.route.Requests()
	host.Home()
	guest.OpenLink(host.invite("<b>Ana</b>"))
	guest.Expect("<b>Ana</b> invites you to a live match of Tournament Duel: Advanced.", "It sees your network address")
	until("the host has written", func() bool { return len(host.route.Posted()) > 0 }, host, guest)
	if requests += guest.route.Requests(); requests > 0 {
		t.Errorf("there were %d requests", requests)
	}
}

func TestLiveScreensFit(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := newDevice(t, server), newDevice(t, server)
	host.Check("live-title")
	host.Press("friend", "rules-Arena")
	host.Check("live-invite")
	host.Home()
	invitation := host.invite(widestName, "powers")
	host.Check("live-invitation")

	newcomer := launch(t, store.Memory{})
	newcomer.Network = server.Route().Network
	newcomer.OpenLink(invitation)
	newcomer.Expect("the last team standing wins")
	newcomer.Check("live-greeting")

	guest.accept("Maximiliane", invitation)
	playOn(1, guest)
	guest.Check("live-team-sealed")
	playOn(1, host)
	until("the teams are revealed", func() bool { return guest.Has("lock") }, host, guest)
	guest.Press("lock")
	guest.Check("live-order-sealed")
	guest.Press("live")
	guest.Check("live-sheet")
	guest.Press("seat")
	guest.Check("live-seat")
	guest.Press("close", "close", "menu")
	guest.Check("live-menu")
	guest.Press("resume")

	guest.route.SetOffline(true)
	guest.see("cannot be reached")
	guest.Check("live-trouble")
	guest.route.SetOffline(false)
	guest.see("Your order is sealed")

	host.Home()
	host.Check("live-summons")
	host.Expect("Play a friend. Your turn")
	host.Press("friend")
	host.Check("live-tables")
	host.Press("another", "tables", "table-1")
	finish(nothing, host, guest)
	host.Press("rematch")
	guest.see("asks for a rematch", host)
	guest.Check("live-result")
	guest.Press("rematch")
	until("the rematch begins", func() bool { return host.Has("field") && guest.Has("field") }, host, guest)
	host.Press("menu", "live", "resign", "confirm")
	guest.see("has resigned", host)
	guest.Check("live-resigned")

	third := newDevice(t, server)
	third.accept("Cy", invitation)
	third.see("accepted this invitation already")
	third.Check("live-taken")
	third.Press("remove", "confirm")
	third.route.SetOffline(true)
	third.invite("Cy")
	third.see("cannot be reached")
	third.Check("live-invitation-trouble")
}

func TestALiveMatchSurvivesAReloadAtEveryDecision(t *testing.T) {
	for _, rules := range []string{"rules-Advanced", "rules-Arena"} {
		t.Run(rules, func(t *testing.T) {
			host, guest := meet(t, rules, "powers")
			finish(func(d *device) {
				if !d.Has("continue") && d.reloadedAt != latest(d.player).Record.String() {
					d.reloadedAt = latest(d.player).Record.String()
					d.reload()
				}
			}, host, guest)
		})
	}
}

func TestTheTitleAndTheTabSayWhoseTurnItIs(t *testing.T) {
	host, guest := meet(t, "rules-Arena")
	host.reload()
	until("the relay has been read", func() bool { return host.app.Courier.Recent()[0].Connected() }, host)
	if host.Has("summons-1") || host.Platform.Beckoned != "" {
		t.Fatal("the host is called before the guest has picked")
	}
	playOn(1, guest)
	host.see("Your turn: Bo", guest)
	host.Expect("Play a friend. Your turn")
	if got := host.Platform.Beckoned; got != "Your turn: Bo" {
		t.Errorf("the tab says %q", got)
	}
	host.Press("summons-1")
	playOn(1, host)
	if got := host.Platform.Beckoned; got != "" {
		t.Errorf("after the pick the tab says %q", got)
	}
}

func TestASecondTabAndAnotherDeviceTakeTheSameSeat(t *testing.T) {
	host, guest := meet(t, "rules-Arena", "powers")
	playOn(12, host, guest)
	tab := guest.secondTab()
	tab.OpenLink(host.table().Link().At(""))
	playOn(4, host, tab)
	for range 4 {
		alike(guest, tab)
		playOn(1, host, guest, tab)
	}
	if tables := library.TableIDs(guest.Store); len(tables) != 1 || len(library.Matches(guest.Store).All()) != 1 {
		t.Fatalf("the two tabs have stored %d tables and %d matches", len(tables), len(library.Matches(guest.Store).All()))
	}

	phone := newDevice(t, host.server)
	phone.OpenLink(guest.table().SeatLink().At(""))
	alike(guest, phone)
	finish(nothing, host, phone)
	until("the first device has the ending", func() bool { return guest.Has("rematch") }, guest)
	finish(nothing, host, guest)
}

func TestResigningAndTheRunningScore(t *testing.T) {
	host, guest := meet(t, "rules-Arena")
	playOn(1, guest)
	host.see("Ana picks", guest)
	host.route.SetOffline(true)
	guest.Press("menu", "live", "resign", "confirm")
	playOn(1, host) // whose pick crosses the resignation
	host.route.SetOffline(false)
	host.see("Bo has resigned. Score: you 1, Bo 0.", guest)
	guest.see("You have resigned. Score: you 0, Ana 1.", host)

	guest.Press("rematch")
	guest.Expect("Waiting for Ana to agree")
	host.Home()
	host.see("Your turn: Bo", guest)
	host.Press("summons-1", "rematch")
	playOn(14, host, guest)
	if side := latest(host.player).Here(); side != duel.Team2 {
		t.Errorf("in the rematch the host leads %v", side)
	}
	until("the host is asked", func() bool { return !guest.move() && host.Has("resign") }, host, guest)
	host.Press("resign", "confirm")
	guest.see("Ana has resigned. Score: you 1, Ana 1.", host)
	guest.Press("watch")

	guest.Home()
	guest.Press("library")
	guest.Expect("Ana resigned", "Bo resigned")
	guest.Press("match-2", "result", "latest")
	guest.Expect("you 1, Ana 1")
}

func TestTurnLinksTakeOverFromARelayThatIsDown(t *testing.T) {
	host, guest := meet(t, "rules-Arena")
	playOn(2, host, guest)
	guest.see("Bo picks", host)
	host.server.Stop()
	playOn(1, guest)
	guest.see("cannot be reached")
	guest.Press("turn-links", "confirm")
	host.OpenLink(guest.link("turn"))
	playOn(1, host)
	guest.OpenLink(host.link("turn"))
	for _, d := range []*device{host, guest} {
		if game := latest(d.player); len(game.Record.Picks) != 4 || game.IsLive() || len(library.TableIDs(d.Store)) > 0 {
			t.Errorf("a device holds %+v", game)
		}
	}
}

func TestAMatchWithSecretsWaitsForItsRelay(t *testing.T) {
	host, guest := meet(t, "rules-Basic")
	host.server.Stop()
	playOn(1, guest)
	guest.see("cannot be reached")
	guest.Press("turn-links", "confirm")
	playOn(1, guest)
	guest.Await("copy-turn")

	host.server.Restart()
	guest.Home()
	guest.Press("friend", "tables", "table-1")
	finish(nothing, host, guest)
}

func TestAnIllegalMoveStopsALiveMatchAndHarmsNoSave(t *testing.T) {
	host, guest := meet(t, "rules-Arena")
	playOn(2, host, guest)
	guest.see("Bo picks", host)
	before := latest(host.player).Record.String()

	// The guest alters their own save, to pick a fighter who is taken.
	guest.route.SetOffline(true)
	stored := library.FindTable(guest.Store, guest.table().ID())
	page := &stored.Value.Books[online.Guest][0]
	page.Moves += page.Moves
	page.Message = ""
	stored.Write()
	cheat := online.Dial(host.server.Route().Network, &stored.Value, func() {})
	defer cheat.Close()
	until("the host is told", func() bool {
		cheat.Receive(&stored.Value)
		cheat.Send(&stored.Value)
		return strings.Contains(host.Words(), "The match is stopped, because Bo has made an illegal pick")
	}, host)
	host.Check("live-stopped")
	host.Press("remove", "confirm")
	if game := latest(host.player); game.Record.String() != before || game.Status != play.Closed {
		t.Errorf("the host holds %+v", game)
	}
}
