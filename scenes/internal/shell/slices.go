package shell

import (
	"time"

	"tournament-duel/internal/graphics/geom"
)

const (
	// slicePositions is how many positions are looked at between two looks at the clock.
	slicePositions = 500
	// mostSlices bounds a frame's work where the clock is too coarse to do so.
	mostSlices = 100
	// Work gets frameShare of the last frame's time, within these bounds in seconds.
	// Where frames are slow anyway, a longer share costs little and ends the wait sooner.
	frameShare, leastShare, mostShare = 0.6, 0.009, 0.045
)

// InSlices repeats a step of some long work until that reports that it is done,
// or has had its share of a frame of dt seconds. It reports which.
func (sh *Shell) InSlices(dt float64, step func(positions int) (done bool)) (done bool) {
	share := geom.Clamp(frameShare*dt, leastShare, mostShare)
	deadline := sh.Now().Add(time.Duration(share * float64(time.Second)))
	for range mostSlices {
		if step(slicePositions) {
			return true
		}
		if sh.Now().After(deadline) {
			break
		}
	}
	return false
}
