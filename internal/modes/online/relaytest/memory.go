package relaytest

import (
	"context"
	"iter"
	"slices"
	"strconv"
	"sync"
	"time"

	"tournament-duel/internal/modes/online"
)

// keepAlive is the time between signs of life, as with ntfy.
const keepAlive = 45 * time.Second

// A Memory is a relay that behaves as ntfy does, with no network. In a [testing/synctest] bubble, days pass at once.
type Memory struct {
	// Life is how long a message is held, and Lag how long it takes to be stored. Set them before the first request.
	Life, Lag time.Duration

	mu        sync.Mutex
	messages  []online.Message
	posts     int
	listeners []*listener
}

type listener struct {
	topics   []string
	arrivals chan online.Message
	hangUp   context.CancelFunc
}

// NewMemory returns a relay that holds a message for 12 hours, as the public one does.
func NewMemory() *Memory { return &Memory{Life: 12 * time.Hour} }

// Name returns that of an imaginary host.
func (m *Memory) Name() string { return "relay.example.org" }

// Restart drops all messages and connections.
func (m *Memory) Restart() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.messages = nil
	for _, l := range m.listeners {
		l.hangUp()
	}
}

// Post gives a text to the topic's listeners, and holds it.
func (m *Memory) Post(ctx context.Context, topic, text string) (online.Message, error) {
	if ctx.Err() != nil {
		return online.Message{}, online.ErrUnreachable
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.posts++
	now := time.Now()
	message := online.Message{ID: strconv.Itoa(m.posts), Topic: topic, Text: text, Time: now, Expires: now.Add(m.Life)}
	m.messages = append(m.messages, message)
	for _, l := range m.listeners {
		if !slices.Contains(l.topics, topic) {
			continue
		}
		select {
		case l.arrivals <- message:
		default: // it has stopped reading
			l.hangUp()
		}
	}
	return message, nil
}

// Read returns the messages that have been stored, and have not expired.
func (m *Memory) Read(ctx context.Context, topics []string) ([]online.Message, error) {
	if ctx.Err() != nil {
		return nil, online.ErrUnreachable
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.messages = slices.DeleteFunc(m.messages, func(held online.Message) bool { return !time.Now().Before(held.Expires) })
	return slices.DeleteFunc(slices.Clone(m.messages), func(held online.Message) bool {
		return !slices.Contains(topics, held.Topic) || time.Since(held.Time) < m.Lag
	}), nil
}

// Listen yields what is posted from now on.
func (m *Memory) Listen(ctx context.Context, topics []string) (iter.Seq[online.Message], error) {
	const backlog = 256
	if ctx.Err() != nil {
		return nil, online.ErrUnreachable
	}
	ctx, hangUp := context.WithCancel(ctx)
	l := &listener{topics: topics, arrivals: make(chan online.Message, backlog), hangUp: hangUp}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listeners = append(m.listeners, l)
	return func(yield func(online.Message) bool) {
		defer m.remove(l)
		for next := (online.Message{Time: time.Now()}); yield(next); {
			select {
			case next = <-l.arrivals:
			case now := <-time.After(keepAlive):
				next = online.Message{Time: now}
			case <-ctx.Done():
				return
			}
		}
	}, nil
}

func (m *Memory) remove(l *listener) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listeners = slices.DeleteFunc(m.listeners, func(other *listener) bool { return other == l })
}

// Subscriptions counts the open connections.
func (m *Memory) Subscriptions() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.listeners)
}
