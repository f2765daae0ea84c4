package sound

import (
	"math"

	"tournament-duel/internal/graphics/geom"
)

const sampleRate = 22050

// scale returns the frequency ratio of a degree of the minor pentatonic scale.
func scale(degree int) float64 {
	steps := [...]float64{0, 3, 5, 7, 10}
	octave := math.Floor(float64(degree) / 5)
	return math.Exp2(octave + steps[degree-5*int(octave)]/12)
}

// A track is a sound being built up. Times are in seconds, pitches in hertz.
type track struct{ samples []float32 }

// add mixes in a wave, which is told how many seconds it has sounded. Both
// ends are faded briefly, so that nothing clicks.
func (t *track) add(at, length, gain float64, wave func(s float64) float64) {
	first, count := int(at*sampleRate), int(length*sampleRate)
	t.samples = append(t.samples, make([]float32, max(0, first+count-len(t.samples)))...)
	for i := range count {
		s := float64(i) / sampleRate
		t.samples[first+i] += float32(gain * min(1, s/0.001, (length-s)/0.01) * wave(s))
	}
}

func sine(cycles float64) float64 { return math.Sin(2 * math.Pi * cycles) }

// decay falls from 1 to nearly nothing over length.
func decay(s, length float64) float64 { return math.Exp(-5 * s / length) }

// hiss returns noise around a pitch that may change from sample to sample.
func hiss() func(pitch float64) float64 {
	var low, band float64
	i := 0
	return func(pitch float64) float64 { // a state-variable filter
		i++
		f := min(2*math.Pi*pitch/sampleRate, 1.1)
		low += f * band
		band += f * (2*geom.Noise(0, i) - 1 - low - 0.7*band)
		return band * 0.7
	}
}

// skin is a drum, whose pitch sags as the skin relaxes. The overtone is what a phone can play of it.
func (t *track) skin(at, pitch, length, gain float64) {
	t.add(at, length, gain, func(s float64) float64 {
		cycles := pitch * (s + 0.025*(1-decay(s, 0.12)))
		return 0.75*sine(cycles)*decay(s, length) + 0.35*sine(cycles*2.3)*decay(s, length/2)
	})
}

// wood is a struck block.
func (t *track) wood(at, pitch, gain float64) {
	t.add(at, 0.09, gain, func(s float64) float64 {
		return 0.7*sine(pitch*s)*decay(s, 0.08) + 0.4*sine(pitch*2.76*s)*decay(s, 0.03)
	})
}

// tine is a plucked tongue of a thumb piano.
func (t *track) tine(at, pitch, length, gain float64) {
	t.add(at, length, gain, func(s float64) float64 {
		return 0.8*sine(pitch*s)*decay(s, length) + 0.2*sine(pitch*4*s)*decay(s, length/5)
	})
}

// crack is the noise of an impact.
func (t *track) crack(at, length, pitch, gain float64) {
	noise := hiss()
	t.add(at, length, gain, func(s float64) float64 { return noise(pitch) * decay(s, length) })
}

// breath is air that swells and fades while its pitch slides.
func (t *track) breath(at, length, from, to, gain float64) {
	noise := hiss()
	t.add(at, length, gain, func(s float64) float64 { return noise(geom.Lerp(from, to, s/length)) * geom.Arc(s/length) })
}

// flute is a blown note, with vibrato that grows as it is held.
func (t *track) flute(at, length, pitch, gain float64) {
	noise := hiss()
	t.add(at, length, gain, func(s float64) float64 {
		cycles := pitch*s + min(s, 0.4)*0.4*sine(5.5*s)
		tone := 0.7*sine(cycles) + 0.2*sine(2*cycles) + 0.08*sine(3*cycles) + 0.18*noise(2*pitch)
		return tone * min(1, s/0.035, (length-s)/0.09)
	})
}

// tune plays degrees on the flute, one to a beat. A repeated degree holds the note.
func (t *track) tune(beat, gain float64, degrees ...int) {
	start := 0
	for i, degree := range degrees {
		if i+1 == len(degrees) || degrees[i+1] != degree {
			t.flute(float64(start)*beat, float64(i+1-start)*beat+0.04, keynote*scale(degree), gain)
			start = i + 1
		}
	}
}
