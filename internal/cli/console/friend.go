package console

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
)

// errResigned ends a live match wherever it stands.
var errResigned = errors.New("a side has resigned")

// A Meeting is how a live match finds its other player.
type Meeting struct {
	// Relay is nil if the moves go by link alone.
	Relay online.Relay
	// Name is what the friend is to call the player.
	Name string
	// Site is the address that links get.
	Site string
}

// Invite prints an invitation on notes, and plays Team 1 against whoever accepts it.
func (m Meeting) Invite(setup Setup, in io.Reader, out, notes io.Writer) error {
	terms := setup.terms()
	terms.ID = rand.Uint32()
	table := online.Invite(m.Name, terms)
	r := m.connect(&table, in, notes)
	r.note("Send your friend this invitation:\n%s", table.Link().At(m.Site))
	return r.run(setup, out)
}

// Join accepts an invitation, or takes up the match of a seat link. The table has the rules, and the setup's are ignored.
func (m Meeting) Join(table online.Table, setup Setup, in io.Reader, out, notes io.Writer) error {
	if table.Seed == nil {
		table = table.Accept(m.Name)
	}
	return m.connect(&table, in, notes).run(setup, out)
}

func (r *remote) run(setup Setup, out io.Writer) error {
	defer r.close()
	if setup.Levels == [2]bot.Level{} {
		r.input.start()
	}
	err := r.await(r.table.Playable)
	if err == nil {
		err = r.play(setup, out)
	}
	if errors.Is(err, lines.ErrEnded) {
		r.note("To go on from here, --join this link, which holds the moves so far and is for you alone:\n%s", r.table.SeatLink(r.site))
	}
	return err
}

func (r *remote) play(setup Setup, out io.Writer) error {
	game := r.table.Opening(r.table.Current().Number)
	here := game.Here()
	if setup.Levels[here.Rival()] != record.Person {
		return fmt.Errorf("%s leads %v, so no computer can", r.table.Friend(), here.Rival())
	}
	r.note("You lead %v against %s. Type resign to give up.", here, r.table.Friend())

	setup.Rules = game.Record.Rules
	setup.send = r.table.Play
	game.Record.Levels = setup.Levels
	g, err := open(setup, game, r.input, out, r.notes)
	if err != nil {
		return err
	}
	g.remote = r
	r.session = g.Session
	if err := g.play(); err != nil && !errors.Is(err, errResigned) {
		return err
	}
	return errors.Join(g.reportResignation(), r.finish())
}

// followFriend waits until the next decision of a match with a friend is for someone here, or has come from elsewhere.
// It makes one that has, and reports whether it did.
func (g *game) followFriend() (followed bool, err error) {
	if g.remote == nil {
		return false, nil
	}
	if err := g.out.Flush(); err != nil {
		return false, err
	}
	decided := func() bool {
		return g.Stage() == play.Finished || g.Lags() || g.remote.table.Status(time.Now()) == online.YourTurn
	}
	if err := g.remote.await(decided); err != nil {
		return false, err
	}
	if _, resigned := g.Resigner(); resigned {
		return false, errResigned
	}
	if g.Lags() {
		return true, g.Act()
	}
	return false, nil
}

func (g *game) wantsToResign(words []string) bool {
	return g.remote != nil && len(words) == 1 && strings.EqualFold(words[0], "resign")
}

func (g *game) resign() error {
	g.remote.table.Resign()
	_, err := g.followFriend()
	return err
}

func (g *game) reportResignation() error {
	if side, resigned := g.Resigner(); resigned {
		g.reportEvents()
		g.say("%v resigns", side)
		g.report(duel.MatchEnded{Winner: side.Rival()})
	}
	return g.out.Flush()
}
