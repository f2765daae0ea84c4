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

// fetch makes an HTTP request. The body ends with the context.
type fetch func(ctx context.Context, method, url, body string) (status int, response io.ReadCloser, err error)

// ntfy is the relay of that name.
type ntfy struct {
	address string
	fetch   fetch
}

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

// Open returns the platform's way to the ntfy server at an address, or nil for no address. It contacts nothing.
func Open(address string) (*Network, error) {
	if address == "" {
		return nil, nil
	}
	u, err := parseRelay(address)
	if err != nil {
		return nil, err
	}
	fetch, crypto := platform()
	return &Network{Relay: ntfy{strings.TrimSuffix(address, "/"), fetch}, Crypto: crypto, Name: u.Host, After: time.After}, nil
}

func (n ntfy) Post(ctx context.Context, topic, text string) error {
	// Or the public instance would hand each message to Google, for phones that have subscribed.
	response, err := n.request(ctx, "POST", topic+"?firebase=no", text)
	if err != nil {
		return err
	}
	defer func() { _ = response.Close() }() // it has only been read
	receipt, err := io.ReadAll(io.LimitReader(response, 2*MaxMessage))
	if err != nil || parseEvent(receipt).Text != text { // as when a hotel's network answers for it
		return ErrUnreachable
	}
	return nil
}

func (n ntfy) Read(ctx context.Context, topic string) ([]Message, error) {
	response, err := n.request(ctx, "GET", topic+"/json?poll=1&since=all", "")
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

func (n ntfy) Listen(ctx context.Context, topic string) (iter.Seq[Message], error) {
	response, err := n.request(ctx, "GET", topic+"/json", "")
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = response.Close() })
	lines := bufio.NewScanner(response)
	if !lines.Scan() { // the first event says that the subscription is open
		return nil, ErrUnreachable
	}
	return func(yield func(Message) bool) {
		for lines.Scan() {
			if !yield(parseEvent(lines.Bytes())) {
				return
			}
		}
	}, nil
}

// parseEvent reads a line of a subscription. Only a message has any text.
func parseEvent(line []byte) Message {
	var event struct{ ID, Message string }
	_ = json.Unmarshal(line, &event) // anything else counts as a sign of life
	return Message{ID: event.ID, Text: event.Message}
}

func (n ntfy) request(ctx context.Context, method, path, body string) (io.ReadCloser, error) {
	const ok, tooManyRequests, serverError, dailyLimit = 200, 429, 500, 42908
	status, response, err := n.fetch(ctx, method, n.address+"/"+path, body)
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
	case status == tooManyRequests:
		return nil, ErrTooFast
	case status >= serverError:
		return nil, ErrUnreachable
	}
	return nil, fmt.Errorf("%w, with HTTP status %d", ErrRefused, status)
}
