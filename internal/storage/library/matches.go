// Package library keeps the player's matches and teams in a store.
package library

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/store"
)

const matchKind = "match"

// A Save is a game in a store.
type Save = store.Item[play.Game]

// NewSave returns a save that is not written yet.
func NewSave(s *store.Store, game play.Game) *Save { return store.NewItem(s, matchKind, game) }

// Saves returns the stored games, finished or not, the last played first. It replays every one: screens use [Entries].
func Saves(s *store.Store) []*Save { return store.List[play.Game](s, matchKind) }

// FindByLink returns the save that a turn link belongs to, or nil. Of a match that has branched, it returns the closest.
func FindByLink(s *store.Store, sent *record.Record) *Save {
	var closest *Save
	for _, entry := range Entries(s) {
		if store.Glance[glance](entry).Remote == [2]bool{} {
			continue
		}
		save := Load(s, entry.Key)
		if save == nil || save.Value.Record.ID != sent.ID {
			continue
		}
		relation := save.Value.Relate(sent)
		if relation == play.Same || relation == play.Later {
			return save
		}
		if closest == nil || relation < closest.Value.Relate(sent) {
			closest = save
		}
	}
	return closest
}
