package app

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A Mode is what one game is played for. The flow of a match is the same in
// every mode, and asks it for whatever differs.
type Mode interface {
	// LeaderName returns what a side's leader is called, in the side's color.
	LeaderName(side duel.Side) string
	// Header returns the bar over a scene, given the one that the scene would have.
	Header(usual shell.Header, round int) shell.Header
	// Options returns what the mode changes in the scenes of a match.
	Options() Options
	// Terms returns how the game is played out.
	Terms() play.Terms
	// Lessons returns the tips for a session that has just been opened, in the order in which they come due.
	Lessons(s *play.Session) []coach.Lesson
	// Sync tells a session what has been decided elsewhere, and reports whether there was anything.
	// It is called after each decision, and in each frame.
	Sync(s *play.Session) bool
	// Interruption returns what must take the place of a match that cannot go on as it is shown, or nil.
	Interruption(s *play.Session) (show func())
	// Waiting says how things stand while a friend elsewhere has the turn.
	Waiting() Waiting
	// Earn records what a finished session has earned. It is called as the last decision is saved,
	// before that is shown, and again whenever the match is reopened.
	Earn(s *play.Session)
	// Ending says how a finished session is shown. Screens that lead off from there come back with back.
	Ending(s *play.Session, back func()) Ending
}

// A Saver is a mode whose matches are part of something larger, which it saves itself.
type Saver interface {
	Mode
	// Save saves a session that has changed, together with all that it has earned.
	Save(s *play.Session)
	// GiveWay reports whether another tab has played on, in which case it has shown what that tab has saved.
	GiveWay() bool
}

// Local gives a mode the methods of a match that is decided wholly on this device.
type Local struct{}

// Sync has nothing to tell.
func (Local) Sync(*play.Session) bool { return false }

// Interruption returns nil.
func (Local) Interruption(*play.Session) (show func()) { return nil }

// Waiting has nothing to say.
func (Local) Waiting() Waiting { return Waiting{} }

// Options are what a mode changes in the scenes of a match. The zero value changes nothing.
type Options struct {
	// Setting is where the match is fought.
	Setting duelview.Setting
	// Advice replaces the usual advice beside each decision.
	Advice string
	// OwnButton, if set, takes the place of all that would choose for the player: Shuffle, Play on for me and standing answers.
	OwnButton *ui.Control
	// FinishCost says what is lost by letting the computer finish the match.
	FinishCost string
	// Onward, if set, is called once the last round has been shown, in place of [Mode.Ending] and its scene.
	Onward func()
	// SaveKey names the save that a [Saver] keeps the match in, for a reload to come back to. See [Route.Resume].
	SaveKey string
}

// Waiting is what a mode knows of a friend's turn, beyond what the session does.
type Waiting struct {
	// Status says where the player's last move has got to, and Brief does so in a few words. They are empty if the friend has it.
	Status, Brief string
	// RivalSealed is set if the friend has given their secret too, and has only to open it.
	RivalSealed bool
	// Buttons are what can be done meanwhile. Where there is room for only one, it is the first.
	Buttons []ui.Control
}

// An Ending is what the last scene of a match says and offers.
type Ending struct {
	Title string
	// Verdict is a line at the foot of the panel.
	Verdict string
	// Prelude counts the record's first choices, if they only set the scene. The ending tells nothing of them.
	Prelude int
	// Epilogue, if set, takes the place of the tallies.
	Epilogue func(f *ui.Frame) ui.Block
	// Banner, if set, takes the place of the whole ceremony, for a match that ends without one.
	Banner *duelview.Banner
	// Lead is the main button, and Others the rest.
	Lead   ui.Control
	Others []ui.Control
	Back   func()
	// Revise, if set, brings the ending up to date before each picture.
	Revise func(*Ending)
}
