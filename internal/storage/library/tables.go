package library

import (
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/store"
)

// A SavedTable is a series of matches with a friend. Its matches are derived from it, and have no saves of their own.
type SavedTable = store.Save[online.Table]

// Tables returns the tables in a store.
func Tables(s *store.Store) store.Kind[online.Table] {
	merge := func(held, other *online.Table) bool {
		held.Merge(other)
		return true
	}
	return store.Kind[online.Table]{Store: s, Name: "table", ID: (*online.Table).ID, Merge: merge, IsOpen: (*online.Table).IsOpen}
}
