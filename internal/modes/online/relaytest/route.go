package relaytest

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"

	"tournament-duel/internal/modes/online"
)

// A Route is one device's way to a relay. It counts what passes, and can be cut, refused or tampered with.
type Route struct {
	online.Relay

	mu sync.Mutex
	// failure is the answer to every request, and postFailure to posts alone.
	failure, postFailure error
	hangUps              []context.CancelFunc
	requests             int
	posted               []string
	tamper               func(text string) []string
}

// NewRoute returns a new device's way to a relay.
func NewRoute(relay online.Relay) *Route { return &Route{Relay: relay} }

// Fail drops the route's connections, and gives each request an error. Nil ends that.
func (r *Route) Fail(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.failure = err
	if err != nil {
		for _, hangUp := range r.hangUps {
			hangUp()
		}
		r.hangUps = nil
	}
}

// FailPosts gives each post an error. Nil ends that.
func (r *Route) FailPosts(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.postFailure = err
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

// Posted returns the texts that the device has posted.
func (r *Route) Posted() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.posted)
}

// Post passes a text on, or what it has been tampered into.
func (r *Route) Post(ctx context.Context, topic, text string) (posted online.Message, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.requests++
	if err := cmp.Or(r.failure, r.postFailure); err != nil {
		return posted, err
	}
	r.posted = append(r.posted, text)
	texts := []string{text}
	if r.tamper != nil {
		texts = r.tamper(text)
	}
	for i := 0; i < len(texts) && err == nil; i++ {
		posted, err = r.Relay.Post(ctx, topic, texts[i])
	}
	if posted.Text != text {
		posted.ID = ""
	}
	return posted, err
}

// Read passes the request on.
func (r *Route) Read(ctx context.Context, topics []string) ([]online.Message, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.requests++
	if r.failure != nil {
		return nil, r.failure
	}
	return r.Relay.Read(ctx, topics)
}

// Listen passes the request on.
func (r *Route) Listen(ctx context.Context, topics []string) (iter.Seq[online.Message], error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.requests++
	if r.failure != nil {
		return nil, r.failure
	}
	ctx, hangUp := context.WithCancel(ctx)
	r.hangUps = append(r.hangUps, hangUp)
	return r.Relay.Listen(ctx, topics)
}
