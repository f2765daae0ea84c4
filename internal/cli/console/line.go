package console

import (
	"errors"
	"fmt"
	"io"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
)

// A line is the console's connection to a friend.
type line struct {
	table *online.Table
	conn  *online.Conn
	// session is nil until both players are there.
	session *play.Session
	woken   chan struct{}
	notes   io.Writer
	// reached is set once the relay has answered, and cutOff while the player knows that it no longer does.
	reached, cutOff bool
}

func dial(network *online.Network, table *online.Table, notes io.Writer) *line {
	l := &line{table: table, woken: make(chan struct{}, 1), notes: notes}
	l.conn = online.Dial(network, table, func() {
		select {
		case l.woken <- struct{}{}:
		default:
		}
	})
	return l
}

// await sends what has been decided, and takes in what arrives until a condition holds.
func (l *line) await(ready func() bool) error {
	// A decision goes to the table before any news that has crossed it.
	if err := l.exchange(); err != nil {
		return err
	}
	for {
		l.conn.Receive(l.table)
		err := l.exchange()
		l.conn.Send(l.table)
		if err = errors.Join(err, l.table.Obstacle(), l.trouble()); err != nil || ready() {
			return err
		}
		<-l.woken
	}
}

func (l *line) exchange() error {
	if l.session == nil {
		return nil
	}
	_, err := l.table.Exchange(l.session)
	return err
}

// trouble returns what waiting will not cure. A relay that has once been reached is waited for.
func (l *line) trouble() error {
	trouble := l.conn.Trouble()
	if trouble != nil && (!l.reached || !errors.Is(trouble, online.ErrUnreachable)) {
		return trouble
	}
	l.reached = l.reached || l.conn.Connected()
	switch {
	case trouble != nil && !l.cutOff:
		_, _ = fmt.Fprintln(l.notes, "The relay cannot be reached. Still trying.")
	case trouble == nil && l.cutOff:
		_, _ = fmt.Fprintln(l.notes, "The relay is back.")
	}
	l.cutOff = trouble != nil
	return nil
}
