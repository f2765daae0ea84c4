package scenes

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// widestName takes as much room as a name can.
const widestName = "WWWWWWWWWWWWWWWW"

func TestNothingContactsTheRelayBeforeAnInvitationIsMadeOrAccepted(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := newDevice(t, relay), newDevice(t, relay)
		host.Press("versus", "friend", "named")
		host.Expect("It sees your network address")
		host.Type("name", strings.Repeat("a", online.MaxName+1))
		host.Press("named")
		if said := strings.Join(host.Platform.Announced, " "); !strings.Contains(said, "at most 40 characters") || len(library.Tables(host.Store).All()) > 0 {
			t.Fatalf("with no name and then a long one, the game said %q", said)
		}
		requests := host.route.Requests()
		guest.OpenLink(host.invite("<b>Ana</b>", under(duel.Advanced)))
		guest.Expect("<b>Ana</b> challenges you!", "Advanced.", "It sees your network address")
		until("the host has written", func() bool { return len(host.route.Posted()) > 0 }, host, guest)
		if requests += guest.route.Requests(); requests > 0 {
			t.Errorf("there were %d requests", requests)
		}

		address := host.Platform.Fragment
		host.reload()
		host.OpenLink("#" + address)
		host.Expect("Your invitation")
		host.Press("back", "versus", "friend")
		host.Await("copy-invitation") // with no second asking for the name
	})
}

func TestFriendScreensFit(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := newDevice(t, relay), newDevice(t, relay)
		host.Press("classic", "rules-Arena", "opponent-friend", "start")
		host.Check("friend-name")
		invitation := host.invite(widestName, under(duel.Advanced))
		host.Check("friend-invitation")

		newcomer := launch(t, store.Memory{})
		newcomer.Relay = relay
		newcomer.OpenLink(newDevice(t, nil).invite("Ana", under(duel.Masks)))
		newcomer.Expect("Ana challenges you!", "the last team standing wins")
		newcomer.Check("friend-challenge")

		guest.accept("Nguyễn Thị Thảo", invitation)
		playOn(1, guest)
		guest.see("The relay holds your move until about")
		guest.Check("friend-team-sealed")
		playOn(1, host)
		until("the teams are revealed", func() bool { return guest.Has("lock") }, host, guest)
		guest.Press("lock")
		guest.see("Sent.")
		guest.Check("friend-order-sealed")
		guest.Press("send-link")
		guest.Check("friend-send")
		guest.Press("close", "menu", "match")
		guest.Check("friend-sheet")
		guest.Press("seat")
		guest.Check("friend-seat")
		guest.Press("close", "close")

		guest.route.Fail(online.ErrTooManyConnections)
		guest.see("Close the game's other tabs")
		guest.Check("friend-trouble")
		guest.route.Fail(nil)
		guest.Press("retry")

		host.Home()
		host.see("Your turn: Nguyễn Thị Thảo", guest)
		host.Check("friend-call")
		host.Press("versus", "tables")
		host.Check("friend-list")
		host.Press("table-1")
		finish(nothing, host, guest)
		host.Press("rematch")
		guest.see("asks for a rematch", host)
		guest.Check("friend-result")
		guest.Press("rematch")
		until("the rematch begins", func() bool { return host.Has("field") && guest.Has("field") }, host, guest)
		host.Press("menu", "match", "resign", "confirm")
		guest.see("has resigned", host)
		guest.Check("friend-resigned")
		guest.Home()
		guest.Press("library")
		guest.Check("friend-library")

		third := newDevice(t, relay)
		third.accept("Cy", invitation)
		third.see("accepted this invitation already")
		third.Check("friend-taken")
		third.Press("remove", "confirm")
		third.route.Fail(online.ErrUnreachable)
		third.invite("Cy", under(duel.Masks))
		third.see("cannot be reached")
		third.Check("friend-invitation-trouble")
		third.Home()
		third.Press("trouble")
		third.Expect("The game keeps trying")
	})
}

func TestAWholeMatchIsPlayedByLinksAlone(t *testing.T) {
	for rules, match := range map[string]record.Record{"Basic": under(duel.Basic), "dealt": under(duel.Masks), "drafted": draftedMasks()} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			host, guest := newDevice(t, nil), newDevice(t, nil)
			guest.accept("Bo", host.invite("Ana", match))
			links := 0
			for d, other := guest, host; ; d, other = other, d {
				until("a link is due", func() bool { return !d.move() && (d.Has("send-link") || d.Has("rematch")) }, d)
				if d.Has("rematch") {
					break
				}
				if links++; links == 1 || links == 3 || d.table().Current().Over {
					d.Check(fmt.Sprintf("friend-unsent-%s-%d", rules, min(links, 4)))
				}
				other.reload()
				other.OpenLink(d.moveLink())
			}
			expectOneEnding(host, guest)
			if m, _ := new(host.table().Current().Record).Replay(nil); !match.Drafted() && links > 2*m.Round()+3 {
				t.Errorf("%d rounds took %d links", m.Round(), links)
			}
		})
	}
}

