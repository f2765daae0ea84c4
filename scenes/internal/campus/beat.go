package campus

import (
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/sound"
)

// A beat is the showing of one event.
type beat struct {
	campus.Event
	after *snapshot
	// near is set for what happens in the avatar's sight.
	near    bool
	seconds float64
}

// A speech is a bubble over someone's head.
type speech struct{ speaker, words string }

func (s *session) enqueue(e campus.Event) {
	before := s.last
	if s.busy() {
		before = s.beats[len(s.beats)-1].after
	}
	b := beat{Event: e, near: s.record(e)}
	b.after = s.capture()
	b.seconds = duration(b, before)
	s.beats = append(s.beats, b)
}

func (s *session) alarming(e campus.Event) bool {
	return e.Kind == campus.Screamed || e.Kind == campus.Exploded ||
		e.Kind == campus.Suffered && e.Actor == s.name || e.Kind == campus.Took && e.Target == s.name
}

// duration returns the seconds for which a beat is shown.
func duration(b beat, before *snapshot) float64 {
	switch {
	case b.after.Place != before.Place:
		return 0.6
	case len(b.after.People) != len(before.People):
		return 0.4
	case b.Kind == campus.Screamed:
		return 0.5
	case b.Kind == campus.Ticked:
		return 0.04
	case !b.near && b.Kind == campus.Moved:
		return 0.05
	case !b.near:
		return 0
	}
	switch b.Kind {
	case campus.Lost:
		return 0.06
	case campus.Fumed, campus.Greeted, campus.Dropped, campus.Counted:
		return 0.3
	case campus.Attacked, campus.Suffered, campus.Fainted, campus.Exploded:
		return 0.8
	}
	return 0.55
}

// busy reports whether the screen has yet to catch up with the game.
func (s *session) busy() bool { return len(s.beats) > 0 }

// beatProgress returns how far along the first beat is, from 0 to 1.
func (s *session) beatProgress() float64 {
	if !s.busy() || s.elapsed >= s.beats[0].seconds {
		return 1
	}
	return s.elapsed / s.beats[0].seconds
}

// advance lets time pass, and reports whether that ended the last beat.
func (s *session) advance(dt float64) (ended bool) {
	if !s.busy() {
		return false
	}
	s.elapsed += dt
	for s.busy() && s.elapsed >= s.beats[0].seconds {
		s.elapsed -= s.beats[0].seconds
		s.last = s.beats[0].after
		s.beats = s.beats[1:]
		s.beginBeat()
	}
	return !s.busy()
}

// skip ends the retelling, and shows the game as it stands.
func (s *session) skip() {
	if s.busy() {
		s.speech = nil
	}
	s.beats = nil
	s.elapsed = 0
	s.last = s.capture()
	if !s.over() {
		s.advice = s.advise()
	}
}

// beginBeat starts the first beat, if one is left.
func (s *session) beginBeat() {
	if !s.busy() {
		s.skip()
		return
	}
	b := s.beats[0]
	if b.after.Place != s.last.Place {
		s.speech = nil
	}
	if words := s.bubble(b.Event); b.near && b.Spoken && words != "" {
		s.speech = slices.DeleteFunc(s.speech, func(old speech) bool { return old.speaker == b.Actor })
		s.speech = append(s.speech, speech{b.Actor, words})
	}
	if b.near || b.Kind == campus.Screamed || b.Kind == campus.Ticked {
		s.sh.Sound.Play(s.soundOf(b.Event))
	}
}

func (s *session) soundOf(e campus.Event) (effect sound.Effect, pitch float64) {
	switch e.Kind {
	case campus.Moved:
		return sound.Swing, 0.6
	case campus.Took:
		if e.Actor != s.name {
			return sound.Swing, 1.5
		}
		if e.Object == campus.Diploma {
			return sound.Upgrade, 1
		}
		return sound.Coins, 0.75
	case campus.Dropped, campus.Strained:
		return sound.Block, 0.7
	case campus.Attacked:
		return sound.Swing, 1
	case campus.Suffered:
		return sound.Hit, 1.3 - 0.1*float64(min(e.Amount, 6))
	case campus.Fainted:
		return sound.Fall, 1.2
	case campus.Screamed:
		return sound.Sink, 2
	case campus.Revived:
		return sound.Rise, 1
	case campus.Exploded:
		return sound.HeavyHit, 0.55
	case campus.Ticked, campus.Counted, campus.Primed, campus.Defused:
		return sound.Click, 2.2
	}
	return sound.Block, 1.2 * s.costume(e.Actor).voice
}
