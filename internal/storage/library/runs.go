package library

import (
	"bytes"
	"errors"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

const (
	runKind = "run"
	// runsKept is how many finished runs there are to look back on.
	runsKept = 30
)

// An Attempt is a run of the Gauntlet, with what only this device knows of it.
type Attempt struct {
	// ID tells it from others on the same terms.
	ID  uint32       `json:"id"`
	Run gauntlet.Run `json:"run"`
	// ResumePoint is how far the player has followed the latest fight.
	ResumePoint play.ResumePoint  `json:"place,omitzero"`
	Before      progress.Baseline `json:"before"`
	// ToBeat is the score of the friend who sent its link, or zero.
	ToBeat int `json:"toBeat,omitzero"`
	// Closed is set once it is over, and its ending has been shown.
	Closed bool `json:"closed,omitzero"`
}

// Validate returns an error if the attempt cannot be shown and played on.
func (a Attempt) Validate() error {
	if a.ResumePoint.Unseen < 0 || a.ResumePoint.TipsGiven < 0 || a.Closed && !a.Run.Over() || a.InFight() && a.Run.Fight() == nil {
		return errors.New("its place in the run is garbled")
	}
	return a.Run.Validate()
}

// InFight reports whether a fight has decisions to make, or an ending to see.
func (a *Attempt) InFight() bool {
	return a.Run.Phase == gauntlet.Fighting || a.ResumePoint.Status == play.EndingDue
}

// Covers reports whether the attempt is the other one, as far on or further.
func (a *Attempt) Covers(other *Attempt) bool {
	return a.ID == other.ID && a.Run.Terms == other.Run.Terms && bytes.HasPrefix(a.Run.Moves, other.Run.Moves)
}

// A RunSave is an attempt in a store.
type RunSave = store.Item[Attempt]

// A runGlance is the part of a saved attempt that is quick to read.
type runGlance struct {
	Closed bool
	Run    struct{ Day puzzle.Date }
}

// NewRun returns a save that is not written yet, and makes room for it by deleting the oldest finished runs.
func NewRun(s *store.Store, attempt Attempt) *RunSave {
	finished := 0
	for _, entry := range s.Entries(runKind) {
		if !store.Glance[runGlance](entry).Closed {
			continue
		}
		finished++
		if finished >= runsKept {
			s.Delete(entry)
		}
	}
	return store.NewItem(s, runKind, attempt)
}

// Runs returns the stored runs, finished or not, the last played first.
func Runs(s *store.Store) []*RunSave { return store.List[Attempt](s, runKind) }

// LastOpenRun returns the last played of the runs that still want the player, or nil.
func LastOpenRun(s *store.Store) *RunSave {
	return lastOpenRun(s, func(puzzle.Date) bool { return true })
}

// LastOpenRunOf is [LastOpenRun] among a day's runs or, for the zero date, those that are not daily.
func LastOpenRunOf(s *store.Store, day puzzle.Date) *RunSave {
	return lastOpenRun(s, func(its puzzle.Date) bool { return its == day })
}

func lastOpenRun(s *store.Store, wanted func(day puzzle.Date) bool) *RunSave {
	for _, entry := range s.Entries(runKind) {
		if g := store.Glance[runGlance](entry); g.Closed || !wanted(g.Run.Day) {
			continue
		}
		if save := store.Load[Attempt](s, entry.Key); save != nil {
			return save
		}
	}
	return nil
}