func TestAMoveLinkThatIsNoNewsSaysWhy(t *testing.T) {
	host, guest, elsewhere := newDevice(t, nil), newDevice(t, nil), newDevice(t, nil)
	invitation := host.invite("Ana", under(duel.Basic))
	guest.accept("Bo", invitation)
	guest.Press("field")
	link := guest.moveLink()
	guest.Expect("Once Ana has your link")
	host.OpenLink(link)
	for d, want := range map[*device]string{host: "had this link's moves already", guest: "your own", elsewhere: "not stored here"} {
		d.OpenLink(link)
		if said := d.Platform.Announced; !strings.Contains(said[len(said)-1], want) {
			t.Errorf("the game says %q, want %q", said[len(said)-1], want)
		}
	}
	elsewhere.Press("understood")
	elsewhere.accept("Cy", invitation)
	elsewhere.Press("field")
	host.OpenLink(elsewhere.moveLink())
	host.Expect("this match is between you and Bo")
}

func TestAFriendWhoAnswersNextWeek(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, under(duel.Basic))
		host.leave()
		guest.leave()
		guest.Press("field")
		guest.Home()
		guest.see("Send Ana a link")
		guest.Press("versus", "tables")
		guest.Expect("Not sent yet")

		guest.reload()
		guest.Press("versus", "tables")
		guest.see("Sent, held until")
		guest.leave()
		time.Sleep(8 * 24 * time.Hour)
		host.reload()
		host.Press("call-1", "field")
		host.see("Sent.")
		host.leave()
		time.Sleep(24 * time.Hour)

		guest.reload()
		guest.Press("library")
		guest.Expect("Expired: send a link")
		guest.Home()
		guest.Press("call-1")
		guest.Expect("The relay has forgotten your move")
		guest.Check("friend-forgotten")
		link := guest.moveLink()
		guest.leave()
		host.reload()
		host.OpenLink(link)
		host.Expect("You have both chosen")
		guest.reload()
		guest.Press("continue")
		finish(nothing, host, guest)
	})
}

func TestEveryUnfinishedMatchIsWatched(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := newDevice(t, relay), newDevice(t, relay)
		first := host.invite("Ana", under(duel.Arena))
		for range 24 {
			library.Tables(host.Store).New(online.Invite("Ana", host.table().Terms)).Write()
		}
		host.leave()
		time.Sleep(60 * 24 * time.Hour)
		host.reload()
		guest.accept("Bo", first)
		playOn(1, guest)
		host.see("Your turn: Bo", guest)
		if open := relay.Subscriptions(); open != 2 {
			t.Errorf("the two have %d subscriptions", open)
		}
	})
}

func TestAMatchWithAFriendSurvivesAReloadAtEveryDecision(t *testing.T) {
	for rules, match := range map[string]record.Record{"Advanced": under(duel.Advanced), "Arena": under(duel.Arena), "dealt": under(duel.Masks), "drafted": draftedMasks()} {
		t.Run(rules, func(t *testing.T) {
			withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
				host, guest := meet(t, relay, match)
				reloadedAt := map[*device]string{}
				finish(func(d *device) {
					if at := d.table().Current().Record.String(); at != reloadedAt[d] {
						reloadedAt[d] = at
						bookmark := d.Platform.Fragment
						d.reload()
						d.OpenLink("#" + bookmark)
					}
				}, host, guest)
			})
		})
	}
}

func TestTheTitleTheTabAndTheLibraryFollowTheTable(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, under(duel.Arena))
		host.reload()
		if host.Has("call-1") || host.Platform.TitlePrefix != "" {
			t.Fatalf("before the guest has picked, the tab says %q and the title:\n%s", host.Platform.TitlePrefix, host.Words())
		}
		playOn(1, guest)
		guest.see("Sent, held until")
		guest.Check("friend-draft")
		host.see("Your turn: Bo", guest)
		if got := host.Platform.TitlePrefix; got != "Your turn: Bo" {
			t.Errorf("the tab says %q", got)
		}
		guest.Press("menu", "match", "resign", "confirm")
		host.see("Bo has resigned", guest)
		host.Press("library")
		host.Expect("With Bo", "They resigned")

		host.Press("match-1", "delete", "confirm")
		host.Home()
		if host.Has("call-1") || host.Has("continue") || host.Platform.TitlePrefix != "" || len(library.Tables(host.Store).All()) > 0 {
			t.Errorf("a deleted match still calls:\n%s", host.Words())
		}
	})
}

