package sound

// An Effect is one sound.
type Effect int

// The effects.
const (
	Click Effect = iota
	Swing
	Hit
	HeavyHit
	Block
	Fall
	Coins
	Upgrade
	Rise
	Sink
	Horn
	Victory
	Defeat
	Stampede
	Gate
	Bugle
	Hoot
	Leap
	Slashes
	Splinter
	Hiss
	Croak
	Filch
	Caw
	Chime
	Knock
	Balm
	Gong
	Growl
	bassDrum
	handDrum
	shaker
	thumbPiano
	waterDrum
	logDrum
	anvil
	longHorn
	effects // the number of effects
)

// keynote is the A, in hertz, that everything is tuned to.
const keynote = 440

// synthesize builds an effect from skin, wood and breath.
func synthesize(effect Effect) []float32 {
	var t track
	note := func(degree int) float64 { return keynote * scale(degree) }
	switch effect {
	case Click:
		t.wood(0, 760, 0.3)
	case Swing:
		t.breath(0, 0.17, 500, 2400, 0.3)
	case Hit:
		t.skin(0, 130, 0.2, 0.7)
		t.crack(0, 0.07, 1500, 0.7)
	case HeavyHit:
		t.skin(0, 74, 0.45, 0.75)
		t.skin(0.012, 170, 0.14, 0.35)
		t.crack(0, 0.16, 950, 0.8)
	case Block:
		t.wood(0, 410, 0.55)
		t.wood(0.018, 590, 0.3)
	case Fall:
		t.skin(0, 52, 1, 0.75)
		t.skin(0.3, 110, 0.22, 0.4)
		t.breath(0.1, 1.2, 1000, 420, 0.3) // the crowd
	case Coins:
		for i := range 3 {
			t.tine(0.05*float64(i), note(10+i), 0.18, 0.09)
		}
	case Upgrade:
		for i, degree := range []int{0, 2, 3, 5} {
			t.tine(0.06*float64(i), note(degree), 0.5, 0.24)
		}
	case Rise:
		t.tune(0.1, 0.26, 3, 4, 5, 7, 7, 7)
		t.breath(0, 0.9, 600, 1100, 0.2)
	case Sink:
		t.tune(0.14, 0.26, 2, 1, 0, -2, -2)
	case Horn:
		t.flute(0, 0.22, keynote/2, 0.3)
		t.flute(0.2, 0.55, keynote*3/4, 0.32)
		t.skin(0, 80, 0.4, 0.45)
	case Victory:
		t.tune(0.16, 0.3, 0, 2, 3, 5, 5, 4, 5, 7, 7, 7, 7, 7)
		t.breath(0.3, 2.2, 700, 1000, 0.2)
		for _, at := range []float64{0, 0.48, 0.8, 0.96, 1.12} {
			t.skin(at, 88, 0.4, 0.45)
		}
	case Defeat:
		t.tune(0.26, 0.28, 3, 2, 1, 1, 0, 0, 0)
		t.skin(1.04, 55, 1, 0.5)
	case Stampede:
		for i := range 5 {
			t.skin(0.06*float64(i), 84+9*float64(i), 0.14, 0.4)
		}
	case Gate:
		t.wood(0, 190, 0.5)
		t.skin(0.12, 62, 0.5, 0.6)
	case Bugle:
		t.tune(0.09, 0.28, 3, 5, 3, 8, 8, 8)
	case Hoot:
		t.flute(0, 0.15, note(-1), 0.3)
		t.flute(0.2, 0.34, note(-2), 0.3)
	case Leap:
		t.breath(0, 0.24, 300, 1900, 0.45)
		t.skin(0.22, 120, 0.16, 0.45)
	case Slashes:
		for i := range 3 {
			t.breath(0.08*float64(i), 0.08, 1400, 3800, 0.4)
		}
	case Splinter:
		for i := range 4 {
			t.crack(0.04*float64(i), 0.06, 2600-450*float64(i), 0.5)
		}
		t.wood(0.16, 300, 0.4)
	case Hiss:
		t.breath(0, 0.55, 3900, 3000, 0.3)
	case Croak:
		for i := range 7 {
			t.wood(0.03*float64(i), 150+6*float64(i), 0.3)
		}
	case Filch:
		for i, degree := range []int{12, 10, 13, 15} {
			t.tine(0.07*float64(i), note(degree), 0.2, 0.14)
		}
	case Caw:
		for _, at := range []float64{0, 0.22} {
			t.breath(at, 0.16, 1300, 800, 0.5)
			t.flute(at, 0.16, note(2), 0.12)
		}
	case Chime:
		for i, degree := range []int{0, 3, 5, 8, 10, 13} {
			t.tine(0.09*float64(i), note(degree), 0.9, 0.17)
		}
	case Knock:
		t.wood(0, note(-3), 0.45)
		t.wood(0.09, note(0), 0.45)
		t.tine(0.09, note(5), 0.4, 0.16)
	case Balm:
		t.breath(0, 0.5, 900, 2200, 0.12)
		for i, degree := range []int{3, 5, 7} {
			t.flute(0.1*float64(i), 0.3, note(degree), 0.13)
		}
	case Gong:
		t.skin(0, 58, 0.8, 0.5)
		for _, pitch := range []float64{110, 167, 233, 341} {
			t.tine(0, pitch, 1.6, 0.15)
		}
	case Growl: // three syllables, which a speaker's pitch makes its own
		for i, degree := range []int{-7, -6, -9} {
			at := 0.2 * float64(i)
			t.flute(at, 0.17+0.1*float64(i), note(degree), 0.45)
			t.breath(at, 0.2, 700, 260, 0.4)
		}
	case bassDrum:
		t.skin(0, 73, 0.5, 0.6)
	case handDrum:
		t.skin(0, 165, 0.2, 0.55)
		t.crack(0, 0.03, 2200, 0.2)
	case shaker:
		t.breath(0, 0.07, 5200, 6400, 0.5)
	case thumbPiano:
		t.tine(0, keynote, 1.1, 0.6)
	case waterDrum:
		t.add(0, 0.3, 0.6, func(s float64) float64 { return sine(120*s+260*s*s) * decay(s, 0.3) })
	case logDrum:
		t.wood(0, keynote/2, 0.5)
		t.tine(0, keynote/2, 0.3, 0.4)
	case anvil:
		t.crack(0, 0.03, 3600, 0.4)
		t.tine(0, 1320, 0.3, 0.35)
		t.tine(0, 1870, 0.2, 0.25)
	case longHorn:
		t.flute(0, 1.8, keynote/4, 0.5)
	}
	return t.samples
}
