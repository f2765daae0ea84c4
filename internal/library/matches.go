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

// Saves returns the stored games, finished or not, the last played first.
func Saves(s *store.Store) []*Save { return store.List[play.Game](s, matchKind) }

// Find returns the last played of the wanted saves, or nil.
func Find(s *store.Store, wanted func(*Save) bool) *Save {
	for _, save := range Saves(s) {
		if wanted(save) {
			return save
		}
	}
	return nil
}

// Receive opens the game that a turn link belongs to, which may be new here,
// and plays the link's new choices in it. It writes nothing to the store.
func Receive(s *store.Store, sent record.Record) (*Save, *play.Session, error) {
	save := Find(s, func(held *Save) bool { return held.Value.Record.ID == sent.ID && held.Value.Has(play.Friend) })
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
