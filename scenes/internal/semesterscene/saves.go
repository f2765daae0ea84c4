package semesterscene

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"tournament-duel/internal/semester"
	"tournament-duel/internal/store"
	"tournament-duel/scenes/internal/shell"
)

// saveKind is what the store files terms under, and the start of the name of each personal best.
const saveKind = "semester"

// A term is one semester as it is stored.
type term struct {
	Name     string `json:"name"`
	NoEvents bool   `json:"noEvents,omitzero"`
	semester.Record
}

// Validate returns an error if the term breaks the rules, or has a name that the game does not give.
func (t term) Validate() error {
	if strings.ContainsFunc(t.Name, func(c rune) bool { return c < ' ' || c > '~' }) {
		return errors.New("its name is garbled")
	}
	_, _, err := t.Replay()
	return err
}

// resume returns where a term stands, and what led there.
func (t term) resume() (semester.Game, []semester.Event) {
	game, history, _ := t.Replay() // the store hands out only terms that are valid
	return game, history
}

// A session is what all the screens share: the shell, and the player's wishes for the next term.
type session struct {
	*shell.Shell
	noEvents bool
}

// inProgress returns the term that was last played and has no report card yet, or nil.
func (s *session) inProgress() *store.Item[term] {
	if terms := store.List[term](s.Store, saveKind); len(terms) > 0 {
		return terms[0]
	}
	return nil
}

// begin starts a term in place of any in progress, and asks first if turns would be lost.
func (s *session) begin(name string, world semester.World) {
	old := s.inProgress()
	start := func() {
		if old != nil {
			old.Delete()
		}
		saved := store.NewItem(s.Store, saveKind, term{Name: name, NoEvents: s.noEvents, Record: semester.Record{World: world}})
		saved.Save()
		showTerm(s, saved)
	}
	if old == nil || len(old.Value.Turns) == 0 {
		start()
		return
	}
	s.Confirm("Start a new term?", fmt.Sprintf("Your term in %s will be dropped.", old.Value.Name), "Start", start)
}

// TakeFile starts a term in a world file that the player has picked or dropped.
func (s *session) TakeFile(_ string, data []byte) {
	world, err := semester.ReadWorld(bytes.NewReader(data))
	if err != nil {
		s.Alert(fmt.Sprintf("That world file cannot be used: %v.", err))
		return
	}
	s.begin("Your world", world)
}
