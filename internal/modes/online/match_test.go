package online_test

import (
	"errors"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

func TestEveryRuleSetIsPlayedToTheEnd(t *testing.T) {
	server := relaytest.Start(t)
	all := []record.Record{{Rules: duel.Arena.Rules()}} // with teams that are built
	for _, set := range everySet() {
		all = append(all, terms(set, 2))
	}
	for _, terms := range all {
		host, guest := meet(t, server, terms)
		finish(nothing, host, guest)
		if got := host.session.Live.Names; got != [2]string{"Ana", "Bo"} || guest.session.Live.Names != got {
			t.Errorf("the players are called %q and %q", got, guest.session.Live.Names)
		}
	}
}

func TestAReloadAtAnyPoint(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		dice := rand.New(rand.NewPCG(1, 1))
		finish(func(d *device) {
			if dice.IntN(2) == 0 { // or else the move has not even been sent
				d.tend()
			}
			d.reload()
			if dice.IntN(3) == 0 {
				host.reload()
				guest.reload()
			}
		}, host, guest)
	})
}

func TestAMinuteOffline(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		playOn(9, nothing, host, guest)
		guest.route.SetOffline(true)
		paused, requests := guest.route.Paused(), guest.route.Requests()
		until("a minute has passed", func() bool {
			host.decide()
			guest.decide()
			return guest.route.Paused()-paused > time.Minute
		}, host, guest)
		guest.tend()
		if trouble := guest.conn.Trouble(); !errors.Is(trouble, online.ErrUnreachable) {
			t.Errorf("the trouble is %v", trouble)
		}
		// The public instance allows a request every five seconds.
		if tries, most := guest.route.Requests()-requests, int((guest.route.Paused()-paused)/(5*time.Second)); tries > most {
			t.Errorf("it tried %d times, where %d are allowed", tries, most)
		}
		guest.route.SetOffline(false)
		finish(nothing, host, guest)
		settle(host, guest)
		must(t, guest.conn.Trouble())
	})
}

func TestARelayThatForgets(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		playOn(9, nothing, host, guest)
		server.Restart()
		playOn(9, nothing, host, guest)

		// One moves while the other is away, and the relay has lost that by the time they are back.
		settle(host, guest)
		mover, absent := host, guest
		if !host.table.YourTurn() {
			mover, absent = guest, host
		}
		absent.conn.Close()
		mover.decide()
		settle(mover)
		mover.conn.Close()
		server.Restart()
		absent.reload()
		settle(absent)
		mover.reload()
		finish(nothing, host, guest)
	})
}

func TestMessagesRepeatedReorderedCutAndForeign(t *testing.T) {
	server := relaytest.Start(t)
	stranger, _ := meet(t, server, terms(duel.Basic, 9))
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		for _, d := range []*device{host, guest} {
			dice := rand.New(rand.NewPCG(2, 2))
			var past []string
			d.route.Tamper(func(text string) []string {
				past = append(past, text)
				texts := []string{
					text, text, past[dice.IntN(len(past))], text[:1+dice.IntN(len(text)-1)], strings.ToUpper(text),
					"hello", `{"version":1}`, stranger.route.Posted()[0],
				}
				dice.Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
				return texts
			})
		}
		playOn(12, nothing, host, guest)
		host.reload() // and so reads the whole mess at once
		playOn(12, nothing, host, guest)
		host.route.Tamper(nil)
		guest.route.Tamper(nil)
		finish(nothing, host, guest)
		if host.rollbacks+guest.rollbacks > 0 {
			t.Error("a move was taken back")
		}
	})
}

func TestAMessageThatIsCutOnItsWayIsSentAgain(t *testing.T) {
	server := relaytest.Start(t)
	address, err := url.Parse(server.URL)
	must(t, err)
	var posts atomic.Int32
	cutter := httptest.NewServer(&httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(address)
		if r.In.Method == http.MethodPost && posts.Add(1)%5 == 0 {
			r.Out.ContentLength /= 2
			r.Out.Body = io.NopCloser(io.LimitReader(r.In.Body, r.Out.ContentLength))
		}
	}})
	t.Cleanup(cutter.Close)
	server.URL = cutter.URL
	host, guest := meet(t, server, terms(duel.Arena, 1))
	finish(nothing, host, guest)
}

func TestARelayThatIsSlowToStore(t *testing.T) {
	server := relaytest.Start(t, "--cache-file", t.TempDir()+"/cache.db", "--cache-batch-size", "100", "--cache-batch-timeout", "1s")
	host := invite(t, server, terms(duel.Arena, 1))
	settle(host)
	guest := follow(t, server, host.table.Link(), "Bo")
	guest.conn.Close()
	guest.route.Network = new(*guest.route.Network)
	guest.route.Network.After = time.After
	guest.dial()
	settle(host, guest)
}

func TestBothMovingAtOnce(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, terms(duel.Advanced, 1))
	together := 0
	for !host.session.Finished() {
		if hostMoved, guestMoved := host.decide(), guest.decide(); hostMoved && guestMoved {
			together++
		}
		settle(host, guest)
	}
	finish(nothing, host, guest)
	if together < 3 {
		t.Errorf("only %d moves were made at once", together)
	}
}

