package online

import (
	"context"
	"errors"
	"slices"
)

// forgivenDrops is how many connections in a row may fail before that counts as trouble.
// A phone drops one whenever its player switches apps.
const forgivenDrops = 1

// A Conn keeps a table and a relay in step. Its methods never wait, and are for one goroutine.
//
// The relay should always end with the latest page of each player. Whoever finds that it does not, because it has
// forgotten one or has been sent an older, posts the latest again: their own or the rival's, which is signed.
type Conn struct {
	line   *line
	hangUp context.CancelFunc

	// outbox is nil while there is no connection.
	outbox  chan<- letter
	trouble error
	drops   int
	// On this connection, seen are the last pages that the relay has shown, and posted those that it has been given.
	seen, posted [2]book
	// answered holds the messages that have had the pages posted again, which each may do only once.
	answered map[string]bool
	asked    bool
}

// Dial begins to connect a table to its topic. Another goroutine calls wake whenever there is something for [Conn.Receive].
func Dial(network *Network, t *Table, wake func()) *Conn {
	const backlog = 64
	ctx, hangUp := context.WithCancel(context.Background())
	l := &line{network: network, reports: make(chan report, backlog), retries: make(chan struct{}), wake: wake}
	go l.run(ctx, t.Secret, t.Seed)
	return &Conn{line: l, hangUp: hangUp, answered: map[string]bool{}}
}

// Close ends the connection.
func (c *Conn) Close() { c.hangUp() }

// Connected reports whether all that the relay holds has been received, and more can be.
func (c *Conn) Connected() bool { return c.outbox != nil }

// Trouble returns why there is no connection, or nil if there is one or soon may be.
func (c *Conn) Trouble() error {
	if errors.Is(c.trouble, ErrUnreachable) && c.drops <= forgivenDrops {
		return nil
	}
	return c.trouble
}

// Retry connects again at once. After any trouble but [ErrUnreachable], nothing else does.
func (c *Conn) Retry() {
	select {
	case c.line.retries <- struct{}{}:
		c.trouble = nil
	default:
	}
}

// Pending reports whether there is something for [Conn.Receive].
func (c *Conn) Pending() bool { return len(c.line.reports) > 0 }

// Delivered reports whether the relay has shown that it holds all of the player's own moves.
func (c *Conn) Delivered(t *Table) bool {
	_, last, whole := t.Books[t.Seat].read()
	return whole && c.seen[t.Seat].page(last.Page).covers(last)
}

// Receive takes what has arrived to the table, and reports whether that has changed it.
func (c *Conn) Receive(t *Table) (changed bool) {
	for c.Pending() {
		switch r := <-c.line.reports; {
		case r.trouble != nil:
			c.outbox = nil
			c.trouble = r.trouble
			c.drops++
		case r.outbox != nil:
			changed = c.begin(t, r) || changed
		default:
			for _, l := range r.letters {
				changed = c.hear(t, l, r.ownKey) || changed
			}
		}
	}
	if changed {
		t.reveal()
	}
	if c.Connected() && (c.Delivered(t) || t.Lacking() || t.Taken) { // a relay may be readable, and yet fail every post
		c.trouble = nil
		c.drops = 0
	}
	return changed
}

// begin takes all that the relay holds, at the start of a connection.
func (c *Conn) begin(t *Table, r report) (changed bool) {
	c.outbox = r.outbox
	c.seen = [2]book{}
	c.posted = [2]book{}
	c.asked = false

	// The player's own letters come first, since they say who the rival is.
	own := slices.DeleteFunc(slices.Clone(r.letters), func(l letter) bool { return l.Key != r.ownKey || !l.written() })
	for i, l := range own {
		changed = c.note(t, l, r.ownKey, i == len(own)-1) || changed
	}
	for _, l := range r.letters {
		if l.Key != r.ownKey {
			changed = c.note(t, l, r.ownKey, false) || changed
		}
	}
	// Until the host has answered a guest, the seat goes to the first who has asked.
	if t.Seat == Guest && t.guestKey() == "" {
		first := slices.IndexFunc(r.letters, func(l letter) bool { return l.Seat == Guest && l.written() })
		changed = t.setTaken(first >= 0 && r.letters[first].Key != r.ownKey) || changed
	}
	return changed
}

// hear takes a letter that has just been posted.
func (c *Conn) hear(t *Table, l letter, ownKey string) (changed bool) {
	if !t.admits(l, ownKey) || l.Version > version {
		return c.note(t, l, ownKey, false)
	}
	last := c.seen[l.Seat].page(l.Page)
	changed = l.written() && t.take(l, l.Seat == t.Seat)
	held := t.Books[l.Seat].page(l.Page)
	// The player's own letters come back after later ones have been written, which does not make them old.
	if l.written() && (l.covers(held) || l.Seat == t.Seat && l.covers(last)) {
		return c.note(t, l, ownKey, false) || changed
	}
	ownRequest := c.asked && l.Seat == t.Seat && !l.written()
	if !ownRequest && !c.answered[l.Message] {
		c.answered[l.Message] = true
		c.seen = [2]book{}
		c.posted = [2]book{}
	}
	return changed
}

// note takes a letter to the table if it is a player's, and remembers that the relay has it.
func (c *Conn) note(t *Table, l letter, ownKey string, overrule bool) (changed bool) {
	switch {
	case !t.admits(l, ownKey):
		return false
	case l.Version > version:
		changed = t.Newest < l.Version
		t.Newest = max(t.Newest, l.Version)
		return changed
	case !l.written():
		return false
	}
	c.seen[l.Seat].put(l)
	changed = t.take(l, overrule)
	if key := t.guestKey(); t.Seat == Guest && key != "" {
		changed = t.setTaken(key != ownKey) || changed
	}
	return changed
}

// Send posts whatever pages the relay lacks, and asks for any that the table does.
func (c *Conn) Send(t *Table) {
	if !c.Connected() || t.Taken || t.TooNew() {
		return
	}
	// The rival's come first, so that a device of theirs that lacks them knows who is writing.
	for _, seat := range []Seat{t.Seat.Other(), t.Seat} {
		for number, l := range t.Books[seat] {
			if !c.seen[seat].page(number).covers(l) && !c.posted[seat].page(number).covers(l) && c.post(l) {
				c.posted[seat].put(l)
			}
		}
	}
	c.asked = t.Lacking() && (c.asked || c.post(letter{Version: version, Seat: t.Seat}))
}

// post reports whether there was room for a letter.
func (c *Conn) post(l letter) bool {
	select {
	case c.outbox <- l:
		return true
	default:
		return false
	}
}
