package online

import (
	"errors"
	"time"
)

const (
	// The pause after a failed connection doubles from the first to the last.
	firstPause, lastPause = time.Second, 16 * time.Second
	// A relay bans an address for about ten refused requests a minute, so these are safe.
	passingRefusalPause, lastingRefusalPause = time.Minute, time.Hour
	// forgivenDrops is how many connections in a row may fail before that counts as trouble.
	// A phone drops one whenever its player switches apps.
	forgivenDrops = 1
)

// A backoff is the failures in a row of one kind of request, and the pause after the last.
type backoff struct {
	err      error
	failures int
	until    time.Time
}

// fail begins a pause, at the end of which another goroutine calls resume.
func (b *backoff) fail(err error, resume func()) {
	const mostDoublings = 8
	pause := lastingRefusalPause
	switch {
	case errors.Is(err, ErrUnreachable):
		pause = min(firstPause<<min(b.failures, mostDoublings), lastPause)
	case Passing(err):
		pause = passingRefusalPause
	}
	b.err = err
	b.failures++
	b.until = time.Now().Add(pause)
	time.AfterFunc(pause, resume)
}

func (b *backoff) pausing() bool { return time.Now().Before(b.until) }

func (b *backoff) retry() { b.until = time.Time{} }

func (b *backoff) trouble() error {
	if errors.Is(b.err, ErrUnreachable) && b.failures <= forgivenDrops {
		return nil
	}
	return b.err
}
