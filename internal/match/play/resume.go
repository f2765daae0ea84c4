package play

import (
	"slices"

	"tournament-duel/duel"
)

// A ResumePoint is how far the people here have followed a game, so that they come back to where they left.
type ResumePoint struct {
	Status Status `json:"status,omitzero"`
	// Unseen counts the latest events, which have been decided but not shown.
	Unseen int `json:"unseen,omitzero"`
	// Arranged is the order that a side has arranged, and has yet to give.
	Arranged []duel.FighterID `json:"arranged,omitzero"`
	// TipsGiven counts the tips of the game's lesson that are over.
	TipsGiven int `json:"tips,omitzero"`
}

// A Status is what a game still asks of the player. Saves hold its text.
type Status string

const (
	// UnderWay wants decisions, unless the record has a winner.
	UnderWay Status = ""
	// EndingDue is decided, and its ending has yet to be shown.
	EndingDue Status = "ending"
	// Closed wants nothing more: its ending has been shown, or it was given up. A new decision takes it up again.
	Closed Status = "retired"
)

// Before reports whether a status comes before another, in a game that has had no decision in between.
func (s Status) Before(other Status) bool {
	sequence := []Status{UnderWay, EndingDue, Closed}
	return slices.Index(sequence, s) < slices.Index(sequence, other)
}

// IsOpen reports whether there is a decision to make or an ending to see, in a game that is not closed.
func (g *Game) IsOpen() bool {
	return g.Status == EndingDue || g.Status == UnderWay && !g.Finished()
}

// decided notes that the record has grown.
func (s *Session) decided() {
	s.Arranged = nil
	s.Status = UnderWay
	if s.Stage() == Finished {
		s.Status = EndingDue
	}
	s.changes++
}

// MarkShown notes that so many of the match's events have been shown, and that the rest have not.
func (s *Session) MarkShown(shown int) {
	s.shown = max(s.shown, shown)
	if unseen := s.happened - s.shown; unseen != s.Unseen {
		s.Unseen = unseen
		s.changes++
	}
}

// MarkEndingShown notes that the ending has been shown.
func (s *Session) MarkEndingShown() {
	if s.Status == EndingDue {
		s.Status = Closed
		s.changes++
	}
}

// SetTipsGiven notes how many of the lesson's tips are over.
func (s *Session) SetTipsGiven(tips int) {
	s.TipsGiven = tips
	s.changes++
}

// Arrange holds an order that the side to choose has yet to give.
func (s *Session) Arrange(side duel.Side, order []duel.FighterID) {
	if slices.Equal(order, s.Order(side)) {
		return
	}
	s.seats[side].order = slices.Clone(order)
	s.Arranged = slices.Clone(order)
	s.changes++
}

// resume queues the events that were never shown, and puts back the order that was arranged.
func (s *Session) resume() {
	s.shown = max(s.happened-s.Unseen, 0)
	if s.Unseen > 0 {
		s.untaken = Events(s.Record)[s.shown:]
	}
	arranged := slices.Sorted(slices.Values(s.Arranged))
	for side := range duel.Side(2) {
		if len(arranged) > 0 && slices.Equal(arranged, s.match.Standing(side)) {
			s.seats[side].order = slices.Clone(s.Arranged)
		}
	}
}
