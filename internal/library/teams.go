package library

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"tournament-duel/internal/roster"
	"tournament-duel/internal/store"
)

const (
	teamKind = "team"
	// MaxTitle is the most characters in the name of a team.
	MaxTitle = 24
)

// A Team is one that a player has named and kept.
type Team roster.TitledTeam

// Validate returns an error if the team cannot be shown or fielded.
func (t Team) Validate() error { return errors.Join(CheckTitle(t.Title), t.Team.Validate()) }

// CheckTitle returns an error unless a team can have this name.
func CheckTitle(title string) error {
	switch {
	case strings.TrimSpace(title) == "":
		return errors.New("a team needs a name")
	case utf8.RuneCountInString(title) > MaxTitle:
		return fmt.Errorf("a name may have at most %d characters", MaxTitle)
	case strings.ContainsFunc(title, func(r rune) bool { return !unicode.IsGraphic(r) }): // which also keeps out the painter's markup
		return errors.New("a name may have only letters, digits, spaces and signs")
	}
	return nil
}

// KeepTeam adds a team to the library.
func KeepTeam(s *store.Store, team Team) { store.NewItem(s, teamKind, team).Save() }

// Teams returns the library's teams, the newest first.
func Teams(s *store.Store) []*store.Item[Team] { return store.List[Team](s, teamKind) }
