package online

import (
	"context"
	"errors"
	"time"
)

const (
	// The pause before connecting again doubles from the first to the last.
	firstPause, lastPause = time.Second, 16 * time.Second
	// steadyAfter is how long a connection must last for the pauses to begin from the first again.
	steadyAfter = time.Minute
	// storingLag is how long a relay may take to store a message, which until then only listeners get.
	storingLag = 2 * time.Second
	// patience is how long a request may take.
	patience = 15 * time.Second
	// longestSilence is over twice the time between a relay's signs of life.
	longestSilence = 100 * time.Second
)

// A report is what a line has to tell: that it is connected, that letters have come, or its trouble.
type report struct {
	// outbox is set for a new connection, whose letters are all that the relay holds. What is put in it is posted.
	outbox  chan<- letter
	letters []letter
	// ownKey is the public key of the player here.
	ownKey  string
	trouble error
}

// A line is the goroutine behind a [Conn]. It does all that may wait: networking and cryptography.
type line struct {
	network *Network
	keys    keys
	reports chan report
	// retries gets a value when the player asks to try again.
	retries chan struct{}
	wake    func()
	// known holds the IDs of the messages that this connection has brought.
	known map[string]bool
}

// run stays connected until the context ends.
func (l *line) run(ctx context.Context, secret, seed []byte) {
	var err error
	if l.keys, err = newKeys(l.network.Crypto, secret, seed); err != nil {
		l.tell(ctx, report{trouble: ErrNoCrypto})
		return
	}
	for pause := firstPause; ctx.Err() == nil; pause = min(2*pause, lastPause) {
		began := time.Now()
		trouble := l.attend(ctx)
		l.tell(ctx, report{trouble: trouble})
		if time.Since(began) > steadyAfter {
			pause = firstPause
		}
		var paused <-chan time.Time
		if errors.Is(trouble, ErrUnreachable) { // a relay that has refused may ban whoever insists
			paused = l.network.After(pause)
		}
		select {
		case <-paused:
		case <-l.retries:
		case <-ctx.Done():
		}
	}
}

func (l *line) tell(ctx context.Context, r report) {
	r.ownKey = l.keys.public
	select {
	case l.reports <- r:
		l.wake()
	case <-ctx.Done():
	}
}

// attend makes one connection, and returns why it ended.
func (l *line) attend(lifetime context.Context) error {
	ctx, hangUp := context.WithCancel(lifetime)
	defer hangUp()
	// A connection can die with no word, as when a phone changes networks.
	watchdog := time.AfterFunc(patience, hangUp)
	defer watchdog.Stop()

	arrivals, err := l.listen(ctx)
	if err != nil {
		return err
	}
	watchdog.Reset(longestSilence)
	l.known = map[string]bool{}
	outbox := make(chan letter, 2*mostPages)
	if err := l.readStored(ctx, outbox); err != nil {
		return err
	}
	stored := l.network.After(storingLag)
	for err == nil {
		select {
		case message, open := <-arrivals:
			if !open {
				return ErrUnreachable
			}
			watchdog.Reset(longestSilence)
			l.tell(ctx, report{letters: l.unpack(message)})
		case <-stored:
			err = l.readStored(ctx, nil)
		case outgoing := <-outbox:
			err = l.post(ctx, outgoing)
		}
	}
	return err
}

func (l *line) listen(ctx context.Context) (<-chan Message, error) {
	messages, err := l.network.Relay.Listen(ctx, l.keys.topic)
	if err != nil {
		return nil, err
	}
	arrivals := make(chan Message)
	go func() {
		defer close(arrivals)
		for message := range messages {
			select {
			case arrivals <- message:
			case <-ctx.Done():
				return
			}
		}
	}()
	return arrivals, nil
}

func (l *line) readStored(ctx context.Context, outbox chan<- letter) error {
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	messages, err := l.network.Relay.Read(limited, l.keys.topic)
	if err == nil {
		l.tell(ctx, report{outbox: outbox, letters: l.unpack(messages...)})
	}
	return err
}

// unpack returns the letters among some messages, but for those that this connection has had already.
func (l *line) unpack(messages ...Message) []letter {
	var letters []letter
	for _, message := range messages {
		if message.Text == "" || len(message.Text) > MaxMessage || l.known[message.ID] {
			continue
		}
		l.known[message.ID] = true
		if unpacked, err := l.keys.unpack(message.Text); err == nil {
			letters = append(letters, unpacked)
		}
	}
	return letters
}

func (l *line) post(ctx context.Context, outgoing letter) (err error) {
	text := outgoing.Message
	if text == "" {
		if text, err = l.keys.pack(outgoing); err != nil {
			return ErrNoCrypto
		}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return l.network.Relay.Post(ctx, l.keys.topic, text)
}
