package library

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

// An Attempt is a run of the Gauntlet, with what only this device knows of it.
type Attempt struct {
	// ID tells it from others on the same terms.
	ID  uint32       `json:"id"`
	Run gauntlet.Run `json:"run"`
	// Choices are those of the fight under way, and ResumePoint is how far the player has followed them.
	Choices     []uint8          `json:"choices,omitempty"`
	ResumePoint play.ResumePoint `json:"place,omitzero"`
	// ToBeat is the score of the friend who sent its link, or zero.
	ToBeat int `json:"toBeat,omitzero"`
	// News is what it earned as it ended.
	News progress.News `json:"news,omitzero"`
	// Closed is set once it is over, and its ending has been shown.
	Closed bool `json:"closed,omitzero"`
}

// Validate returns an error if the attempt cannot be shown and played on.
func (a Attempt) Validate() error {
	inFight := len(a.Choices) > 0 || a.ResumePoint.Status != play.UnderWay || a.ResumePoint.Unseen != 0
	if a.Closed && !a.Run.Over() || inFight && a.Run.Phase == gauntlet.Shopping {
		return errors.New("its place in the run is garbled")
	}
	if err := cmp.Or(a.Run.Validate(), a.News.Validate()); err != nil || a.Run.Phase != gauntlet.Fighting {
		return err
	}
	return a.Fight().Validate()
}

// Fight returns the game that the run is waiting for, as far as it has been played. The run must be [gauntlet.Fighting].
func (a *Attempt) Fight() *play.Game {
	game := &play.Game{Record: a.Run.Against(a.Run.Rivals[0]), ResumePoint: a.ResumePoint}
	game.Record.Choices = slices.Clone(a.Choices)
	return game
}

// Settle gives the run the result of its fight, if that has one.
func (a *Attempt) Settle() {
	if a.Run.Phase == gauntlet.Fighting && a.Run.Finish(a.Fight().Record) == nil {
		a.Choices, a.ResumePoint = nil, play.ResumePoint{}
	}
}

// covers reports whether the attempt is as far on as another state of it, or further.
func (a *Attempt) covers(other *Attempt) bool {
	if !bytes.Equal(a.Run.Moves, other.Run.Moves) {
		return bytes.HasPrefix(a.Run.Moves, other.Run.Moves)
	}
	return a.Closed || !other.Closed && bytes.HasPrefix(a.Choices, other.Choices)
}

// A SavedRun is an attempt in a store.
type SavedRun = store.Save[Attempt]

// Runs returns the runs of the Gauntlet in a store.
func Runs(s *store.Store) store.Kind[Attempt] {
	return store.Kind[Attempt]{
		Store: s, Name: "run", Merge: store.Later((*Attempt).covers), Upgrade: upgradeRun,
		ID:     func(a *Attempt) string { return fmt.Sprint(a.ID, " ", a.Run.Seed) },
		IsOpen: func(a *Attempt) bool { return !a.Closed },
	}
}

// OpenRun returns the last played of the open runs whose terms match, or nil.
func OpenRun(s *store.Store, match func(gauntlet.Terms) bool) *SavedRun {
	for save := range Runs(s).Open() {
		if match(save.Value.Run.Terms) {
			return save
		}
	}
	return nil
}
