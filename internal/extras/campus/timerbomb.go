package campus

import "fmt"

// A TimerBomb starts a countdown where a [Bomb] would go off.
type TimerBomb struct {
	Bomb
	// Countdown is the ticks left, or zero if it is not counting.
	Countdown int
	delay     int
}

func (t *TimerBomb) arm(on bool) { t.Armed, t.Countdown = on, 0 }

// Hear starts the countdown if the bomb is armed and not yet counting.
func (t *TimerBomb) Hear() {
	if t.Armed && t.Countdown == 0 {
		t.countFrom(t.delay)
	}
}

// Act counts down, and goes off at zero wherever the bomb then is.
func (t *TimerBomb) Act() {
	switch {
	case t.Countdown > 1:
		t.countFrom(t.Countdown - 1)
	case t.Countdown == 1:
		t.Countdown = 0
		t.explode()
	}
}

func (t *TimerBomb) countFrom(ticks int) {
	t.Countdown = ticks
	t.report(Event{Kind: Counted, Amount: ticks, Text: fmt.Sprintf("%s is ticking: %d to go", t.name, ticks)})
}

func (t *TimerBomb) describe(s *Sight) {
	t.Bomb.describe(s)
	s.Countdown = t.Countdown
	s.About = fmt.Sprintf("A timer bomb. Armed and left lying, it starts at footsteps. After %d ticks it deals %d to all.", t.delay, t.damage)
}
