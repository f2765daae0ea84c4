package library

import (
	"bytes"

	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/store"
)

// A SavedTable is a series of live matches in a store. Each match that has been opened has a [SavedMatch] besides.
type SavedTable = store.Save[online.Table]

// Tables returns the tables in a store.
func Tables(s *store.Store) store.Kind[online.Table] {
	return store.Kind[online.Table]{Store: s, Name: "table", ID: (*online.Table).ID, Merge: mergeTables}
}

// mergeTables takes in the letters of another copy of the player's own seat. It ignores the copy of anyone else.
func mergeTables(held, other *online.Table) bool {
	if bytes.Equal(held.Seed, other.Seed) {
		held.Merge(other)
	}
	return true
}

// TableIDs lists the stored tables, the last changed first.
func TableIDs(s *store.Store) []string {
	var ids []string
	for _, entry := range Tables(s).Entries() {
		ids = append(ids, online.Invitation{Secret: store.Summary[struct{ Secret []byte }](entry).Secret}.ID())
	}
	return ids
}

// FindTable returns the table with an ID, or nil.
func FindTable(s *store.Store, id string) *SavedTable {
	if found := Tables(s).Find(id); len(found) > 0 {
		return found[0]
	}
	return nil
}

// FindLive returns the save of one of a table's matches, or nil.
func FindLive(s *store.Store, table string, match int) *SavedMatch {
	return store.First(MatchesWhere(s, func(m *MatchSummary) bool { return m.Live.Table == table && m.Live.Match == match }))
}