func TestGoingOnAtAnotherDevice(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		link := guest.table.SeatLink() // which stays good however old it is
		guest.decide()                 // a sealed move goes along too
		settle(host, guest)
		guest.conn.Close()
		phone := follow(t, server, link, "")
		playOn(12, nothing, host, phone)
		settle(host, phone)

		// With the relay empty and the phone off, only the rival has the moves, and cannot alter them.
		phone.conn.Close()
		server.Restart()
		tablet := follow(t, server, link, "")
		playOn(6, nothing, host, tablet)
		settle(host, tablet)

		guest.reload()
		settle(host, guest, tablet)
		finish(nothing, host, guest)
	})
}

func TestOneTurnTakenOnTwoDevices(t *testing.T) {
	server := relaytest.Start(t)
	host, guest := meet(t, server, terms(duel.Arena, 1))
	phone := follow(t, server, guest.table.SeatLink(), "")
	settle(host, guest, phone)
	must(t, guest.session.Pick(0))
	must(t, phone.session.Pick(1))
	guest.exchange()
	phone.exchange()
	settle(host, guest, phone)
	finish(nothing, host, guest)
	settle(host, guest, phone)
	finish(nothing, host, guest, phone)
	if guest.rollbacks+phone.rollbacks == 0 || host.rollbacks > 0 {
		t.Errorf("the moves taken back are %d, %d and %d", host.rollbacks, guest.rollbacks, phone.rollbacks)
	}
}

func TestAThirdPersonIsTurnedAway(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		for range 2 { // before the host's first move, and after it
			third := follow(t, server, host.table.Link(), "Cy")
			until("the seat is known to be taken", func() bool { return third.table.Taken }, third)
			if third.decide() || len(third.route.Posted()) > 0 {
				t.Error("the third person has written")
			}
			playOn(5, nothing, host, guest)
			settle(host, guest)
		}
		finish(nothing, host, guest)
	})
}

func TestOfTwoWhoAcceptAtOnceOnePlays(t *testing.T) {
	server := relaytest.Start(t)
	host := invite(t, server, terms(duel.Arena, 1))
	guests := []*device{follow(t, server, host.table.Link(), "Bo"), follow(t, server, host.table.Link(), "Cy")}
	for _, d := range guests {
		relaytest.Until(t, "it has found the seat free", func() bool { return d.conn.Receive(d.table) || d.conn.Connected() })
	}
	until("one is turned away", func() bool {
		host.decide()
		guests[0].decide()
		guests[1].decide()
		return guests[0].table.Taken || guests[1].table.Taken
	}, host, guests[0], guests[1])
	seated := guests[slices.IndexFunc(guests, func(d *device) bool { return !d.table.Taken })]
	finish(nothing, host, seated)
}

func TestResigningAndRematches(t *testing.T) {
	server := relaytest.Start(t)
	eachKind(t, func(t *testing.T, terms record.Record) {
		host, guest := meet(t, server, terms)
		playOn(11, nothing, host, guest)
		settle(host, guest)
		// The resignation crosses whatever move the other is making.
		host.table.Resign()
		guest.decide()
		settle(host, guest)
		finish(nothing, host, guest)
		if winner, _ := guest.session.Winner(); winner != duel.Team2 {
			t.Errorf("%v has won", winner)
		}

		guest.table.AskAgain()
		guest.table.AskAgain()
		settle(host, guest)
		if m := host.table.Current(); m.Number != 0 || m.Again != [2]bool{duel.Team2: true} {
			t.Fatalf("with only one asking, match %d is on, and %v ask", m.Number, m.Again)
		}
		host.table.AskAgain()
		settle(host, guest)
		host.open(host.table.Game(1))
		guest.open(guest.table.Game(1))
		finish(nothing, host, guest)
		won, lost := guest.table.Score(1)
		hostWon, hostLost := host.table.Score(1)
		if host.session.Here() != duel.Team2 || won < 1 || won+lost != 2 || hostWon != lost || hostLost != won {
			t.Errorf("the host leads %v, and the scores are %d–%d and %d–%d", host.session.Here(), hostWon, hostLost, won, lost)
		}
	})
}

func TestALimitIsExplainedAndNotPressed(t *testing.T) {
	for _, limit := range []struct {
		flags []string
		want  error
	}{
		{[]string{"--visitor-message-daily-limit", "5"}, online.ErrDailyLimit},
		{[]string{"--visitor-request-limit-burst", "12", "--visitor-request-limit-replenish", "1h"}, online.ErrTooFast},
	} {
		server := relaytest.Start(t, limit.flags...)
		host, guest := meet(t, server, terms(duel.Arena, 1))
		var stopped *device
		until("the limit is met", func() bool {
			for _, d := range []*device{host, guest} {
				d.decide()
				if d.conn.Trouble() != nil {
					stopped = d
				}
			}
			return stopped != nil
		}, host, guest)
		if trouble := stopped.conn.Trouble(); !errors.Is(trouble, limit.want) {
			t.Fatalf("the trouble is %v", trouble)
		}

		// The relay is free again, and yet a minute passes elsewhere with no request from here.
		requests := stopped.route.Requests()
		server.Restart()
		clock := invite(t, server, terms(duel.Basic, 1))
		clock.route.SetOffline(true)
		until("a minute has passed", func() bool { return clock.route.Paused() > time.Minute }, stopped)
		if more := stopped.route.Requests() - requests; more > 0 {
			t.Errorf("it made %d more requests", more)
		}
		until("it tries again when asked", func() bool {
			stopped.conn.Retry()
			return stopped.route.Requests() > requests
		}, stopped)
	}
}
