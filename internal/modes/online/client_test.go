package online_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

const day = 24 * time.Hour

func TestEveryRuleSetIsPlayedToTheEnd(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		for _, termsOf := range everyKindOfMatch() {
			host, guest := meet(t, relay, termsOf(2))
			finish(nothing, host, guest)
			stay(time.Second, host, guest)
			host.expect(online.Finished)
			guest.expect(online.Finished)
		}
	})
}

func TestAReloadAtAnyPoint(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		dice := rand.New(rand.NewPCG(1, 1))
		finish(func(d *device) {
			if dice.IntN(2) == 0 { // or else the move has not even been sent
				d.tend()
			}
			d.reload()
		}, host, guest)
	})
}

func TestAMoveIsFollowedFromUnsentToForgotten(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		host.leave()
		guest.route.Fail(online.ErrUnreachable)
		guest.decide()
		stay(time.Minute, guest)
		guest.expect(online.Unsent)

		guest.route.Fail(nil)
		stay(time.Minute, guest)
		guest.expect(online.Held)
		if left := time.Until(guest.table.Delivery.HeldUntil); left > relay.Life || left < relay.Life-time.Minute {
			t.Errorf("the move is held for %v more", left)
		}

		guest.leave()
		time.Sleep(8 * day)
		guest.visit()
		guest.expect(online.Forgotten)
		host.openLink(guest.link())
		guest.expect(online.Linked)
		host.expect(online.YourTurn)
	})
}

func TestAWrongClockChangesNoDeadline(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		_, guest := invite(t, relay, terms(duel.Basic, 1))
		fast := func() time.Time { return time.Now().AddDate(1, 0, 0) }
		guest.leave()
		guest.client = online.NewClient(guest.route, fast, func() {})
		guest.client.Watch(guest.table)
		guest.decide()
		stay(2*time.Hour, guest)
		if status, posts := guest.table.Status(fast()), len(guest.route.Posted()); status != online.Held || posts != 1 {
			t.Errorf("the status is %d, after %d posts", status, posts)
		}
	})
}

func TestARestartedRelayIsKnownToHaveForgotten(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		_, guest := invite(t, relay, terms(duel.Basic, 1))
		guest.visit()
		time.Sleep(time.Minute)
		relay.Restart()
		guest.visit()
		guest.expect(online.Forgotten)
	})
}

func TestAGuestWhoStaysOnlineIsMetAfterTheMessagesExpire(t *testing.T) {
	for _, life := range []time.Duration{0, 5 * time.Second, 12 * time.Hour} {
		withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
			relay.Life = life
			host, guest := invite(t, relay, terms(duel.Basic, 1))
			host.visit()
			guest.decide()
			stay(life+time.Minute, guest)
			if posts := len(guest.route.Posted()); posts > 2 {
				t.Errorf("the guest has posted %d times", posts)
			}
			host.reload()
			stay(time.Second, host, guest)
			host.expect(online.YourTurn)
		})
	}
}

func TestAResignationIsSentUntilItIsConfirmed(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		host.leave()
		guest.table.Resign()
		guest.visit()
		time.Sleep(day)
		guest.visit()
		host.visit()
		guest.visit()
		guest.expect(online.Finished)
		if m := host.table.Current(); !m.Resigned[duel.Team2] || !host.table.EndingDue() {
			t.Errorf("the host holds %+v", m)
		}

		posts := len(host.route.Posted()) + len(guest.route.Posted())
		for range 4 {
			time.Sleep(7 * time.Hour)
			host.visit()
			guest.visit()
		}
		if more := len(host.route.Posted()) + len(guest.route.Posted()) - posts; more > 1 {
			t.Errorf("a finished match has cost %d more posts", more)
		}
	})
}

func TestASlowRelayLosesNothing(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		relay.Lag = 4 * time.Second
		host, guest := invite(t, relay, terms(duel.Arena, 1))
		host.leave()
		guest.visit()
		host.reload()
		stay(15*time.Second, host)
		host.expect(online.YourTurn)
	})
}

