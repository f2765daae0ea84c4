package console

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
)

// errResigned ends a live match wherever it stands.
var errResigned = errors.New("a side has resigned")

// A Meeting is how a live match finds its other player.
type Meeting struct {
	Network *online.Network
	// Name is what the friend is to call the player.
	Name string
	// Site is the address that links get.
	Site string
}

// Invite prints an invitation on notes, and plays Team 1 against whoever accepts it.
func (m Meeting) Invite(setup Setup, in io.Reader, out, notes io.Writer) error {
	terms := setup.terms()
	terms.ID = rand.Uint32()
	table := online.Invite(m.Network.Crypto, m.Name, terms)
	_, _ = fmt.Fprintf(notes, "Send your friend this invitation:\n%s\n", table.Link().At(m.Site))
	return m.play(&table, setup, in, out, notes)
}

// Join accepts an invitation, or takes up the match of a seat link. The link has the rules, and the setup's are ignored.
func (m Meeting) Join(link record.Link, setup Setup, in io.Reader, out, notes io.Writer) error {
	table, err := online.ReadLink(link)
	if err != nil {
		return err
	}
	if link.Purpose == record.Invite {
		table = table.Accept(m.Network.Crypto, m.Name)
	}
	return m.play(&table, setup, in, out, notes)
}

func (m Meeting) play(table *online.Table, setup Setup, in io.Reader, out, notes io.Writer) error {
	l := dial(m.Network, table, notes)
	defer l.conn.Close()
	if err := l.await(func() bool { return l.conn.Connected() && table.Playable() }); err != nil {
		return err
	}
	game := table.Game(table.Current().Number)
	here := game.Here()
	if setup.Levels[here.Rival()] != record.Person {
		return fmt.Errorf("%s leads %v, so no computer can", table.Friend(), here.Rival())
	}
	_, _ = fmt.Fprintf(notes, "You lead %v against %s. Type resign to give up.\nIf you are cut off, --join this link, which is for you alone:\n%s\n",
		here, table.Friend(), table.SeatLink().At(m.Site))

	setup.Rules = game.Record.Rules
	game.Record.Levels = setup.Levels
	g, err := open(setup, game, in, out, notes)
	if err != nil {
		return err
	}
	g.line = l
	l.session = g.Session
	if err := g.play(); err != nil && !errors.Is(err, errResigned) {
		return err
	}
	return errors.Join(g.reportResignation(), l.await(func() bool { return l.conn.Delivered(table) }))
}

// hear waits until the next decision of a live match is for someone here, or has come from elsewhere.
// It makes one that has, and reports whether it did.
func (g *game) hear() (heard bool, err error) {
	if g.line == nil {
		return false, nil
	}
	if err := g.out.Flush(); err != nil {
		return false, err
	}
	if err := g.line.await(func() bool { return g.Stage() == play.Finished || g.Lags() || g.line.table.YourTurn() }); err != nil {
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
	return g.line != nil && len(words) == 1 && strings.EqualFold(words[0], "resign")
}

func (g *game) resign() error {
	g.line.table.Resign()
	_, err := g.hear()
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