func TestASecondTabAndAnotherDeviceTakeTheSameSeat(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, under(duel.Arena))
		playOn(12, host, guest)
		tab := deviceOn(t, relay, guest.backend)
		tab.OpenLink(host.table().Link().At(""))
		playOn(4, host, tab)
		for range 4 {
			guest.Wait(2) // each tab looks for the other's moves once a second
			tab.Wait(2)
			until("both tabs are at one decision", func() bool { return !guest.Has("skip") && !tab.Has("skip") }, host, guest, tab)
			playOn(1, host, guest, tab)
		}
		if tables := library.Tables(guest.Store).All(); len(tables) != 1 {
			t.Fatalf("the two tabs have stored %d tables", len(tables))
		}

		phone := newDevice(t, relay)
		phone.OpenLink(guest.table().ShortSeatLink().At(""))
		finish(nothing, host, phone)
		until("the first device has the ending", func() bool { return guest.Has("rematch") }, host, guest)
		expectOneEnding(host, guest)
	})
}

func TestAnOldTabFollowsALinkThatANewOneHasOpened(t *testing.T) {
	host, guest := newDevice(t, nil), newDevice(t, nil)
	guest.accept("Bo", host.invite("Ana", under(duel.Basic)))
	guest.Press("field")
	deviceOn(t, nil, host.backend).OpenLink(guest.moveLink())
	host.Await("field")
}

func TestResigningAndTheRunningScore(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, under(duel.Arena))
		playOn(1, guest)
		host.see("Ana picks", guest)
		host.route.Fail(online.ErrUnreachable)
		guest.Press("menu", "match", "resign", "confirm")
		playOn(1, host) // whose pick crosses the resignation
		host.route.Fail(nil)
		host.see("Bo has resigned. Score: you 1, Bo 0.", guest)
		guest.see("You have resigned. Score: you 0, Ana 1.", host)

		guest.Press("rematch")
		host.Home()
		host.see("Rematch? Bo", guest)
		host.Press("call-1", "rematch")
		playOn(16, host, guest)
		if side := host.table().Current().Here; side != duel.Team2 {
			t.Errorf("in the rematch the host leads %v", side)
		}
		host.Press("menu", "match", "resign", "confirm")
		guest.see("Ana has resigned. Score: you 1, Ana 1.", host)
		guest.Press("watch")
		guest.see("Ana resigns, and Bo wins")

		guest.Home()
		guest.Press("library")
		guest.Expect("They resigned", "You resigned")
		guest.Press("match-2", "result", "latest")
		guest.Expect("you 1, Ana 1")
		guest.Home()
		guest.Press("library", "match-1", "delete", "confirm")
		if words := guest.Words(); strings.Contains(words, "They resigned") || !strings.Contains(words, "You resigned") {
			t.Errorf("after deleting one match of two the Library says:\n%s", words)
		}
	})
}

func TestTwoEqualNamesAreToldApart(t *testing.T) {
	host, guest := newDevice(t, nil), newDevice(t, nil)
	guest.accept("Әсел", host.invite("әсел", under(duel.Arena)))
	guest.Expect("Әсел (you) picks")
	guest.Press("menu", "match", "resign", "confirm")
	guest.Expect("әсел (friend) wins!")
	guest.Check("friend-equal-names")
}

// A fullStorage refuses every write while it is full.
type fullStorage struct {
	store.Memory
	full bool
}

func (s *fullStorage) Write(key, text string) error {
	if s.full {
		return errors.New("it is full")
	}
	return s.Memory.Write(key, text)
}

func TestASeatThatCannotBeStoredIsNotUsedBeforeItsLinkIsGiven(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		storage := &fullStorage{Memory: store.Memory{}}
		host, guest := newDevice(t, relay), deviceOn(t, relay, storage)
		storage.full = true
		guest.accept("Bo", host.invite("Ana", under(duel.Basic)))
		for guest.Await("understood", "kept") == "understood" {
			guest.Press("understood")
		}
		guest.Check("friend-unstored")
		seat := guest.link("seat")
		if requests := guest.route.Requests(); requests > 0 {
			t.Fatalf("the seat has been used in %d requests", requests)
		}
		guest.Press("kept")
		playOn(1, guest)
		until("the host has the team", func() bool { return host.table().Current().Steps[duel.Team2] == online.Sealed }, host, guest)

		guest.reload()
		guest.Send(ui.Event{Kind: ui.Link, Text: seat})
		for guest.Has("understood") {
			guest.Press("understood")
		}
		finish(nothing, host, guest)
	})
}

func TestAnIllegalMoveStopsAMatchAndKeepsItsGoodMoves(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, under(duel.Arena))
		playOn(2, host, guest)
		guest.see("Bo picks", host)
		before := host.table().Current().Record.String()

		// The guest alters their own save, to pick a fighter who is taken.
		altered := guest.table()
		page := &altered.Books[online.Guest][0]
		page.Moves += page.Moves
		host.OpenLink(altered.MoveLink(""))
		host.Expect("The match is stopped, because Bo has picked a fighter who is not to be had")
		host.Check("friend-stopped")
		if after := host.table().Current().Record.String(); after != before {
			t.Errorf("the host holds %s", after)
		}
	})
}
