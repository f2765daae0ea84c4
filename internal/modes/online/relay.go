package online

import (
	"context"
	"errors"
	"iter"
	"time"
)

// MaxMessage is the most bytes that a relay must take in a message.
const MaxMessage = 4096

// A Relay is a mailbox for each topic, which anyone who knows the topic may fill and read.
// It may lose, repeat, reorder or alter what it is given.
type Relay interface {
	// Post returns nil only if the relay has taken the text as it is.
	Post(ctx context.Context, topic, text string) error
	// Read returns the messages that the relay still holds, the oldest first.
	Read(ctx context.Context, topic string) ([]Message, error)
	// Listen returns once it is sure to get every later message. They end when the connection
	// does, or the context. A message with no text is only a sign of life.
	Listen(ctx context.Context, topic string) (iter.Seq[Message], error)
}

// A Message is a text on a relay.
type Message struct{ ID, Text string }

// The kinds of trouble with a relay. Only the first is worth trying again unasked.
var (
	ErrUnreachable = errors.New("the relay cannot be reached")
	ErrDailyLimit  = errors.New("the relay takes no more messages from your network today")
	ErrTooFast     = errors.New("the relay has had too many requests from your network, and needs a few minutes' rest")
	ErrRefused     = errors.New("the relay has refused")
	ErrNoCrypto    = errors.New("this browser cannot encrypt and sign moves, which takes a recent one and a page that came by HTTPS")
)

// A Network is all that a [Conn] needs from the platform.
type Network struct {
	Relay  Relay
	Crypto Crypto
	// Name is what players are told that the relay is called.
	Name string
	// After is [time.After], for the pauses between requests.
	After func(time.Duration) <-chan time.Time
}
