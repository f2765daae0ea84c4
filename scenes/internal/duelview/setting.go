package duelview

import (
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/sound"
)

// A Setting is where a match is fought, and to what drums. The zero Setting is the tournament's own.
type Setting struct {
	Land   stage.Land
	Idol   stage.Idol
	Rhythm sound.Rhythm
}

// Scenery returns the place at an hour from 0, sunset, to 1. It has yet to be given a view.
func (s Setting) Scenery(night float64) stage.Scenery {
	return stage.Scenery{Land: s.Land, Idol: s.Idol, Night: night}
}
