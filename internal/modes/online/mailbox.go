package online

import (
	"maps"
	"slices"
	"time"
)

const (
	// crossingTime is how long after a post a reader may still have missed it, since a relay is slow to store it.
	crossingTime = 10 * time.Second
	// leastRenewal keeps a relay that drops messages at once from being given them without end.
	leastRenewal = time.Hour
)

// A mailbox is what the relay is known to hold of one table, on the present connection. It decides what to post.
type mailbox struct {
	table *Table
	topic string
	// subscribed is set once the subscription has been asked for, and read once all that the relay held has been taken.
	subscribed, read bool
	// known holds the IDs of the messages that have come.
	known  map[string]bool
	copies map[slot]relayCopy
	// everythingWanted is set once someone has shown that they need both players' letters, and
	// receiptWanted while the friend's last letter asks for one.
	everythingWanted, receiptWanted bool
	// answered holds the messages that have had the letters posted again, which each may do only once.
	answered map[string]bool
}

// A slot is a page of one player's, or their request.
type slot struct {
	role    Role
	page    int
	request bool
}

func slotOf(l letter) slot { return slot{l.Role, l.Page, !l.written()} }

// A relayCopy is a letter that the relay has had, with its times by this device's clock.
type relayCopy struct {
	letter
	posted, expires time.Time
}

func newMailbox(t *Table) *mailbox {
	return &mailbox{table: t, topic: t.topic(), known: map[string]bool{}, copies: map[slot]relayCopy{}, answered: map[string]bool{}}
}

// disconnect forgets what the relay held.
func (b *mailbox) disconnect() {
	b.subscribed = false
	b.read = false
	clear(b.known)
	clear(b.copies)
}

// receiveStored takes all that the relay holds, at the start of a connection.
func (b *mailbox) receiveStored(messages []Message, now time.Time) {
	t := b.table
	b.read = true
	copies := b.unpack(messages)
	for _, c := range copies { // the player's own letters say who the rival is
		if c.Role == t.Role {
			t.take(c.letter, fromLink)
		}
	}
	if t.Role == Guest && t.Delivery == (Delivery{}) && t.receiptForOwn(*t.own()) == (receipt{}) {
		first := slices.IndexFunc(copies, func(c relayCopy) bool { return c.Role == Guest && c.written() })
		if preceded := first >= 0 && !t.admits(copies[first].letter) && t.own().complete(); preceded != t.Preceded {
			t.Preceded = preceded
			t.revision++
		}
	}
	b.take(copies)

	_, held := b.copies[slotOf(t.own().last())]
	if d := &t.Delivery; !held && now.Before(d.HeldUntil) && now.Sub(d.Posted) > crossingTime {
		d.HeldUntil = now // the relay has been restarted
		t.revision++
	}
}

// receive takes messages that may have come before, or not be the table's at all.
func (b *mailbox) receive(messages ...Message) { b.take(b.unpack(messages)) }

// unpack returns the letters among some messages, but for those that have come before or that a later one repeats.
func (b *mailbox) unpack(messages []Message) []relayCopy {
	var copies []relayCopy
	isNews := func(l letter) bool {
		return !slices.ContainsFunc(copies, func(later relayCopy) bool {
			return later.Key == l.Key && slotOf(later.letter) == slotOf(l) && later.covers(l) && !l.Seen.after(later.Seen)
		})
	}
	for _, m := range slices.Backward(messages) {
		if m.Topic != b.topic || len(m.Text) > MaxMessage || b.known[m.ID] {
			continue
		}
		b.known[m.ID] = true
		if l, ok := b.table.keys().unpack(m.Text, isNews); ok {
			copies = append(copies, relayCopy{l, m.Time, m.Expires})
		}
	}
	slices.Reverse(copies)
	return copies
}

func (b *mailbox) take(copies []relayCopy) {
	t := b.table
	for _, c := range copies {
		switch t.take(c.letter, fromRelay) {
		case latest:
			b.note(c)
			if c.Role != t.Role {
				b.heedReceipt(c)
			}
		case request, forked:
			if !b.answered[c.Message] {
				b.answered[c.Message] = true
				b.everythingWanted = true
				b.dropCopies(func(held relayCopy) bool { return held.written() })
			}
		case stranger: // who learns from the host's letter that the seat is taken
			b.everythingWanted = true
		}
	}
	t.openSealed()
}

// heedReceipt has the player's letter posted again if the friend's shows that they lack it, unless the two have only crossed.
func (b *mailbox) heedReceipt(c relayCopy) {
	b.receiptWanted = c.Unconfirmed
	if b.table.confirmed() {
		return
	}
	b.dropCopies(func(held relayCopy) bool {
		missed := c.Seen != nil && c.posted.Sub(held.posted) > crossingTime
		return held.Role == b.table.Role && (missed || !c.posted.Before(held.expires))
	})
}

func (b *mailbox) dropCopies(lost func(relayCopy) bool) {
	maps.DeleteFunc(b.copies, func(_ slot, held relayCopy) bool { return lost(held) })
}

// note remembers that the relay holds a letter.
func (b *mailbox) note(c relayCopy) {
	t := b.table
	b.copies[slotOf(c.letter)] = c
	last := t.own().last()
	if slotOf(c.letter) == slotOf(last) && c.written() && c.covers(last) && t.Delivery.HeldUntil.IsZero() {
		t.Delivery.Posted = c.posted
		t.Delivery.HeldUntil = c.expires
		t.revision++
	}
}

// next returns a letter that the relay should hold and does not, if there is one.
func (b *mailbox) next(now time.Time) (letter, bool) {
	t := b.table
	idle := t.Current().Over && t.confirmed() && !t.incomplete() && !b.receiptWanted && !b.everythingWanted
	if !b.read || idle || t.Taken() || t.Newest > version {
		return letter{}, false
	}
	for _, l := range t.outgoing(b.everythingWanted) {
		if !b.holds(l, now) {
			return l, true
		}
	}
	return letter{}, false
}

func (b *mailbox) holds(l letter, now time.Time) bool {
	t := b.table
	held, ok := b.copies[slotOf(l)]
	if !ok || now.After(held.expires) && now.Sub(held.posted) > leastRenewal {
		return false
	}
	// Most receipts wait for the next move. Two cannot: that the guest has the seat, and that the end has been seen.
	if l.Role == t.Role && t.Role == Guest && held.Rival == "" {
		held.Rival = l.Rival
	}
	receiptDue := l.Role == t.Role && b.receiptWanted && t.Current().Over && l.Seen.after(held.Seen)
	return held.covers(l) && !receiptDue
}
