package campus

import (
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// scenery is how a place looks.
type scenery struct {
	// wall is Clear for a place in the open air.
	wall, ground, trim ui.Color
	// sign hangs in the middle of the scene.
	sign  string
	halls []hall
	// The props are painted in order, with the halls after those that stand behind.
	behind, props []prop
}

// A hall is a building seen from the front.
type hall struct {
	x, width float64
	floors   int
	color    ui.Color
}

// A prop is a sprite of the scenery. The origin is the middle of the horizon.
type prop struct {
	sprite     string
	x, y, size float64
	color      ui.Color
	paired     bool // with its mirror image
}

// The values of prop.paired.
const (
	single   = false
	mirrored = true
)

// sceneryOf gives a place that has no scenery of its own a lawn.
func sceneryOf(place string) scenery {
	if s := indoors(place); s.wall != paint.Clear {
		return s
	}
	return outdoors(place)
}
