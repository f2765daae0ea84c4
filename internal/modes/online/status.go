package online

import (
	"errors"
	"fmt"
	"time"
)

// A Status is what is known of whose turn it is, and of where the player's last move has got to.
type Status int

const (
	// Stopped cannot go on: see [Table.Obstacle].
	Stopped Status = iota
	// Incomplete lacks moves that the friend or another device has, and can be played once they come.
	Incomplete
	// Invited has had no answer to its invitation.
	Invited
	// YourTurn waits for a move here.
	YourTurn
	// RematchOffered is over, and the friend asks for another match.
	RematchOffered
	// Unsent has a move that has not left this device.
	Unsent
	// Held has a move on the relay, until [Delivery.HeldUntil].
	Held
	// Forgotten has a move that the relay has dropped before any word came that the friend had read it.
	Forgotten
	// Linked has a move that the player has taken as a link, to send it themselves.
	Linked
	// TheirTurn waits for a friend who is known to have every move.
	TheirTurn
	// Finished is over, with nothing left to send.
	Finished
)

// A Delivery is what has been done to send the player's last move.
type Delivery struct {
	// Posted is when the relay first had it, and HeldUntil when it drops that copy. A later copy does not
	// count, since a friend who has missed one may well miss the next.
	Posted    time.Time `json:"posted,omitzero"`
	HeldUntil time.Time `json:"heldUntil,omitzero"`
	Linked    bool      `json:"linked,omitzero"`
}

// Deadline returns HeldUntil in the words and the time zone of someone who is told of it now.
func (d *Delivery) Deadline(now time.Time) string {
	const precision = 10 * time.Minute
	until := d.HeldUntil.Truncate(precision).In(now.Location())
	switch until.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return until.Format("15:04")
	case now.AddDate(0, 0, 1).Format(time.DateOnly):
		return until.Format("15:04 tomorrow")
	}
	return until.Format("2 Jan")
}

func (d *Delivery) merge(other Delivery) {
	if !other.HeldUntil.IsZero() && (d.HeldUntil.IsZero() || other.HeldUntil.Before(d.HeldUntil)) {
		d.Posted, d.HeldUntil = other.Posted, other.HeldUntil
	}
	d.Linked = d.Linked || other.Linked
}

// Status returns how the table stands at a time.
func (t *Table) Status(now time.Time) Status {
	m := t.Current()
	switch {
	case t.Obstacle() != nil:
		return Stopped
	case t.incomplete():
		return Incomplete
	case t.Friend() == "":
		return Invited
	case m.Steps[m.Here].Decides():
		return YourTurn
	case m.Over && m.Rematch[m.Here.Rival()]:
		return RematchOffered
	case t.settled():
		return Finished
	case t.confirmed():
		return TheirTurn
	case now.Before(t.Delivery.HeldUntil):
		return Held
	case t.Delivery.Linked:
		return Linked
	case t.Delivery.HeldUntil.IsZero():
		return Unsent
	}
	return Forgotten
}

// OffersLink reports whether the player is waiting for a friend who may need a [MoveLink].
func (t *Table) OffersLink() bool {
	m := t.Current()
	if t.Obstacle() != nil || t.Friend() == "" {
		return false
	}
	return t.incomplete() || !m.Steps[m.Here].Decides() && (t.Requested || !t.confirmed())
}

// settled reports whether the series is over, as far as anyone has said, and the friend has been sent its end.
func (t *Table) settled() bool {
	m := t.Current()
	return m.Over && m.Rematch == [2]bool{} && !t.incomplete() && (t.confirmed() || t.Delivery.Linked)
}

// IsOpen reports whether there is anything left to play, send or see.
func (t *Table) IsOpen() bool {
	return !t.Abandoned() && t.Obstacle() == nil && (!t.settled() || t.EndingDue())
}

// Playable reports whether both players are at the table, and nothing keeps them from going on.
func (t *Table) Playable() bool { return t.Friend() != "" && t.Obstacle() == nil && !t.incomplete() }

// incomplete reports whether there are moves that this table has yet to hear of, as on a device that is new to it.
func (t *Table) incomplete() bool {
	met := t.rivalKey() != ""
	return !t.own().complete() || met && !t.rivals().complete() || t.contradicted(*t.own()) || t.Current().gap
}

// Taken reports whether the guest's seat is someone else's. Until the host has named their guest,
// it goes to whoever the relay heard from first.
func (t *Table) Taken() bool {
	if t.Role == Host {
		return false
	}
	if named := t.rivals().last().Rival; named != "" {
		return named != t.keys().public
	}
	return t.Preceded
}

// The obstacles that are nobody's fault.
var (
	ErrTaken  = errors.New("someone has accepted this invitation already")
	ErrTooNew = errors.New("your friend has a newer version of the game, so update yours to play on")
)

// Obstacle returns what has stopped the series, or nil.
func (t *Table) Obstacle() error {
	switch m := t.Current(); {
	case t.Taken():
		return ErrTaken
	case t.Newest > version:
		return ErrTooNew
	case m.Fault != nil && !t.contradicted(*t.own()): // or else it is this device that has the wrong moves
		return fmt.Errorf("the match is stopped, because %s %s", t.names(m)[m.Fault.Side], m.Fault.Cause)
	}
	return nil
}
