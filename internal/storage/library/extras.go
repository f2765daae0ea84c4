package library

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/storage/store"
)

// NewID returns an ID for a new [Term] or [CampusGame].
func NewID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// A Term is one game of Semester.
type Term struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	NoEvents bool   `json:"noEvents,omitzero"`
	// NewBest is set if the term has ended with a better score than any before it.
	NewBest bool `json:"newBest,omitzero"`
	// Closed is set once its report card has been read.
	Closed bool `json:"closed,omitzero"`
	semester.Record
}

// Terms returns the games of Semester in a store.
func Terms(s *store.Store) store.Kind[Term] {
	return store.Kind[Term]{
		Store: s, Name: "semester", Merge: store.Later((*Term).covers), Upgrade: upgradeTerm,
		ID:     func(t *Term) string { return t.ID },
		IsOpen: func(t *Term) bool { return !t.Closed },
	}
}

// Validate returns an error if the term breaks the rules, or has a name that the game does not give.
func (t Term) Validate() error {
	if strings.ContainsFunc(t.Name, func(c rune) bool { return c < ' ' || c > '~' }) {
		return errors.New("its name is garbled")
	}
	_, _, err := t.Replay()
	return err
}

func (t *Term) covers(other *Term) bool {
	return t.Extends(&other.Record) && (t.Closed || !other.Closed)
}

// A CampusGame is one game of Campus.
type CampusGame struct {
	ID   string
	Game campus.Save
	Log  []LogLine
	// Changes counts the times that it has been saved, since most commands take no tick.
	Changes int
	// Closed is set once its ending has been read. Only the ID is kept then, so that an import cannot reopen it.
	Closed bool `json:",omitzero"`
}

// A LogLine is a line of the log of a [CampusGame].
type LogLine struct {
	Tick  int
	Text  string
	Alarm bool `json:",omitempty"`
}

// CampusGames returns the games of Campus in a store.
func CampusGames(s *store.Store) store.Kind[CampusGame] {
	return store.Kind[CampusGame]{
		Store: s, Name: "campus", Merge: store.Later((*CampusGame).covers), Upgrade: upgradeCampusGame,
		ID:     func(g *CampusGame) string { return g.ID },
		IsOpen: func(g *CampusGame) bool { return !g.Closed },
	}
}

// Validate returns an error unless the game is closed or can be continued.
func (g CampusGame) Validate() error {
	for _, line := range g.Log {
		if strings.ContainsFunc(line.Text, func(c rune) bool { return !unicode.IsPrint(c) }) {
			return errors.New("its log is not plain text")
		}
	}
	if g.Closed {
		return nil
	}
	_, err := g.peek()
	return err
}

// peek returns the game to look at, without using up any of the player's luck.
func (g *CampusGame) peek() (*campus.Game, error) {
	return campus.Resume(g.Game, rand.New(new(rand.PCG)))
}

// Over reports whether the game has been won or lost.
func (g *CampusGame) Over() bool {
	game, err := g.peek()
	return g.Closed || err == nil && game.Outcome() != campus.Playing
}

// covers goes by how far each state has come, since a save has no history to tell whether the two went the same way.
func (g *CampusGame) covers(other *CampusGame) bool {
	switch {
	case g.Closed || other.Closed:
		return g.Closed
	case g.Over() != other.Over():
		return g.Over()
	}
	return cmp.Or(g.Game.Tick-other.Game.Tick, g.Changes-other.Changes) >= 0
}
