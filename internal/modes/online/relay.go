package online

import (
	"context"
	"errors"
	"iter"
	"time"
)

// MaxMessage is the most bytes that a relay must take in a message.
const MaxMessage = 4096

// A Relay keeps messages for a while under topics, which anyone who knows them may write to and read.
// It may lose, repeat, reorder or alter what it is given.
type Relay interface {
	// Name is what players are told that the relay is called.
	Name() string
	// Post returns no error only if the relay has taken the text as it is.
	Post(ctx context.Context, topic, text string) (Message, error)
	// Read returns the messages that the relay still holds, the oldest first.
	Read(ctx context.Context, topics []string) ([]Message, error)
	// Listen yields a sign of life once it is sure to get every later message, and then those messages
	// and more signs of life. They end when the connection does, or the context.
	Listen(ctx context.Context, topics []string) (iter.Seq[Message], error)
}

// A Message is a text on a relay. One with no text is a sign of life.
type Message struct {
	ID, Topic, Text string
	// Time is when it was posted, and Expires when it will be dropped, both by the relay's clock.
	Time, Expires time.Time
}

// The kinds of trouble with a relay, in words for players. A [Relay] returns no other error. The first two pass by themselves.
var (
	ErrUnreachable        = errors.New("the relay cannot be reached")
	ErrTooFast            = errors.New("the relay has had too many requests from your network")
	ErrDailyLimit         = errors.New("the relay takes no more messages from your network today")
	ErrTooManyConnections = errors.New("the relay has too many connections open from your network")
	ErrRefused            = errors.New("the relay has refused to carry your moves")
)

// Passing reports whether some trouble will pass by itself, and soon.
func Passing(trouble error) bool {
	return errors.Is(trouble, ErrUnreachable) || errors.Is(trouble, ErrTooFast)
}

// Remedy returns what the player can do about some trouble, as whole sentences.
func Remedy(trouble error) string {
	switch {
	case errors.Is(trouble, ErrUnreachable):
		return "The game keeps trying, and links work meanwhile."
	case errors.Is(trouble, ErrTooFast):
		return "The game tries again in a minute, and links work meanwhile."
	case errors.Is(trouble, ErrDailyLimit):
		return "Until tomorrow, send your moves as links."
	case errors.Is(trouble, ErrTooManyConnections):
		return "Close the game's other tabs and try again, or send your moves as links."
	}
	return "Send your moves as links."
}
