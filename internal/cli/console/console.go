// Package console plays Tournament Duel over standard input and output.
//
// What it prints on standard output is a protocol that other programs rely on,
// byte for byte. Anything meant only for people goes to standard error.
package console

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
)

// A Setup is what is settled before a match.
type Setup struct {
	Rules duel.Rules
	// Levels holds the computer leader of each side, or zero for a side that is read from input.
	Levels [2]bot.Level
	// Build has the teams built, even under rules that would draft them.
	Build bool
	// Draft has the teams of Masks drafted, and not dealt.
	Draft bool
	// Seed decides the draft pool or the deal, and all that computer leaders leave to chance.
	Seed uint64
	// Keep, if set, is given the record once the match has begun, after each round, and when it stops.
	Keep func(record.Record) error

	// send takes the decisions of a match with a friend.
	send func(play.Decision)
}

// Plain reports whether the match is the classic one between two people, in
// which nothing is left to chance and the console offers no advice.
func (s Setup) Plain() bool {
	return !s.Rules.HasCallOuts() && s.Rules.Set != duel.Masks && s.Levels == [2]bot.Level{}
}

// seedsPerMatch gives each leader and the adviser a seed of its own, so that a hint cannot mirror a rival's shuffle.
const seedsPerMatch = 3

type game struct {
	*play.Session
	adviser *bot.Leader // nil in a plain match
	remote  *remote     // nil unless a friend plays
	keeper  func(record.Record) error

	in    *lines.Reader
	out   *bufio.Writer
	notes io.Writer
}

// Play runs one match, reading people's answers from in. The protocol goes to
// out. Advice, and the cause of each rejected line, go to notes.
func Play(setup Setup, in io.Reader, out, notes io.Writer) error {
	r := setup.terms()
	r.Levels = setup.Levels
	return run(setup, r, in, out, notes)
}

// terms returns a record of the rules, and of any pool or dealt teams.
func (s Setup) terms() record.Record {
	return record.New(s.Rules, s.Draft || s.Rules.HasCallOuts() && !s.Build, s.Seed)
}

// run plays the match of a record that has no decisions in it yet.
func run(setup Setup, r record.Record, in io.Reader, out, notes io.Writer) error {
	g, err := open(setup, play.Game{Record: r}, in, out, notes)
	if err != nil {
		return err
	}
	return g.play()
}

func open(setup Setup, fresh play.Game, in io.Reader, out, notes io.Writer) (*game, error) {
	fresh.Seed = seedsPerMatch * setup.Seed
	session, err := play.Open(&fresh, play.Terms{Thorough: true, AsksAll: true, Send: setup.send})
	if err != nil {
		return nil, err
	}
	g := &game{Session: session, keeper: setup.Keep, in: lines.NewReader(in), out: bufio.NewWriter(out), notes: notes}
	if !setup.Plain() {
		g.adviser = bot.New(bot.Chief, session.Seed+seedsPerMatch-1)
	}
	return g, nil
}

func (g *game) play() error {
	g.teach()
	if err := g.formTeams(); err != nil {
		return err
	}
	return g.fight()
}

func (g *game) keep() error {
	if g.keeper == nil {
		return nil
	}
	r := g.Record
	if g.IsLive() { // both players keep the same record, and neither knows who leads the other's side
		r.Levels = [2]bot.Level{}
	}
	return g.keeper(r)
}

// fight plays the match to its end. It keeps the record before each round, and when it stops.
func (g *game) fight() error {
	g.say("===========\nGame Begins\n===========\n")
	for kept := 0; g.Stage() != play.Finished; {
		if kept < g.Round() {
			kept = g.Round()
			if err := g.keep(); err != nil {
				return err
			}
		}
		if err := g.decide(); err != nil {
			return errors.Join(err, g.keep())
		}
		g.reportEvents()
	}
	g.revealHabits()
	return errors.Join(g.out.Flush(), g.keep())
}

func (g *game) reportEvents() {
	for _, event := range g.TakeEvents() {
		g.report(event)
		if g.adviser != nil {
			g.adviser.Observe(event)
		}
	}
}

// decide gets the next decision from whoever must make it. The protocol asks
// a person even when there is only one answer, except in a live match.
func (g *game) decide() error {
	if followed, err := g.followFriend(); followed || err != nil {
		return err
	}
	if g.LedBy(g.Turn(), play.Computer) {
		if err := g.out.Flush(); err != nil {
			return err
		}
		return g.Act()
	}
	view := g.View()
	prompt, rejection, parse := wording(view.Next())
	g.preview(&view)
	return g.ask(question{
		prompt: prompt, rejection: rejection,
		hint: func() string { return g.hint(&view) },
		accept: func(words []string) error {
			choice, err := parse(words)
			if err != nil {
				return err
			}
			return g.Choose(choice)
		},
	})
}

// wording returns how a decision is asked for, refused and read.
func wording(next duel.Decision) (prompt, rejection string, parse func([]string) (duel.Choice, error)) {
	switch next.Phase {
	case duel.Upgrading:
		prompt = fmt.Sprintf("Do you want to upgrade properties for Fighter %d? "+
			"A for attack. D for defense. S for speed. N for no.", next.Fighter)
		return prompt, prompt, parseUpgrade
	case duel.Calling:
		return fmt.Sprintf("%v: please call a fighter", next.Side), "Invalid fighter", parseSend
	case duel.Answering:
		return fmt.Sprintf("%v: please answer Fighter %d", next.Side, next.Opponent), "Invalid fighter", parseSend
	default:
		return fmt.Sprintf("%v: please input order", next.Side), "Invalid input order", parseOrder
	}
}
