// Package library defines each kind of saved game: what makes two states the same game, which is the later,
// and how one from an earlier release is brought up to date.
package library

import (
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
)

// Collections returns all that a store holds, in the order in which it is migrated and imported.
// The upgrade of one kind may look at those before it.
func Collections(s *store.Store) []store.Collection {
	return []store.Collection{settings.Collection(s), progress.Stored(s), Tables(s), Matches(s), Runs(s), teams(s), Terms(s), CampusGames(s)}
}
