// Package stage draws the tournament: its fighters, its scenery and the effects of their blows.
//
// It works in its own units, in which a fighter is about 100 tall and the
// origin is on the ground. It shows what it is told to and knows no rules.
package stage

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
)

const (
	// Bone is the stage's white.
	Bone   paint.Color = 0xFDF0DAFF
	shadow paint.Color = 0x1A0C22FF
	// firelight rims whatever is dark, so that it stands out against the night.
	firelight paint.Color = 0xFFC27AFF
)

// The colors of a fighter's numbers, wherever they appear.
const (
	HPColor      paint.Color = 0xFF8FA8FF
	AttackColor  paint.Color = 0xFFB05EFF
	DefenseColor paint.Color = 0x9DC0FFFF
	SpeedColor   paint.Color = 0xB4E876FF
	CoinColor    paint.Color = 0xFFD95AFF
)

// StatColor returns the color of a stat.
func StatColor(stat duel.Stat) paint.Color {
	return [...]paint.Color{duel.Attack: AttackColor, duel.Defense: DefenseColor, duel.Speed: SpeedColor}[stat]
}

// A Tribe is the colors and shapes that fighters wear.
type Tribe struct {
	// Key names its emblem and its costume in the art, and its controls. Name is the word shown.
	Key, Name string
	Palette   paint.Palette
	// Ink is its color for text, light enough to read on any panel.
	Ink paint.Color
}

// TribeOf returns the tribe of a side.
func TribeOf(side duel.Side) Tribe {
	if side == duel.Team1 {
		return Tribe{"Ember", "Ember", paint.Palette{Main: 0xFF7038FF, Trim: 0xC22F3AFF, Dark: shadow, Light: Bone}, 0xFF9E6EFF}
	}
	return Tribe{"Tide", "Tide", paint.Palette{Main: 0x2FD0BEFF, Trim: 0x14788CFF, Dark: shadow, Light: Bone}, 0x62E3D4FF}
}
