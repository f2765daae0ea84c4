// Package courier keeps this device's live matches stored and in step with the relay, whatever is on the screen.
package courier

import (
	"slices"
	"strings"
	"time"

	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/shell"
)

const (
	// mostListed bounds the work of listing, since each table is replayed.
	mostListed = 20
	// mostWatched keeps a visit well within the requests that a relay allows.
	mostWatched = 4
	// A table is watched unasked for so long after its last move: in mid-match, and for a rematch.
	watchedInPlay, watchedAfter = 7 * 24 * time.Hour, 24 * time.Hour
)

// A Courier holds the tables that have been looked at, and their connections.
type Courier struct {
	sh     *shell.Shell
	tables []*Table
	wake   func()
}

// New returns a courier that has contacted nothing. Whoever runs the shell calls [Courier.Tend] in every frame.
func New(sh *shell.Shell) *Courier {
	c := &Courier{sh: sh}
	c.wake = sh.Waker(c.Tend)
	return c
}

// Add stores a new table.
func (c *Courier) Add(table online.Table) *Table {
	item := library.Tables(c.sh.Store).New(table)
	item.Write()
	return c.hold(item)
}

func (c *Courier) hold(item *library.SavedTable) *Table {
	t := &Table{Table: &item.Value, courier: c, item: item}
	c.tables = append(c.tables, t)
	return t
}

// Find returns the table with an ID, or nil.
func (c *Courier) Find(id string) *Table {
	if i := slices.IndexFunc(c.tables, func(t *Table) bool { return t.ID() == id }); i >= 0 {
		c.tables[i].mergeStored()
		return c.tables[i]
	}
	if item := library.FindTable(c.sh.Store, id); item != nil {
		return c.hold(item)
	}
	return nil
}

// Recent returns the last few tables, the last changed first.
func (c *Courier) Recent() []*Table {
	ids := library.TableIDs(c.sh.Store)
	var recent []*Table
	for _, id := range ids[:min(len(ids), mostListed)] {
		if t := c.Find(id); t != nil && !slices.Contains(recent, t) {
			recent = append(recent, t)
		}
	}
	return recent
}

// Watch connects the few tables at which a friend is likeliest to move, and no others.
func (c *Courier) Watch() {
	watched := slices.DeleteFunc(c.Recent(), func(t *Table) bool { return !t.lively() })
	watched = watched[:min(len(watched), mostWatched)]
	for _, t := range c.tables {
		if slices.Contains(watched, t) {
			t.Connect()
		} else {
			t.hangUp()
		}
	}
	c.publish()
}

// Tend takes in what has arrived, and answers what needs no decision.
func (c *Courier) Tend() {
	for _, t := range c.tables {
		if t.conn != nil && t.conn.Pending() {
			t.receive()
		}
	}
}

// Calling returns the tables at which the player is awaited.
func (c *Courier) Calling() []*Table {
	return slices.DeleteFunc(slices.Clone(c.tables), func(t *Table) bool { return !t.Calls() })
}

// Summons says whose matches await the player, or is empty.
func Summons(calling ...*Table) string {
	var names []string
	for _, t := range calling {
		names = append(names, t.FriendName())
	}
	if names == nil {
		return ""
	}
	return "Your turn: " + strings.Join(names, ", ")
}

// publish shows what has changed, on the screen and on the tab.
func (c *Courier) publish() {
	c.sh.Beckon(Summons(c.Calling()...))
	c.sh.Surface().Refresh()
}
