package sound

import (
	"syscall/js"
	"unsafe"
)

// webAudio plays through web/audio.js.
type webAudio struct {
	audio js.Value
	clock js.Value // bound once, since every frame asks
}

// OpenSpeaker returns the page's speaker, which is silent until the player's first gesture.
func OpenSpeaker() Speaker {
	audio := js.Global().Get("tournamentDuel").Get("audio")
	return webAudio{audio, audio.Get("clock").Call("bind", audio)}
}

func (w webAudio) Clock() (float64, bool) {
	now := w.clock.Invoke().Float()
	return now, now >= 0
}

func (w webAudio) Load(effect Effect, samples []float32) {
	raw := unsafe.Slice((*byte)(unsafe.Pointer(&samples[0])), 4*len(samples))
	bytes := js.Global().Get("Uint8Array").New(len(raw))
	js.CopyBytesToJS(bytes, raw)
	w.audio.Call("load", int(effect), bytes, sampleRate)
}

func (w webAudio) Start(n Note) { w.audio.Call("start", int(n.Effect), n.At, n.Gain, n.Pitch) }
