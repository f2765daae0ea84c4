package semester

import (
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/sound"
)

// A week is what the calendar remembers of one.
type week struct {
	// gained is the last thing collected in it.
	gained semester.Item
	// A stolen week was lost to the Taminator.
	stolen, pavolCame bool
}

// A playback shows a game's events one after another. It lags behind the game
// and decides nothing, so skipping ahead cannot change a result.
type playback struct {
	// Game is as it stood before the event that is showing.
	semester.Game
	weeks [semester.Weeks]week
	// trail is every cell that the student has stood on, in order.
	trail []semester.Cell
	// facing is 1 if the student last went east, and -1 if west.
	facing float64
	// stopped is set from The Pavol's coming until the next turn.
	stopped bool

	queue []semester.Event
	age   float64 // of the first in the queue, in seconds
}

// newPlayback returns a playback that has already shown the given events.
func newPlayback(world semester.World, history []semester.Event) *playback {
	p := &playback{Game: semester.New(world), trail: []semester.Cell{world.Student}, facing: 1, queue: history}
	p.skip()
	return p
}

// A cue is how an event is staged.
type cue struct {
	seconds float64
	sound   sound.Effect
	// pitch is zero for silence.
	pitch float64
}

func cueFor(e semester.Event) cue {
	switch e.Kind {
	case semester.Stepped:
		return cue{0.24, sound.Block, 1.5}
	case semester.Collected:
		if e.Item == semester.Work {
			return cue{0.5, sound.Upgrade, 0.75}
		}
		return cue{0.5, sound.Upgrade, 1.5}
	case semester.PavolManifested:
		return cue{1.1, sound.Rise, 1.5}
	case semester.TaminatorAppeared:
		return cue{0.85, sound.Horn, 0.6}
	case semester.TaminatorMoved:
		return cue{0.55, sound.Swing, 0.5}
	case semester.Destroyed:
		return cue{0.5, sound.Hit, 1.2}
	case semester.Caught:
		return cue{0.75, sound.HeavyHit, 1}
	case semester.TaminatorVanished:
		return cue{0.6, sound.Swing, 1.4}
	case semester.TimePassed:
		if e.Weeks == semester.CaughtWeeks {
			return cue{1.9, sound.Sink, 1}
		}
		return cue{seconds: 0.3}
	}
	return cue{0.9, sound.Click, 1.5}
}

func (p *playback) busy() bool { return len(p.queue) > 0 }

// noEvent is the kind of event on show when the playback has caught up.
const noEvent semester.EventKind = -1

// showing returns the event on show, and how far along it is, from 0 to 1.
func (p *playback) showing() (e semester.Event, progress float64) {
	if !p.busy() {
		return semester.Event{Kind: noEvent}, 0
	}
	return p.queue[0], p.age / cueFor(p.queue[0]).seconds
}

// elapsed returns the weeks gone by, which grow smoothly while time passes.
func (p *playback) elapsed() float64 {
	weeks := float64(p.Week - 1)
	if e, progress := p.showing(); e.Kind == semester.TimePassed {
		weeks += progress * float64(e.Weeks)
	}
	return min(weeks, semester.Weeks)
}

func (p *playback) season() season { return season(p.elapsed() / semester.Weeks) }

// darkness is how far the Taminator has darkened the sky, from 0 to 1.
func (p *playback) darkness() float64 {
	switch e, progress := p.showing(); {
	case e.Kind == semester.TaminatorAppeared:
		return progress
	case e.Kind == semester.TaminatorVanished:
		return 1 - progress
	case p.Taminator.Present():
		return 1
	default:
		return 0
	}
}

// theftEnd returns the index after the last week that being caught now would steal.
func (p *playback) theftEnd() int { return min(p.Week+semester.CaughtWeeks-1, semester.Weeks) }

// advance lets time pass, and reports whether that ended an event.
func (p *playback) advance(dt float64) bool {
	p.age += dt
	if !p.busy() || p.age < cueFor(p.queue[0]).seconds {
		return false
	}
	p.finish()
	return true
}

// show drops what is left of the last turn's show, and starts on a new turn's events.
func (p *playback) show(events []semester.Event) {
	p.skip()
	p.queue = events
	p.age = 0
	p.stopped = false
}

func (p *playback) skip() {
	for p.busy() {
		p.finish()
	}
}

func (p *playback) finish() {
	e := p.queue[0]
	now := &p.weeks[p.Week-1]
	switch e.Kind {
	case semester.Stepped:
		p.trail = append(p.trail, e.At)
		p.facing = facing(e, p.facing)
	case semester.Collected:
		now.gained = e.Item
	case semester.PavolManifested:
		now.pavolCame = true
		p.stopped = true
	case semester.Caught:
		for i := p.Week; i < p.theftEnd(); i++ {
			p.weeks[i].stolen = true
		}
	case semester.TimePassed:
		p.stopped = e.Weeks == 0
	}
	p.Apply(e)
	p.queue = p.queue[1:]
	p.age = 0
}

// facing returns the way that a move faces, or else was if it goes neither east nor west.
func facing(move semester.Event, was float64) float64 {
	switch {
	case move.At.Column > move.From.Column:
		return 1
	case move.At.Column < move.From.Column:
		return -1
	}
	return was
}
