package app

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Live is a mode whose friend plays at the same time, elsewhere.
type Live interface {
	Mode
	// Exchange sends what has been decided in a session, and tells it what has arrived.
	// It is called after each decision and in each frame, and reports whether there was anything to do.
	Exchange(s *play.Session) bool
	// Attend deals with whatever keeps the match from going on, and reports whether that has taken it off the screen.
	Attend(s *play.Session) (left bool)
	// Waiting says how things stand while the friend has the turn.
	Waiting() Waiting
}

// Waiting is what a live match tells of the friend's turn, beyond what its session knows.
type Waiting struct {
	// CutOff is set while nothing can arrive.
	CutOff bool
	// BothSealed is set if the friend has given their secret too, and has only to open it.
	BothSealed bool
	// Button leads to all that can be done about the match.
	Button ui.Control
}
