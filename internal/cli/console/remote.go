package console

import (
	"errors"
	"fmt"
	"io"
	"time"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
)

// briefWait is how long the console may wait without saying what for.
const briefWait = 500 * time.Millisecond

// A remote is the console's way to a friend: by the relay if there is one, and by links that the player pastes.
type remote struct {
	table *online.Table
	// client is nil with no relay.
	client *online.Client
	woken  chan struct{}
	// session is nil until both players are there.
	session *play.Session
	input   *input
	notes   io.Writer
	site    string
	// reached is set once the relay has answered.
	reached bool
	// said is the last that the player has been told of a wait.
	said string
}

// connect prints the seat link before the seat is used, since a console stores nothing.
func (m Meeting) connect(table *online.Table, in io.Reader, notes io.Writer) *remote {
	r := &remote{table: table, woken: make(chan struct{}, 1), input: newInput(in), notes: notes, site: m.Site}
	r.note("If you are cut off, --join this link, which is for you alone:\n%s", table.SpareSeatLink(m.Site))
	if m.Relay != nil {
		r.client = online.NewClient(m.Relay, time.Now, func() {
			select {
			case r.woken <- struct{}{}:
			default:
			}
		})
		r.client.Watch(table)
	}
	return r
}

func (r *remote) close() {
	if r.client != nil {
		r.client.Close()
	}
}

func (r *remote) note(format string, args ...any) { _, _ = fmt.Fprintf(r.notes, format+"\n", args...) }

// await sends what has been decided, and takes in what arrives until a condition holds.
func (r *remote) await(ready func() bool) error {
	quiet := time.After(briefWait)
	for {
		if err := r.exchange(); err != nil {
			return err
		}
		if ready() && !r.busy() {
			r.said = ""
			return nil
		}
		if quiet == nil || r.trouble() != nil {
			r.explainWait()
		}
		if err := r.hopeless(); err != nil {
			return err
		}
		select {
		case <-r.woken:
		case <-quiet:
			quiet = nil
		case line, open := <-r.input.commands:
			r.obey(line, open)
		}
	}
}

func (r *remote) exchange() error {
	if r.client != nil {
		r.client.Receive()
		r.client.Send()
		r.reached = r.reached || r.client.Connected(r.table)
	}
	if err := r.table.Obstacle(); err != nil || r.session == nil {
		return err
	}
	return r.session.Update(r.table.LiveState(r.session.Live.Match))
}

// busy reports whether the relay is about to answer. Nothing sees to that while the player is at a prompt.
func (r *remote) busy() bool {
	if r.trouble() != nil {
		return false
	}
	return r.client.Sending() || !r.client.Connected(r.table) || r.table.Status(time.Now()) == online.Unsent
}

var errNoRelay = errors.New("there is no relay")

// trouble returns why letters must go by link, or nil.
func (r *remote) trouble() error {
	if r.client == nil {
		return errNoRelay
	}
	return r.client.Trouble()
}

// hopeless returns an error if waiting cannot help: no link can be pasted, and the relay will not serve.
func (r *remote) hopeless() error {
	trouble := r.trouble()
	willPass := online.Passing(trouble) && (r.reached || !errors.Is(trouble, online.ErrUnreachable))
	if trouble == nil || willPass || r.input.commands != nil {
		return nil
	}
	return fmt.Errorf("%w, and %w", trouble, lines.ErrEnded)
}

// explainWait says what the console waits for whenever that changes, with the link if the friend needs it.
func (r *remote) explainWait() {
	words, needsLink := r.describe()
	if trouble := r.trouble(); trouble != nil && r.client != nil {
		words = fmt.Sprintf("%s\nFor now, %v. %s", words, trouble, online.Remedy(trouble))
	}
	if needsLink || r.trouble() != nil {
		r.input.start()
	}
	if words == r.said {
		return
	}
	r.said = words
	r.note("%s", words)
	if needsLink {
		r.printLink()
	}
}

func (r *remote) describe() (words string, needsLink bool) {
	friend, now := r.table.Friend(), time.Now()
	switch status := r.table.Status(now); {
	case status == online.Invited:
		return "Waiting for your friend to accept. If they send a link, paste it here.", false
	case r.busy():
		return "Waiting for the relay.", false
	case status == online.Incomplete:
		return "This console lacks some of the moves. They will come once your friend opens the game, or this link.", true
	case status == online.Unsent:
		return "Your move is not sent yet.", true
	case status == online.Held:
		const format = "Sent. The relay holds your move until about %s. Waiting for %s. Type link to send it as a link too."
		return fmt.Sprintf(format, r.table.Delivery.Deadline(now), friend), false
	case status == online.Forgotten:
		return fmt.Sprintf("The relay has forgotten your move, and %s may not have seen it.", friend), true
	}
	return fmt.Sprintf("It is %s's turn. If they send a link, paste it here.", friend), false
}

func (r *remote) printLink() {
	r.note("Send your friend this link, and paste the one that comes back:\n%s", r.table.MoveLink(r.site))
}

// obey deals with a line that is no answer, or with the end of the input.
func (r *remote) obey(line string, open bool) {
	switch {
	case !open:
		r.input.commands = nil
	case isLinkCommand(line):
		r.printLink()
	default:
		r.openLink(line)
	}
}

func (r *remote) openLink(text string) {
	var news bool
	link, err := online.ParseMoveLink(text)
	if err == nil {
		news, err = r.table.Open(link)
	}
	switch {
	case err != nil:
		r.note("That link cannot be opened: %v.", err)
	case news:
		r.said = "" // it may have opened a sealed move, which needs a new link
	default:
		r.note("You have had that link's moves already.")
	}
}

// finish sees to it that the friend learns of the end.
func (r *remote) finish() error {
	err := r.await(func() bool { return true })
	if status := r.table.Status(time.Now()); status == online.Unsent || status == online.Forgotten {
		r.note("Send your friend this last link:\n%s", r.table.MoveLink(r.site))
	}
	return err
}
