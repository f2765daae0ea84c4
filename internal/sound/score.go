package sound

// lookahead is how many seconds ahead notes are handed to the speaker. It
// covers a slow frame, and is all that still sounds once frames stop.
const lookahead = 0.2

// A part is one player's two bars: x is a hard stroke, o a soft one, and a
// digit a note of the scale. It joins in once the tension reaches from.
type part struct {
	effect      Effect
	gain, pitch float64
	from        float64
	steps       string
}

const stepsPerLoop = 32

func parts() [8]part {
	return [...]part{
		{bassDrum, 0.8, 1, 0, "x..o............x..o............"},
		{thumbPiano, 0.22, 0.5, 0, "0.....2.....3.......1.....2....."},
		{shaker, 0.22, 1, 0.1, "..o...x...o...x...o...x...o..ox."},
		{handDrum, 0.5, 1, 0.25, "......x...o.x.........x...o.x.o."},
		{bassDrum, 0.7, 1.12, 0.4, "........x.....o.........x..o...."},
		{handDrum, 0.42, 1.5, 0.55, "....x..o.....o......x..o.o...x.o"},
		{Click, 0.4, 0.8, 0.7, "x..x..x...x.x...x..x..x...x.x..."},
		{shaker, 0.2, 1.3, 0.85, "xo.oxo.oxo.oxo.oxo.oxo.oxo.oxo.o"},
	}
}

type score struct {
	step int
	next float64 // when that step sounds
}

func (s *score) schedule(now, tension float64, play func(Note)) {
	s.next = max(s.next, now)
	for ; s.next < now+lookahead; s.step++ {
		for _, p := range parts() {
			note := Note{Effect: p.effect, At: s.next, Gain: p.gain, Pitch: p.pitch}
			switch stroke := p.steps[s.step%stepsPerLoop]; {
			case tension < p.from || stroke == '.':
				continue
			case stroke == 'o':
				note.Gain /= 2
			case stroke != 'x': // the tune climbs and falls from loop to loop
				note.Pitch *= scale(int(stroke-'0') + [...]int{0, 1, 0, 3, 2, 1, 4, 0}[s.step/stepsPerLoop%8])
			}
			play(note)
		}
		beatsPerMinute := 84 + 44*tension
		s.next += 60 / beatsPerMinute / 4
	}
}