func TestMessagesRepeatedReorderedCutAndForeign(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		foreign, _ := meet(t, relay, terms)
		host, guest := meet(t, relay, terms)
		for _, d := range []*device{host, guest} {
			dice := rand.New(rand.NewPCG(2, 2))
			past := foreign.route.Posted()
			d.route.Tamper(func(text string) []string {
				past = append(past, text)
				texts := []string{text, text, past[dice.IntN(len(past))], text[:1+dice.IntN(len(text)-1)], strings.ToUpper(text), `{"version":1}`}
				dice.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
				return texts
			})
		}
		playOn(12, nothing, host, guest)
		host.reload() // and so reads the whole mess at once
		finish(nothing, host, guest)
		if host.rollbacks+guest.rollbacks > 0 {
			t.Error("a move was taken back")
		}
	})
}

func TestGoingOnAtAnotherDevice(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		for role := range online.Role(2) {
			host, guest := meet(t, relay, terms)
			players := [2]*device{host, guest}
			first, friend := players[role], players[1-role]
			link := first.table.ShortSeatLink().At(site) // which stays good however old it is
			first.decide()                               // a sealed move goes along too
			settle(first, friend)
			first.leave()
			phone := follow(t, relay, link, "")
			playOn(12, nothing, friend, phone)
			settle(friend, phone)

			// With the relay empty and the phone off, only the friend has the moves, and cannot alter them.
			phone.leave()
			relay.Restart()
			tablet := follow(t, relay, link, "")
			playOn(6, nothing, friend, tablet)
			settle(friend, tablet)

			first.reload()
			settle(friend, first, tablet)
			finish(nothing, friend, first)
		}
	})
}

func TestOneTurnTakenOnTwoDevices(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		phone := follow(t, relay, guest.table.SeatLink(site), "")
		phone.leader = nil
		phone.dice.Uint64()
		settle(host, guest, phone)
		guest.decide()
		phone.decide()
		if guest.table.SealedMove() == phone.table.SealedMove() && !host.table.Lacks(guest.table) {
			t.Fatal("the devices have not gone different ways")
		}
		stay(time.Minute, host, guest, phone)
		finish(nothing, host, guest)
		settle(host, guest, phone)
		expectOneEnding(host, guest, phone)
		if host.rollbacks > 0 {
			t.Error("the friend has had a move taken back")
		}
	})
}

func TestTheSeatIsTheGuestsForGood(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		host.leave()
		guest.leave()
		time.Sleep(day)
		third := follow(t, relay, host.table.Link().At(site), "Cy")
		third.visit()
		guest.visit()
		third.visit() // who is told by the guest's game, though the host is still away
		if !third.table.Taken() || guest.table.Taken() {
			t.Fatalf("the seat is taken for the third person: %v, and for the guest: %v", third.table.Taken(), guest.table.Taken())
		}
		host.reload()
		guest.reload()
		finish(nothing, host, guest)
	})
}

func TestAThirdPersonIsTurnedAwayBeforeMoving(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := invite(t, relay, terms)
		stay(0, guest)
		for range 2 { // before the host has met the guest, and after
			third := follow(t, relay, host.table.Link().At(site), "Cy")
			stay(0, third)
			if !errors.Is(third.table.Obstacle(), online.ErrTaken) || third.decide() || len(third.route.Posted()) > 0 {
				t.Error("the third person has not been turned away")
			}
			playOn(5, nothing, host, guest)
			settle(host, guest)
		}
	})
}

