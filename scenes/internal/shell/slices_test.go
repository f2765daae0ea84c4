package shell_test

import (
	"testing"
	"time"

	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/scenetest"
)

func TestLongWorkGetsOnlyItsShareOfAFrame(t *testing.T) {
	const endless = 1 << 30
	for name, test := range map[string]struct {
		frame     float64
		sliceTime time.Duration
		needed    int
		want      int
	}{
		"short work":     {frame: 0.05, sliceTime: 4 * time.Millisecond, needed: 3, want: 3},
		"a usual frame":  {frame: 0.05, sliceTime: 4 * time.Millisecond, needed: endless, want: 8},
		"a fast frame":   {frame: 0.001, sliceTime: 4 * time.Millisecond, needed: endless, want: 3},
		"a slow frame":   {frame: 1, sliceTime: 4 * time.Millisecond, needed: endless, want: 12},
		"a frozen clock": {frame: 0.05, needed: endless, want: 100},
	} {
		d := scenetest.New(t, store.Memory{})
		steps := 0
		done := d.InSlices(test.frame, func(int) bool {
			d.Clock = d.Clock.Add(test.sliceTime)
			steps++
			return steps == test.needed
		})
		if steps != test.want || done != (test.want == test.needed) {
			t.Errorf("%s: %d slices, want %d, and done is %v", name, steps, test.want, done)
		}
	}
}
