package sound

import (
	"io"
	"math"
	"slices"
	"testing"
)

func TestEveryEffectSoundsWithoutClicks(t *testing.T) {
	for effect := range effects {
		samples := synthesize(effect)
		peak := max(slices.Max(samples), -slices.Min(samples))
		if end := math.Abs(float64(samples[len(samples)-1])); peak < 0.05 || peak > 1.3 || samples[0] != 0 || end > 0.01 {
			t.Errorf("effect %d peaks at %v, starts at %v and ends at %v", effect, peak, samples[0], end)
		}
	}
}

func TestEveryRhythmThickensWithTension(t *testing.T) {
	for rhythm := range Vigil + 1 {
		var counts []int
		for _, tension := range []float64{0, 0.3, 0.6, 1} {
			var s score
			notes := 0
			for now := 0.0; now < 20; now += 0.05 {
				s.schedule(now, rhythm, tension, func(Note) { notes++ })
			}
			counts = append(counts, notes)
		}
		if !slices.IsSorted(counts) || counts[0] == 0 || counts[3] < 4*counts[0] {
			t.Errorf("the notes in 20 seconds of rhythm %d are %v", rhythm, counts)
		}
		for i, p := range rhythm.parts() {
			if want := len(rhythm.parts()[0].steps); len(p.steps) != want {
				t.Errorf("part %d of rhythm %d has %d steps, and so drifts from the %d of the first", i, rhythm, len(p.steps), want)
			}
		}
	}
}

func TestNothingPilesUpWhileTheSpeakerIsSilent(t *testing.T) {
	m := &mixer{}
	p := NewPlayer(m)
	p.Effects, p.Music = 1, 1
	second := func() []byte {
		data, err := io.ReadAll(io.LimitReader(m, mixRate*bytesPerSample))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	p.Play(Hit, 1)
	p.Drum(Tournament, 1)
	if slices.Max(second()) != 0 {
		t.Error("what was played to no device sounded later")
	}
	if p.Play(Hit, 1); slices.Max(second()) == 0 || len(m.notes) > 0 {
		t.Error("a note must sound and then be dropped")
	}
}
