//go:build !js

package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// A device is a mixer that a sound card reads from.
type device struct {
	*mixer
	player *oto.Player // it stops playing if nothing refers to it
}

// OpenSpeaker returns the computer's speaker. With no sound device nothing
// ever reads the mixer, so its clock never starts and the game stays silent.
func OpenSpeaker() Speaker {
	d := &device{mixer: &mixer{}}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: mixRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
		BufferSize: 40 * time.Millisecond, ApplicationName: "Tournament Duel",
	})
	if err != nil {
		return d
	}
	d.player = context.NewPlayer(d.mixer)
	d.player.SetBufferSize(mixRate / 25 * bytesPerSample)
	go func() {
		if <-ready; context.Err() == nil {
			d.player.Play()
		}
	}()
	return d
}
