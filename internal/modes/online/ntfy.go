package online

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"net/url"
	"strings"
	"time"
)

// ntfy is the relay of that name.
type ntfy struct{ address, host string }

func parseRelay(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" || strings.ContainsAny(address, "#?@;,*'\" ") {
		return nil, fmt.Errorf("a relay needs a plain address such as https://ntfy.example.org, not %q", address)
	}
	return u, nil
}

// RelayOrigin returns what a content security policy must allow, for a page to reach the relay at an address.
func RelayOrigin(address string) (string, error) {
	u, err := parseRelay(address)
	if err != nil {
		return "", err
	}
	return u.Scheme + "://" + u.Host, nil
}

// Open returns the ntfy server at an address, or nil for no address. It contacts nothing.
func Open(address string) (Relay, error) {
	if address == "" {
		return nil, nil
	}
	u, err := parseRelay(address)
	if err != nil {
		return nil, err
	}
	return ntfy{address: strings.TrimSuffix(address, "/"), host: u.Host}, nil
}

func (n ntfy) Name() string { return n.host }

func (n ntfy) Post(ctx context.Context, topic, text string) (Message, error) {
	// Or the public instance would hand each message to Google, for phones that have subscribed.
	response, err := n.request(ctx, "POST", topic+"?firebase=no", text)
	if err != nil {
		return Message{}, err
	}
	defer func() { _ = response.Close() }() // it has only been read
	answer, err := io.ReadAll(io.LimitReader(response, 2*MaxMessage))
	posted := parseEvent(answer)
	if err != nil || posted.Text != text { // as when a hotel's network answers for it
		return Message{}, ErrUnreachable
	}
	return posted, nil
}

func (n ntfy) Read(ctx context.Context, topics []string) ([]Message, error) {
	response, err := n.request(ctx, "GET", strings.Join(topics, ",")+"/json?poll=1&since=all", "")
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Close() }() // it has only been read
	var messages []Message
	lines := bufio.NewScanner(response)
	for lines.Scan() {
		messages = append(messages, parseEvent(lines.Bytes()))
	}
	if lines.Err() != nil {
		return nil, ErrUnreachable
	}
	return messages, nil
}

func (n ntfy) Listen(ctx context.Context, topics []string) (iter.Seq[Message], error) {
	response, err := n.request(ctx, "GET", strings.Join(topics, ",")+"/json", "")
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = response.Close() })
	return func(yield func(Message) bool) {
		for lines := bufio.NewScanner(response); lines.Scan(); { // the first event says that the subscription is open
			if !yield(parseEvent(lines.Bytes())) {
				return
			}
		}
	}, nil
}

// parseEvent reads a line of a subscription. Only a message has any text.
func parseEvent(line []byte) Message {
	var event struct {
		ID, Topic, Message string
		Time, Expires      int64
	}
	if json.Unmarshal(line, &event) != nil {
		return Message{} // which still counts as a sign of life
	}
	// A server with no cache says nothing of expiry, and holds nothing.
	expires := time.Unix(max(event.Expires, event.Time), 0)
	return Message{ID: event.ID, Topic: event.Topic, Text: event.Message, Time: time.Unix(event.Time, 0), Expires: expires}
}

func (n ntfy) request(ctx context.Context, method, path, body string) (io.ReadCloser, error) {
	const ok, tooManyRequests, serverError = 200, 429, 500
	const subscriptionLimit, dailyLimit = 42903, 42908
	status, response, err := fetch(ctx, method, n.address+"/"+path, body)
	if err != nil {
		return nil, ErrUnreachable
	}
	if status == ok {
		return response, nil
	}
	var refusal struct{ Code int }
	_ = json.NewDecoder(io.LimitReader(response, MaxMessage)).Decode(&refusal) // a proxy's own page has no code
	_ = response.Close()
	switch {
	case refusal.Code == dailyLimit:
		return nil, ErrDailyLimit
	case refusal.Code == subscriptionLimit:
		return nil, ErrTooManyConnections
	case status == tooManyRequests:
		return nil, ErrTooFast
	case status >= serverError:
		return nil, ErrUnreachable
	}
	return nil, ErrRefused
}
