package library

import (
	"bytes"
	"errors"
	"fmt"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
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

// covers reports whether the attempt is as far on as another state of it, or further.
func (a *Attempt) covers(other *Attempt) bool {
	if !bytes.Equal(a.Run.Moves, other.Run.Moves) {
		return bytes.HasPrefix(a.Run.Moves, other.Run.Moves)
	}
	return a.Closed || !other.Closed && !a.ResumePoint.Status.Before(other.ResumePoint.Status)
}

// A SavedRun is an attempt in a store.
type SavedRun = store.Save[Attempt]

// Runs returns the runs of the Gauntlet in a store.
func Runs(s *store.Store) store.Kind[Attempt] {
	return store.Kind[Attempt]{
		Store: s, Name: "run", Merge: store.Later((*Attempt).covers),
		ID:     func(a *Attempt) string { return fmt.Sprint(a.ID, " ", a.Run.Seed) },
		IsOpen: func(a *Attempt) bool { return !a.Closed },
	}
}

// OpenRun returns the last played of a day's open runs or, for the zero date, of those that are not daily. It may be nil.
func OpenRun(s *store.Store, day puzzle.Date) *SavedRun {
	for save := range Runs(s).Open() {
		if save.Value.Run.Day == day {
			return save
		}
	}
	return nil
}
