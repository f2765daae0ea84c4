//go:build !js

package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	mixRate        = 44100
	bytesPerSample = 4
)

// A mixer is a Speaker that is also an endless stream of 32-bit samples.
type mixer struct {
	mu      sync.Mutex
	sounds  [effects][]float32
	notes   []Note
	elapsed int // samples read
}

func (m *mixer) Clock() (float64, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.now(), m.elapsed > 0
}

func (m *mixer) now() float64 { return float64(m.elapsed) / mixRate }

func (m *mixer) Load(effect Effect, samples []float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sounds[effect] = samples
}

func (m *mixer) Start(n Note) {
	const voices = 32 // so that notes cannot pile up if the device goes away
	m.mu.Lock()
	defer m.mu.Unlock()
	if n.At = max(n.At, m.now()); len(m.notes) < voices {
		m.notes = append(m.notes, n)
	}
}

// position returns how many samples into its sound a note is.
func (m *mixer) position(n Note) float64 { return (m.now() - n.At) * sampleRate * n.Pitch }

func (m *mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(p) / bytesPerSample
	for i := range count {
		sum := 0.0
		for _, n := range m.notes {
			samples, at := m.sounds[n.Effect], m.position(n)
			if j := int(at); at >= 0 && j+1 < len(samples) {
				sum += n.Gain * (float64(samples[j]) + float64(samples[j+1]-samples[j])*(at-float64(j)))
			}
		}
		binary.LittleEndian.PutUint32(p[i*bytesPerSample:], math.Float32bits(float32(math.Tanh(sum))))
		m.elapsed++
	}
	m.notes = slices.DeleteFunc(m.notes, func(n Note) bool { return m.position(n) >= float64(len(m.sounds[n.Effect])) })
	return count * bytesPerSample, nil
}
