package online

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// A Client keeps any number of tables in step with a relay, through one subscription.
// Its methods never wait, and are for one goroutine.
type Client struct {
	relay Relay
	now   func() time.Time
	wake  func()
	// events are what other goroutines have to report. [Client.Receive] runs them.
	events chan func()
	ctx    context.Context
	cancel context.CancelFunc

	mailboxes []*mailbox
	// hangUp ends the subscription, and is nil until there has been one.
	hangUp context.CancelFunc
	// skew is how far this device's clock is ahead of the relay's.
	skew time.Duration
	// A relay that refuses posts may still be listened to, so each has its own trouble.
	listening, posting backoff
	postInFlight       bool
}

// NewClient returns a client that has contacted nothing. Another goroutine calls wake whenever there is something for [Client.Receive].
func NewClient(relay Relay, now func() time.Time, wake func()) *Client {
	const backlog = 64
	ctx, cancel := context.WithCancel(context.Background())
	return &Client{relay: relay, now: now, wake: wake, events: make(chan func(), backlog), ctx: ctx, cancel: cancel}
}

// Close ends all requests.
func (c *Client) Close() { c.cancel() }

// Watch adds a table, from the next [Client.Send] on.
func (c *Client) Watch(t *Table) {
	if c.mailboxOf(t) == nil {
		c.mailboxes = append(c.mailboxes, newMailbox(t))
	}
}

// Unwatch takes a table away.
func (c *Client) Unwatch(t *Table) {
	c.mailboxes = slices.DeleteFunc(c.mailboxes, func(b *mailbox) bool { return b.table == t })
}

func (c *Client) mailboxOf(t *Table) *mailbox {
	if i := slices.IndexFunc(c.mailboxes, func(b *mailbox) bool { return b.table == t }); i >= 0 {
		return c.mailboxes[i]
	}
	return nil
}

// Connected reports whether a table has all that the relay holds for it, and will get whatever comes.
func (c *Client) Connected(t *Table) bool {
	b := c.mailboxOf(t)
	return b != nil && b.read
}

// Sending reports whether a post is on its way.
func (c *Client) Sending() bool { return c.postInFlight }

// Trouble returns what keeps letters from coming or going, or nil.
func (c *Client) Trouble() error { return cmp.Or(c.listening.trouble(), c.posting.trouble()) }

// Retry ends any pause, so that the next [Client.Send] tries at once.
func (c *Client) Retry() {
	c.listening.retry()
	c.posting.retry()
}

// Pending reports whether there is something for [Client.Receive].
func (c *Client) Pending() bool { return len(c.events) > 0 }

// Receive takes what has arrived to the tables, and returns those that it has changed. Store them, and then call [Client.Send].
func (c *Client) Receive() (changed []*Table) {
	revisions := make([]int, len(c.mailboxes))
	for i, b := range c.mailboxes {
		revisions[i] = b.table.revision
	}
	for c.Pending() {
		(<-c.events)()
	}
	for i, b := range c.mailboxes {
		if b.table.revision != revisions[i] {
			changed = append(changed, b.table)
		}
	}
	return changed
}

// Send begins whatever requests are due: a subscription to the watched tables, and the post of a letter that the relay lacks.
func (c *Client) Send() {
	unsubscribed := func(b *mailbox) bool { return !b.subscribed }
	if !c.listening.pausing() && slices.ContainsFunc(c.mailboxes, unsubscribed) {
		c.subscribe()
	}
	if c.postInFlight || c.posting.pausing() {
		return
	}
	if b, l := c.nextPost(); b != nil {
		c.post(b, l)
	} else if !slices.ContainsFunc(c.mailboxes, func(b *mailbox) bool { return !b.read }) {
		c.posting = backoff{} // whatever failed need no longer be sent
	}
}

// nextPost puts moves that a friend may lack before letters that only need renewing, since a relay limits posts.
func (c *Client) nextPost() (box *mailbox, next letter) {
	for _, b := range c.mailboxes {
		l, ok := b.next(c.now())
		switch {
		case ok && !b.table.confirmed():
			return b, l
		case ok && box == nil:
			box, next = b, l
		}
	}
	return box, next
}

func (c *Client) post(b *mailbox, l letter) {
	text := b.table.message(l)
	if !l.written() {
		b.answered[text] = true // the request comes back
	}
	c.postInFlight = true
	go func() {
		ctx, cancel := context.WithTimeout(c.ctx, requestTimeout)
		defer cancel()
		m, err := c.relay.Post(ctx, b.topic, text)
		c.report(c.ctx, func() {
			c.postInFlight = false
			if err != nil {
				c.pause(&c.posting, err)
				return
			}
			c.posting = backoff{}
			m = c.localTimes(m)
			b.known[m.ID] = true
			b.note(relayCopy{l, m.Time, m.Expires})
		})
	}()
}

// report has [Client.Receive] run an event, unless a context has ended by then.
func (c *Client) report(ctx context.Context, event func()) {
	unlessEnded := func() {
		if ctx.Err() == nil {
			event()
		}
	}
	select {
	case c.events <- unlessEnded:
		c.wake()
	case <-ctx.Done():
	}
}

// localTimes returns a message with its times by this device's clock.
func (c *Client) localTimes(m Message) Message {
	m.Time = m.Time.Add(c.skew)
	m.Expires = m.Expires.Add(c.skew)
	return m
}

// pause holds back one kind of request after a failure.
func (c *Client) pause(b *backoff, err error) {
	b.fail(err, func() { c.report(c.ctx, func() {}) })
}
