package online_test

import (
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

func TestWhateverAServerAnswersIsOneOfTheKindsOfTrouble(t *testing.T) {
	for status, want := range map[int]error{
		http.StatusOK: online.ErrUnreachable, http.StatusFound: online.ErrRefused, http.StatusForbidden: online.ErrRefused,
		http.StatusTooManyRequests: online.ErrTooFast, http.StatusBadGateway: online.ErrUnreachable,
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>", status) }))
		t.Cleanup(server.Close)
		if _, err := ntfyAt(t, server.URL).Post(t.Context(), "topic", "text"); err == nil || err.Error() != want.Error() {
			t.Errorf("status %d reads as %q", status, err)
		}
	}
}

// The other tests hold what only a real ntfy can show.

func ntfyAt(t *testing.T, address string) online.Relay {
	t.Helper()
	relay, err := online.Open(address)
	must(t, err)
	return relay
}

func TestNtfyCarriesTwoMatchesInOneSubscriptionThroughARestart(t *testing.T) {
	t.Parallel()
	server := relaytest.Start(t, "--cache-duration", "3h")
	relay := ntfyAt(t, server.URL)
	host, guest := meet(t, relay, terms(duel.Advanced, 1))
	if left := time.Until(guest.table.Delivery.HeldUntil); (left - 3*time.Hour).Abs() > time.Minute {
		t.Errorf("a letter is said to be held for %v", left)
	}
	otherHost, otherGuest := invite(t, relay, terms(duel.Arena, 1))
	otherHost.leave()
	otherHost.client = host.client
	host.client.Watch(otherHost.table)
	playOn(9, nothing, host, guest)
	server.Restart()
	finish(nothing, otherHost, otherGuest)
	finish(nothing, host, guest)
}

func TestAMessageThatIsCutOnItsWayToNtfyIsSentAgain(t *testing.T) {
	t.Parallel()
	address, err := url.Parse(relaytest.Start(t).URL)
	must(t, err)
	var posts atomic.Int32
	cutter := httptest.NewServer(&httputil.ReverseProxy{ErrorLog: log.New(io.Discard, "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(address)
		if r.In.Method == http.MethodPost && posts.Add(1) == 5 {
			r.Out.ContentLength /= 2
			r.Out.Body = io.NopCloser(io.LimitReader(r.In.Body, r.Out.ContentLength))
		}
	}})
	t.Cleanup(cutter.Close)
	host, guest := meet(t, ntfyAt(t, cutter.URL), terms(duel.Arena, 1))
	finish(nothing, host, guest)
}

func TestNtfyThatIsSlowToStoreLosesNothing(t *testing.T) {
	t.Parallel()
	server := relaytest.Start(t, "--cache-file", t.TempDir()+"/cache.db", "--cache-batch-size", "100", "--cache-batch-timeout", "1s")
	host, guest := invite(t, ntfyAt(t, server.URL), terms(duel.Arena, 1))
	guest.decide()
	until("the move is posted", func() bool { return guest.status() == online.Held }, guest)
	guest.leave()
	until("the move has come", func() bool { return host.status() == online.YourTurn }, host)
}

func TestNtfysLimitsAreToldApart(t *testing.T) {
	t.Parallel()
	for want, flags := range map[error][]string{
		online.ErrDailyLimit:         {"--visitor-message-daily-limit", "5"},
		online.ErrTooFast:            {"--visitor-request-limit-burst", "12", "--visitor-request-limit-replenish", "1h"},
		online.ErrTooManyConnections: {"--visitor-subscription-limit", "1"},
	} {
		host, guest := invite(t, ntfyAt(t, relaytest.Start(t, flags...).URL), terms(duel.Arena, 1))
		until("the limit is met: "+want.Error(), func() bool {
			_ = host.decide() || guest.decide()
			return errors.Is(host.client.Trouble(), want) || errors.Is(guest.client.Trouble(), want)
		}, host, guest)
	}
}
