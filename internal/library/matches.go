// Package library keeps the player's matches and teams in a store.
package library

import (
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/store"
)

const matchKind = "match"

// A Save is a game in a store.
type Save = store.Item[play.Game]

// NewSave returns a save that is not written yet.
func NewSave(s *store.Store, game play.Game) *Save { return store.NewItem(s, matchKind, game) }

// Saves returns the stored games, finished or not, the last played first. It replays every one: screens use [Entries].
func Saves(s *store.Store) []*Save { return store.List[play.Game](s, matchKind) }

// FindByLink returns the save of a match that is played by link, or nil.
func FindByLink(s *store.Store, id uint32) *Save {
	for _, entry := range Entries(s) {
		if store.Glance[glance](entry).Remote == [2]bool{} {
			continue
		}
		if save := Load(s, entry.Key); save != nil && save.Value.Record.ID == id {
			return save
		}
	}
	return nil
}

// Receive opens the game that a turn link belongs to, which may be new here,
// and plays the link's new choices in it. It writes nothing to the store.
func Receive(s *store.Store, sent record.Record) (*Save, *play.Session, error) {
	save := FindByLink(s, sent.ID)
	if save == nil {
		game, err := play.Join(sent)
		if err != nil {
			return nil, nil, err
		}
		save = NewSave(s, game)
	}
	session, err := play.Open(&save.Value, play.Terms{})
	if err != nil {
		return nil, nil, err
	}
	return save, session, session.Follow(&sent)
}
