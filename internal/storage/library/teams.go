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

// MaxTitle is the most characters in the name of a team.
const MaxTitle = 24

// A Team is one that a player has named and saved.
type Team struct {
	Title string
	Team  roster.Team `json:"Squad"`
	// Secret is set if it was saved while two people at this device were building their teams.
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
	case strings.ContainsFunc(title, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Co) }): // the second is the painter's markup
		return errors.New("a name must be one line of text")
	}
	return nil
}

// teams never change, so two are the same if they have the same title and fighters.
func teams(s *store.Store) store.Kind[Team] {
	return store.Kind[Team]{
		Store: s, Name: "team",
		ID:    (*Team).id,
		Merge: func(_, _ *Team) bool { return true },
	}
}

func (t *Team) id() string {
	id := t.Title
	for _, r := range t.Team {
		id += fmt.Sprintln("", r.Name.Key(), r.HP, r.Attack, r.Defense, r.Speed)
	}
	return id
}

// AddTeam adds a team to the library.
func AddTeam(s *store.Store, team Team) { teams(s).New(team).Write() }

// Teams returns the teams that a viewer may see, the newest first.
// Where two have one title, as an import can bring about, the newer is shown with a number.
func Teams(s *store.Store, viewer TeamOwner) []*store.Save[Team] {
	building := sync.OnceValue(func() map[uint32]bool { return matchesBeingBuilt(s) })
	visible := slices.DeleteFunc(teams(s).All(), func(save *store.Save[Team]) bool {
		owner := save.Value.Secret
		return owner != TeamOwner{} && owner != viewer && building()[owner.Match]
	})
	taken := Titles{}
	for _, save := range slices.Backward(visible) {
		save.Value.Title = taken.Free(save.Value.Title)
		taken.Add(save.Value.Title)
	}
	return visible
}

// matchesBeingBuilt returns the IDs of the open matches in which a team has yet to be fielded.
func matchesBeingBuilt(s *store.Store) map[uint32]bool {
	ids := map[uint32]bool{}
	for save := range Matches(s).Open() {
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
