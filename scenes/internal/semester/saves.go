package semester

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/shell"
)

// saveKind is what the store files terms under.
const saveKind = "semester"

// A term is one semester as it is stored, from its start until its report card has been read.
type term struct {
	Name     string `json:"name"`
	NoEvents bool   `json:"noEvents,omitzero"`
	// NewBest is set if the term has ended with a better score than any before it.
	NewBest bool `json:"newBest,omitzero"`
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

func (t term) over() bool {
	game, _ := t.resume()
	return game.Over()
}

// afresh returns the term as it was before its first turn.
func (t term) afresh() term {
	return term{Name: t.Name, NoEvents: t.NoEvents, Record: semester.Record{World: t.World}}
}

// A session is what all the screens share.
type session struct{ *shell.Shell }

func (s *session) newTerm(name string, world semester.World) term {
	return term{Name: name, NoEvents: s.Settings().NoSemesterEvents, Record: semester.Record{World: world}}
}

// stored returns the latest term that is in progress, and the latest whose report card is unread. Either may be nil.
func (s *session) stored() (inProgress, unread *store.Item[term]) {
	for _, saved := range store.List[term](s.Store, saveKind) {
		if saved.Value.over() {
			unread = cmp.Or(unread, saved)
		} else {
			inProgress = cmp.Or(inProgress, saved)
		}
	}
	return inProgress, unread
}

// begin starts a term in place of any in progress, and asks first if turns would be lost.
func (s *session) begin(fresh term) {
	old, _ := s.stored()
	start := func() {
		if old != nil {
			old.Delete()
		}
		saved := store.NewItem(s.Store, saveKind, fresh)
		saved.Save()
		showTerm(s, saved)
	}
	if old == nil || len(old.Value.Turns) == 0 {
		start()
		return
	}
	s.Confirm("Start a new term?", fmt.Sprintf("The term in progress (%s) will be dropped.", old.Value.Name), "Start", start)
}

// keep stores a term with all that it has earned. Doing so again changes nothing.
func (s *session) keep(saved *store.Item[term], game *semester.Game) {
	if !game.Over() {
		saved.Save()
		return
	}
	if best, ok := progress.Load(s.Store).BestTerm(saved.Value.World); !ok || game.Score.Compare(best) > 0 {
		saved.Value.NewBest = true
	}
	// The term goes first, because the best can be had again from it.
	saved.Save()
	progress.Load(s.Store).FinishTerm(saved.Value.World, game.Score)
}
