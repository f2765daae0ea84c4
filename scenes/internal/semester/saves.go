package semester

import (
	"cmp"
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/shell"
)

type savedTerm = store.Save[library.Term]

// replay returns where a term stands, and what led there.
func replay(saved *savedTerm) (semester.Game, []semester.Event) {
	game, history, _ := saved.Value.Replay() // the store hands out only terms that are valid
	return game, history
}

// afresh returns a term as it was before its first turn.
func afresh(t library.Term) library.Term {
	return library.Term{Name: t.Name, NoEvents: t.NoEvents, Record: semester.Record{World: t.World}}
}

// A session is what all the screens share.
type session struct{ *shell.Shell }

func (s *session) newTerm(name string, world semester.World) library.Term {
	return library.Term{Name: name, NoEvents: s.Settings().NoSemesterEvents, Record: semester.Record{World: world}}
}

// stored returns the latest term that is in progress, and the latest whose report card is unread. Either may be nil.
func (s *session) stored() (inProgress, unread *savedTerm) {
	for saved := range library.Terms(s.Store).Open() {
		if game, _ := replay(saved); game.Over() {
			unread = cmp.Or(unread, saved)
		} else {
			inProgress = cmp.Or(inProgress, saved)
		}
	}
	return inProgress, unread
}

// begin starts a term in place of any in progress, and asks first if turns would be lost.
func (s *session) begin(fresh library.Term) {
	old, _ := s.stored()
	start := func() {
		if old != nil {
			old.Delete()
		}
		fresh.ID = library.NewID()
		saved := library.Terms(s.Store).New(fresh)
		saved.Write()
		showTerm(s, saved)
	}
	if old == nil || len(old.Value.Turns) == 0 {
		start()
		return
	}
	s.Confirm("Start a new term?", fmt.Sprintf("The term in progress (%s) will be dropped.", old.Value.Name), "Start", start)
}

// save stores a term with all that it has earned. Doing so again changes nothing.
func (s *session) save(saved *savedTerm, game *semester.Game) {
	if !game.Over() {
		saved.Write()
		return
	}
	if best, ok := progress.Load(s.Store).BestTerm(saved.Value.World); !ok || game.Score.Compare(best) > 0 {
		saved.Value.NewBest = true
	}
	// The term goes first, because the best can be had again from it.
	saved.Write()
	progress.Load(s.Store).FinishTerm(saved.Value.World, game.Score)
}

// giveWay reports whether another tab has played on in the term, in which case it shows that as it stands.
func (s *session) giveWay(saved *savedTerm) bool {
	if !saved.Refresh() {
		return false
	}
	showTerm(s, saved)
	s.TellOfOtherTab("term")
	return true
}
