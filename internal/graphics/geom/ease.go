package geom

// Lerp returns the value a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp limits v to the range from lo to hi.
func Clamp[T int | float64](v, lo, hi T) T {
	// In WebAssembly, min and max of floats are calls into the runtime.
	if v > hi {
		v = hi
	}
	if v < lo {
		return lo
	}
	return v
}

// Progress returns how far v has come from start to end, from 0 to 1.
func Progress(v, start, end float64) float64 { return Clamp((v-start)/(end-start), 0, 1) }

// Smooth eases t in and out.
func Smooth(t float64) float64 { return t * t * (3 - 2*t) }

// EaseIn starts slowly and arrives at full speed.
func EaseIn(t float64) float64 { return t * t * t }

// EaseOut starts at full speed and settles.
func EaseOut(t float64) float64 { return 1 - EaseIn(1-t) }

// Overshoot passes its target a little before it settles.
func Overshoot(t float64) float64 { return 1 + 3*EaseIn(t-1) + 2*(t-1)*(t-1) }

// Arc rises from 0 to 1 and falls back, like something thrown.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Noise returns a fixed, random-looking value from 0 to 1 for each pair of
// integers. It scatters scenery and sparks without any state.
func Noise(seed, i int) float64 {
	h := uint32(seed)*0x9E3779B1 + uint32(i)*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>13) * 0x297A2D39
	return float64(h^h>>16) / (1 << 32)
}
