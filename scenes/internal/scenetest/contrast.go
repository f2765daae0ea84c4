package scenetest

import (
	"math"

	"tournament-duel/internal/graphics/paint"
)

// contrast returns the WCAG contrast ratio of two opaque colors, from 1 to 21.
func contrast(a, b paint.Color) float64 {
	la, lb := luminance(a)+0.05, luminance(b)+0.05
	return max(la, lb) / min(la, lb)
}

func luminance(c paint.Color) float64 {
	linear := func(shift int) float64 {
		v := float64(uint8(c>>shift)) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(24) + 0.7152*linear(16) + 0.0722*linear(8)
}
