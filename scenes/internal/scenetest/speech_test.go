package scenetest

import (
	"testing"

	"tournament-duel/internal/graphics/paint"
)

func TestSlipsOfSpeechAreFound(t *testing.T) {
	for text, wrong := range map[string]bool{
		"Fox can falls .": true, "+1 speed speed: Deal 5": true, "Basic, 1 games.": true, paint.Inline("star"): true,
		"Round 1 begins.": false, "11 games": false, "Fox hits Owl. Owl falls!": false, "Press ? to learn": false,
	} {
		if slip := slipIn(text); (slip != "") != wrong {
			t.Errorf("%q: found %q", text, slip)
		}
	}
}
