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
	"tournament-duel/internal/bot"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
)

// A Setup is what is settled before a match.
type Setup struct {
	Rules duel.Rules
	// Levels holds the computer leader of each side, or zero for a side that is read from input.
	Levels [2]bot.Level
	// Build has the teams built, even under rules that would draft them.
	Build bool
	// Seed decides the draft pool and all that computer leaders leave to chance.
	Seed uint64
	// Keep, if set, is given the record once the match has begun, after each round, and when it stops.
	Keep func(record.Record) error
}

// Plain reports whether the match is the classic one between two people, in
// which nothing is left to chance and the console offers no advice.
func (s Setup) Plain() bool { return !s.Rules.HasCallOuts() && s.Levels == [2]bot.Level{} }

type game struct {
	rules   duel.Rules
	record  record.Record
	leaders [2]*bot.Leader // nil for a side that is read from input
	adviser *bot.Leader    // nil in a plain match

	in    *lines.Reader
	out   *bufio.Writer
	notes io.Writer
}

// Play runs one match, reading people's answers from in. The protocol goes to
// out. Advice, and the cause of each rejected line, go to notes.
func Play(setup Setup, in io.Reader, out, notes io.Writer) error {
	r := record.Record{Rules: setup.Rules, Levels: setup.Levels}
	if setup.Rules.HasCallOuts() && !setup.Build {
		r.Pool = roster.NewDraft(setup.Seed).Pool
	}
	return run(setup, r, in, out, notes)
}

// run plays the match of a record that has no decisions in it yet.
func run(setup Setup, r record.Record, in io.Reader, out, notes io.Writer) error {
	g := game{rules: setup.Rules, record: r, in: lines.NewReader(in), out: bufio.NewWriter(out), notes: notes}
	g.seat(setup)
	g.teach()
	if err := g.formTeams(); err != nil {
		return err
	}
	match, err := g.record.Replay(nil)
	if err != nil {
		return err
	}
	keep := func() error {
		if setup.Keep == nil {
			return nil
		}
		return setup.Keep(g.record)
	}
	g.say("===========\nGame Begins\n===========\n")
	for kept := 0; match.Next().Phase != duel.Over; {
		if kept < match.Round() {
			if kept, err = match.Round(), keep(); err != nil {
				return err
			}
		}
		if err := g.decide(&match); err != nil {
			return errors.Join(err, keep())
		}
	}
	g.revealHabits()
	return errors.Join(g.out.Flush(), keep())
}

// seat gives each computer a seed of its own, so that a hint cannot mirror a rival's shuffle.
func (g *game) seat(setup Setup) {
	const seats = 3
	for side, level := range setup.Levels {
		if level != 0 {
			g.leaders[side] = bot.New(level, seats*setup.Seed+uint64(side))
		}
	}
	if !setup.Plain() {
		g.adviser = bot.New(bot.Chief, seats*setup.Seed+2)
	}
}

// decide gets the match's next decision from whoever must make it.
func (g *game) decide(match *duel.Match) error {
	view := match.View(match.Next().Side)
	if leader := g.leaders[view.Side]; leader != nil {
		if err := g.out.Flush(); err != nil {
			return err
		}
		return g.apply(match, leader.Choose(&view))
	}
	prompt, rejection, parse := wording(match.Next())
	g.preview(&view)
	return g.ask(question{
		prompt: prompt, rejection: rejection,
		hint: func() string { return g.hint(&view) },
		accept: func(words []string) error {
			choice, err := parse(words)
			if err != nil {
				return err
			}
			return g.apply(match, choice)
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

// apply plays a choice, whoever made it, and tells everyone what follows.
func (g *game) apply(match *duel.Match, choice duel.Choice) error {
	before := *match
	events, err := match.Apply(choice)
	if err != nil {
		return err
	}
	g.record.Note(&before, choice)
	for _, event := range events {
		g.report(event)
	}
	for _, observer := range append(g.leaders[:], g.adviser) {
		if observer != nil {
			observer.Observe(events...)
		}
	}
	return nil
}
