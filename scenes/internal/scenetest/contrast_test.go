package scenetest

import (
	"math"
	"testing"

	"tournament-duel/internal/graphics/paint"
)

func TestContrastIsWCAGs(t *testing.T) {
	if most, gray := contrast(paint.Black, paint.White), contrast(paint.White, 0x767676FF); math.Abs(most-21) > 1e-9 || math.Abs(gray-4.54) > 0.01 {
		t.Errorf("got %v and %v", most, gray)
	}
}
