package library

import (
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/store"
)

const tableKind = "table"

// A Table is a series of live matches in a store. Each match that has been opened has a [Save] besides.
type Table = store.Item[online.Table]

// NewTable returns a table that is not written yet.
func NewTable(s *store.Store, table online.Table) *Table { return store.NewItem(s, tableKind, table) }

// TableIDs lists the stored tables, the last changed first.
func TableIDs(s *store.Store) []string {
	var ids []string
	for _, entry := range s.Entries(tableKind) {
		ids = append(ids, tableID(entry))
	}
	return ids
}

// FindTable returns the table with an ID, or nil.
func FindTable(s *store.Store, id string) *Table {
	for _, entry := range s.Entries(tableKind) {
		if tableID(entry) == id {
			return store.Load[online.Table](s, entry.Key)
		}
	}
	return nil
}

func tableID(entry *store.Entry) string {
	return online.Invitation{Secret: store.Glance[struct{ Secret []byte }](entry).Secret}.ID()
}

// FindLive returns the save of one of a table's matches, or nil.
func FindLive(s *store.Store, table string, match int) *Save {
	for _, entry := range Entries(s) {
		if live := store.Glance[glance](entry).Live; live.Table == table && live.Match == match {
			return Load(s, entry.Key)
		}
	}
	return nil
}
