package online

import (
	"context"
	"errors"
	"time"
)

const (
	requestTimeout = 15 * time.Second
	// longestSilence is over twice the time between a relay's signs of life.
	longestSilence = 100 * time.Second
	// storingTime is how long a relay usually takes to store a message, which until then only listeners get.
	storingTime = 2 * time.Second
)

// subscribe replaces the subscription with one to all the watched tables.
func (c *Client) subscribe() {
	c.disconnect()
	var topics []string
	for _, b := range c.mailboxes {
		b.subscribed = true
		topics = append(topics, b.topic)
	}
	ctx, hangUp := context.WithCancel(c.ctx)
	c.hangUp = hangUp
	go func() {
		err := c.listen(ctx, topics)
		c.report(ctx, func() {
			c.disconnect()
			c.pause(&c.listening, err)
		})
	}()
}

func (c *Client) disconnect() {
	if c.hangUp != nil {
		c.hangUp()
	}
	for _, b := range c.mailboxes {
		b.disconnect()
	}
}

// listen makes one connection, reports what it brings, and returns why it ended.
func (c *Client) listen(subscription context.Context, topics []string) error {
	ctx, hangUp := context.WithCancel(subscription)
	defer hangUp()
	// A connection can die with no word, as when a phone changes networks.
	watchdog := time.AfterFunc(requestTimeout, hangUp)
	defer watchdog.Stop()

	messages, err := c.relay.Listen(ctx, topics)
	if err != nil {
		return err
	}
	opened := false
	for m := range messages {
		watchdog.Reset(longestSilence)
		arrived := time.Now()
		c.report(subscription, func() { c.receive(m, arrived) })
		if opened {
			continue
		}
		opened = true
		stored, err := c.read(ctx, topics)
		if err != nil {
			return err
		}
		c.report(subscription, func() { c.receiveStored(stored) })
		go c.readAgain(ctx, topics)
	}
	return ErrUnreachable
}

func (c *Client) read(ctx context.Context, topics []string) ([]Message, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return c.relay.Read(ctx, topics)
}

// readAgain fetches what was posted just before the subscription, and was not yet stored at the first reading.
// A connection that lasts through that is sound, and its next drop is a first.
func (c *Client) readAgain(ctx context.Context, topics []string) {
	for _, wait := range []time.Duration{storingTime, crossingTime - storingTime} {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
		stored, _ := c.read(ctx, topics) // a letter that is missed here is posted again once ours shows that
		c.report(ctx, func() {
			c.listening = backoff{}
			for _, b := range c.mailboxes {
				b.receive(c.allLocalTimes(stored)...)
			}
		})
	}
}

func (c *Client) receive(m Message, arrived time.Time) {
	if m.Text == "" {
		if !m.Time.IsZero() {
			c.skew = c.now().Add(-time.Since(arrived)).Sub(m.Time)
		}
		return
	}
	for _, b := range c.mailboxes {
		b.receive(c.localTimes(m))
	}
}

func (c *Client) receiveStored(stored []Message) {
	c.listening.err = nil
	if errors.Is(c.posting.err, ErrUnreachable) && c.posting.failures > forgivenDrops {
		c.posting.retry()
	}
	stored = c.allLocalTimes(stored)
	for _, b := range c.mailboxes {
		if b.subscribed {
			b.receiveStored(stored, c.now())
		}
	}
}

func (c *Client) allLocalTimes(messages []Message) (local []Message) {
	for _, m := range messages {
		local = append(local, c.localTimes(m))
	}
	return local
}
