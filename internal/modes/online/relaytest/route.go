package relaytest

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"tournament-duel/internal/modes/online"
)

// A Route is one device's way to a server. It counts what passes, and can be cut or tampered with.
type Route struct {
	// Network leads along the route. Its pauses last a thousandth of their time.
	Network *online.Network

	relay online.Relay

	mu       sync.Mutex
	offline  bool
	hangUps  []context.CancelFunc
	requests int
	paused   time.Duration
	posted   []string
	tamper   func(text string) []string
}

// Route returns a new device's way to the server.
func (s *Server) Route() *Route {
	s.t.Helper()
	network, err := online.Open(s.URL)
	if err != nil {
		s.t.Fatal(err)
	}
	r := &Route{Network: network, relay: network.Relay}
	network.Relay = r
	network.After = r.after
	s.t.Cleanup(func() { r.SetOffline(true) })
	return r
}

func (r *Route) after(pause time.Duration) <-chan time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.paused += pause
	return time.After(pause / 1000)
}

// SetOffline drops the route's connections and fails its requests, or stops doing so.
func (r *Route) SetOffline(offline bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.offline = offline
	if offline {
		for _, hangUp := range r.hangUps {
			hangUp()
		}
		r.hangUps = nil
	}
}

// Tamper has whatever texts a function returns posted in place of each that the device posts. Nil ends that.
func (r *Route) Tamper(tamper func(text string) []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tamper = tamper
}

// Requests counts those that the device has made or tried to.
func (r *Route) Requests() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.requests
}

// Paused returns how long the device believes that it has paused in all.
func (r *Route) Paused() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.paused
}

// Posted returns the texts that the device has posted.
func (r *Route) Posted() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.posted)
}

// begin counts a request, and returns the context that ends when the route is cut.
func (r *Route) begin(ctx context.Context) context.Context {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.requests++
	ctx, hangUp := context.WithCancel(ctx)
	r.hangUps = append(r.hangUps, hangUp)
	if r.offline {
		hangUp()
	}
	return ctx
}

// Post passes a text on, or what it has been tampered into.
func (r *Route) Post(ctx context.Context, topic, text string) error {
	ctx = r.begin(ctx)
	texts := []string{text}
	r.mu.Lock()
	r.posted = append(r.posted, text)
	if r.tamper != nil {
		texts = r.tamper(text)
	}
	r.mu.Unlock()
	for _, text := range texts {
		if err := r.relay.Post(ctx, topic, text); err != nil {
			return err
		}
	}
	return nil
}

// Read passes the request on.
func (r *Route) Read(ctx context.Context, topic string) ([]online.Message, error) {
	return r.relay.Read(r.begin(ctx), topic)
}

// Listen passes the request on.
func (r *Route) Listen(ctx context.Context, topic string) (iter.Seq[online.Message], error) {
	return r.relay.Listen(r.begin(ctx), topic)
}