func TestOfTwoWhoAcceptAtOnceOnePlays(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		relay.Lag = time.Second
		host, bo := invite(t, relay, terms(duel.Arena, 1))
		cy := follow(t, relay, host.table.Link().At(site), "Cy")
		bo.visit()
		cy.visit()
		bo.reload()
		cy.reload()
		stay(time.Minute, host, bo, cy)
		// Both post again at one instant, so the host may hear from either first.
		seated, refused := bo, cy
		if host.table.Friend() == "Cy" {
			seated, refused = cy, bo
		}
		if seated.table.Taken() || !refused.table.Taken() {
			t.Fatal("the guests disagree with the host on who has the seat")
		}
		finish(nothing, host, seated)
	})
}

func TestResigningAndRematches(t *testing.T) {
	eachKind(t, func(t *testing.T, relay *relaytest.Memory, terms record.Record) {
		host, guest := meet(t, relay, terms)
		host.table.Resign() // while the guest has a move to make
		settle(host, guest)
		guest.table.AskForRematch()
		guest.table.AskForRematch()
		settle(host, guest)
		host.expect(online.RematchOffered)
		if won, lost := guest.table.Score(0); won != 1 || lost != 0 {
			t.Fatalf("asking for a rematch has made the score %d to %d", won, lost)
		}

		host.table.AskForRematch()
		playOn(11, nothing, host, guest)
		settle(host, guest)
		host.table.Resign()
		guest.decide() // which crosses the resignation
		settle(host, guest)
		finish(nothing, host, guest)
		if won, lost := host.table.Score(1); host.session.Here() != duel.Team2 || won != 0 || lost != 2 {
			t.Errorf("the host leads %v, with a score of %d to %d", host.session.Here(), won, lost)
		}
	})
}

func TestManyMatchesShareOneSubscriptionThatOutlastsARefusal(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		route := relaytest.NewRoute(relay)
		client := online.NewClient(route, time.Now, func() {})
		var hosts []*device
		for seed := range uint64(25) {
			host := newDevice(t, nil, online.Invite("Ana", terms(duel.Arena, seed)))
			host.client = client
			client.Watch(host.table)
			hosts = append(hosts, host)
		}
		stay(time.Minute, hosts[0])
		if open := relay.Subscriptions(); open != 1 {
			t.Errorf("there are %d subscriptions", open)
		}
		route.Fail(online.ErrTooFast)
		stay(5*time.Second, hosts[0])
		for _, host := range hosts {
			follow(t, relay, host.table.Link().At(site), "Bo").visit()
		}
		route.Fail(nil)
		stay(time.Minute, hosts[0])
		for _, host := range hosts {
			host.expect(online.YourTurn)
		}
		must(t, client.Trouble())
	})
}

func TestTroubleIsTriedAgainAfterASafePause(t *testing.T) {
	for trouble, mostTries := range map[error]int{
		online.ErrUnreachable: 45, online.ErrTooFast: 11, online.ErrTooManyConnections: 1, online.ErrRefused: 1,
	} {
		withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
			host, _ := invite(t, relay, terms(duel.Basic, 1))
			host.route.Fail(trouble)
			stay(10*time.Minute, host)
			if tries := host.route.Requests(); !errors.Is(host.client.Trouble(), trouble) || tries > mostTries {
				t.Errorf("after %d tries in ten minutes, the trouble is %v", tries, host.client.Trouble())
			}
			host.route.Fail(nil)
			if online.Passing(trouble) {
				stay(time.Minute, host)
			} else {
				host.client.Retry()
			}
			stay(time.Second, host)
			must(t, host.client.Trouble())
		})
	}
}

func TestMovesStillArriveWhileTheRelayRefusesPosts(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host, guest := meet(t, relay, terms(duel.Advanced, 1))
		guest.route.FailPosts(online.ErrDailyLimit)
		requests := guest.route.Requests()
		finish(func(*device) {
			for range 2 { // the second opens what the first has let through
				stay(0, host, guest)
				host.openLink(guest.link())
			}
		}, host, guest)
		if more := guest.route.Requests() - requests; more > 3 {
			t.Errorf("the guest has made %d more requests", more)
		}
	})
}
