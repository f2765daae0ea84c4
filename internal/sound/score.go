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

// A Rhythm is one of the scores that the drummers know.
type Rhythm int

// The rhythms.
const (
	// Tournament is the usual one.
	Tournament Rhythm = iota
	// Lilt sways in threes, on water drums and hollow logs.
	Lilt
	// March stamps, on deep drums and an anvil.
	March
	// Vigil is slow and wide, with bells and a long horn.
	Vigil
)

// tempo returns the beats in a minute when there is no tension.
func (r Rhythm) tempo() float64 {
	return [...]float64{Tournament: 84, Lilt: 76, March: 96, Vigil: 68}[r]
}

// parts returns a rhythm's players, whose steps are all as long.
func (r Rhythm) parts() [8]part {
	switch r {
	case Lilt:
		return [...]part{
			{waterDrum, 0.8, 1, 0, "x.....o..o..x.....o....."},
			{logDrum, 0.4, 1, 0, "0..2.3...2..0..2.4...3.."},
			{shaker, 0.18, 0.7, 0.1, "..o..x..o..x..o..x..o.ox"},
			{waterDrum, 0.5, 1.5, 0.25, "...x.o.....x...x.o...x.."},
			{Croak, 0.25, 1, 0.4, ".........x..........o..."},
			{bassDrum, 0.7, 0.9, 0.55, "x..o..x..o..x..o..x.o.o."},
			{logDrum, 0.25, 2, 0.7, ".3..2..0..2..3..4..5..4."},
			{shaker, 0.2, 1.1, 0.85, "xooxooxooxooxooxooxooxoo"},
		}
	case March:
		return [...]part{
			{bassDrum, 0.85, 0.8, 0, "x.......x.......x.......x...o.o."},
			{thumbPiano, 0.3, 0.25, 0, "0..0..1.........0..0..3...2....."},
			{anvil, 0.16, 1, 0.1, "....x.......o.......x.......o..."},
			{handDrum, 0.5, 0.75, 0.25, "..oox.....oox.....oox.....x.x.xx"},
			{bassDrum, 0.7, 1.2, 0.4, "...x..x....x..x....x..x........."},
			{anvil, 0.12, 1.5, 0.55, "..x....o..x....o..x....o..x..o.o"},
			{handDrum, 0.4, 1.3, 0.7, "xo.oxo.oxo.oxoxoxo.oxo.oxoxoxoxo"},
			{shaker, 0.24, 0.6, 0.85, "x.x.x.x.x.x.x.x.x.x.x.x.x.x.xxxx"},
		}
	case Vigil:
		return [...]part{
			{bassDrum, 0.8, 0.7, 0, "x.o...........x.o..........."},
			{thumbPiano, 0.13, 2, 0, "5...3...4.....2...3...0....."},
			{longHorn, 0.4, 1, 0.1, "0..........................."},
			{handDrum, 0.45, 1.2, 0.25, "....x...x..o......x...x..o.o"},
			{bassDrum, 0.7, 1, 0.4, "......x...x.o.......x...x.x."},
			{thumbPiano, 0.14, 1, 0.55, ".0.2.3.0.2.3.4.0.2.3.0.2.4.5"},
			{anvil, 0.1, 2, 0.7, "x...x...x..x..x...x...x..x.."},
			{handDrum, 0.4, 1.7, 0.85, "xoxoxoxoxooxooxoxoxoxoxooxoo"},
		}
	}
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

func (s *score) schedule(now float64, rhythm Rhythm, tension float64, play func(Note)) {
	s.next = max(s.next, now)
	for ; s.next < now+lookahead; s.step++ {
		for _, p := range rhythm.parts() {
			note := Note{Effect: p.effect, At: s.next, Gain: p.gain, Pitch: p.pitch}
			switch stroke := p.steps[s.step%len(p.steps)]; {
			case tension < p.from || stroke == '.':
				continue
			case stroke == 'o':
				note.Gain /= 2
			case stroke != 'x': // the tune climbs and falls from loop to loop
				note.Pitch *= scale(int(stroke-'0') + [...]int{0, 1, 0, 3, 2, 1, 4, 0}[s.step/len(p.steps)%8])
			}
			play(note)
		}
		beatsPerMinute := rhythm.tempo() + 44*tension
		s.next += 60 / beatsPerMinute / 4
	}
}
