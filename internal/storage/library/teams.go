package library

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/store"
)

const (
	teamKind = "team"
	// MaxTitle is the most characters in the name of a team.
	MaxTitle = 24
)

// A Team is one that a player has named and kept.
type Team struct {
	Title string
	Team  roster.Team `json:"Squad"`
	// Secret is set if it was kept while two people at this device were building their teams.
	Secret TeamOwner `json:",omitzero"`
}

// A TeamOwner is one of the two people in a match. The zero TeamOwner is anyone else.
type TeamOwner struct {
	// Match is the ID of the match's record.
	Match uint32
	Side  duel.Side
}

// Titled returns the team and its name.
func (t Team) Titled() roster.TitledTeam { return roster.TitledTeam{Title: t.Title, Team: t.Team} }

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

// AddTeam adds a team to the library.
func AddTeam(s *store.Store, team Team) { store.NewItem(s, teamKind, team).Save() }

// Teams returns the teams that anyone may see, the newest first.
func Teams(s *store.Store) []*store.Item[Team] { return TeamsFor(s, TeamOwner{}) }

// TeamsFor returns [Teams], and those that are still the viewer's secret.
// Where two have one title, as an import can bring about, the newer is shown with a number.
func TeamsFor(s *store.Store, viewer TeamOwner) []*store.Item[Team] {
	building := sync.OnceValue(func() map[uint32]bool { return matchesBeingBuilt(s) })
	teams := slices.DeleteFunc(store.List[Team](s, teamKind), func(kept *store.Item[Team]) bool {
		owner := kept.Value.Secret
		return owner != TeamOwner{} && owner != viewer && building()[owner.Match]
	})
	taken := Titles{}
	for _, kept := range slices.Backward(teams) {
		kept.Value.Title = taken.Free(kept.Value.Title)
		taken.Add(kept.Value.Title)
	}
	return teams
}

// matchesBeingBuilt returns the IDs of the recent matches in which a team has yet to be fielded.
// An older one has been given up, and must not hide a team for ever.
func matchesBeingBuilt(s *store.Store) map[uint32]bool {
	ids := map[uint32]bool{}
	for save := range Recent(s) {
		if _, fielded := save.Value.Record.Teams(); !fielded {
			ids[save.Value.Record.ID] = true
		}
	}
	return ids
}

// Titles is a set of names of teams, in which capitals make no difference.
type Titles map[string]bool

// Add puts a title in the set.
func (t Titles) Add(title string) { t[strings.ToLower(title)] = true }

// Has reports whether a title is in the set.
func (t Titles) Has(title string) bool { return t[strings.ToLower(title)] }

// Free returns the title or, if that is in the set, the title with the lowest number that is not.
func (t Titles) Free(title string) string {
	letters := []rune(title)
	for n := 2; t.Has(title); n++ {
		number := " " + strconv.Itoa(n)
		title = string(letters[:min(len(letters), MaxTitle-len(number))]) + number
	}
	return title
}
