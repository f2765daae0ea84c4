package courier

import (
	"slices"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/duelview"
)

// A Table is a series of live matches on this device. Each change to it is stored before it is sent.
type Table struct {
	*online.Table
	courier *Courier
	item    *library.SavedTable
	// conn is nil unless the table is on the screen or watched.
	conn    *online.Conn
	changes int
}

// Connect begins to keep the table in step with the relay, if the game has one.
func (t *Table) Connect() {
	if network := t.courier.sh.Network; t.conn == nil && network != nil {
		t.conn = online.Dial(network, t.Table, t.courier.wake)
	}
}

func (t *Table) hangUp() {
	if t.conn != nil {
		t.conn.Close()
		t.conn = nil
	}
}

// Connected reports whether the table has all that the relay holds.
func (t *Table) Connected() bool { return t.conn != nil && t.conn.Connected() }

// Delivered reports whether the relay has all of the player's moves.
func (t *Table) Delivered() bool { return t.conn != nil && t.conn.Delivered(t.Table) }

// Trouble returns why nothing can be sent or received, or nil.
func (t *Table) Trouble() error {
	if t.conn == nil {
		return nil
	}
	return t.conn.Trouble()
}

// Retry connects again at once.
func (t *Table) Retry() {
	if t.conn != nil {
		t.conn.Retry()
	}
}

// Changes counts the changes to the table since it was loaded.
func (t *Table) Changes() int { return t.changes }

// FriendName returns the friend's name as it can be drawn.
func (t *Table) FriendName() string { return duelview.PlayerName(t.courier.sh, t.Friend()) }

// Calls reports whether the friend waits for the player's move, or for an answer about a rematch.
func (t *Table) Calls() bool {
	m := t.Current()
	return t.YourTurn() || t.Playable() && m.Over && m.Again[m.Here.Rival()]
}

// Exchange is [online.Table.Exchange].
func (t *Table) Exchange(s *play.Session) error {
	changed, err := t.Table.Exchange(s)
	if changed {
		t.keep()
	}
	return err
}

// Resign gives up the current match.
func (t *Table) Resign() {
	t.Table.Resign()
	t.keep()
}

// AskAgain asks for a rematch, or agrees to one.
func (t *Table) AskAgain() {
	t.Table.AskAgain()
	t.keep()
}

// Forget removes the table from this device. Its matches stay in the Library, and ask nothing more of the player.
func (t *Table) Forget() {
	c := t.courier
	if save := library.FindLive(c.sh.Store, t.ID(), t.Current().Number); save != nil {
		save.Value.Status = play.Closed
		save.Write()
	}
	t.hangUp()
	t.mergeStored()
	t.item.Delete()
	c.tables = slices.DeleteFunc(c.tables, func(held *Table) bool { return held == t })
	c.publish()
}

func (t *Table) lively() bool {
	idle := t.courier.sh.Now().Sub(t.item.Saved)
	return t.Obstacle() == nil && (idle < watchedAfter || idle < watchedInPlay && !t.Current().Over)
}

func (t *Table) receive() {
	t.mergeStored()
	if t.conn.Receive(t.Table) {
		t.keep()
	} else {
		t.send()
	}
}

func (t *Table) keep() {
	t.mergeStored()
	t.item.Write()
	t.changes++
	t.send()
}

func (t *Table) send() {
	if t.conn != nil {
		t.conn.Send(t.Table)
	}
	t.courier.publish()
}

// mergeStored takes in whatever another tab has stored, so that saving loses nothing of either's.
func (t *Table) mergeStored() {
	if t.item.Refresh() {
		t.changes++
	}
}
