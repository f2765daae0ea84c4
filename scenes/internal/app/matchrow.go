package app

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/store"
)

// A MatchRow is a match as the Library lists it. A [Route] gives one for each match that it works out from another kind of save.
type MatchRow struct {
	// Entry is of the save that it comes from. It dates the row and places it in the list.
	Entry *store.Entry
	Game  *play.Game
	// Name and State say what it is and how it stands, in a few words. For one that is empty, the Library says what it would of a saved match.
	Name, State string
	// YourTurn marks a row for which a friend is waiting.
	YourTurn bool
	// Resume shows the match, and Delete removes its save, with any other match that comes from that.
	Resume, Delete func()
}
