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
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
)

type game struct {
	in     *lines.Reader
	out    *bufio.Writer
	causes io.Writer
}

// Play runs one match, reading both leaders' answers from in. The protocol
// goes to out, and the cause of each rejected line to causes.
func Play(rules duel.Rules, in io.Reader, out, causes io.Writer) error {
	g := game{in: lines.NewReader(in), out: bufio.NewWriter(out), causes: causes}
	var teams [2]duel.Team
	for side := range duel.Side(2) {
		if err := g.readTeam(side, &teams[side]); err != nil {
			return err
		}
	}
	match, err := duel.New(rules, teams[duel.Team1], teams[duel.Team2])
	if err != nil {
		return err
	}
	g.say("===========\nGame Begins\n===========\n")
	for match.Next().Phase != duel.Over {
		if err := g.decide(&match); err != nil {
			return err
		}
	}
	return g.out.Flush()
}

func (g *game) readTeam(side duel.Side, team *duel.Team) error {
	g.say("Please input properties for fighters in %v", side)
	for slot := range team {
		err := g.ask("Properties violate the constraint", func(words []string) (err error) {
			team[slot], err = parseFighter(words)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// decide asks for the match's next decision and reports what follows from it.
func (g *game) decide(match *duel.Match) error {
	next := match.Next()
	prompt, rejection, parse := fmt.Sprintf("%v: please input order", next.Side), "Invalid input order", parseOrder
	if next.Phase == duel.Upgrading {
		prompt = fmt.Sprintf("Do you want to upgrade properties for Fighter %d? "+
			"A for attack. D for defense. S for speed. N for no.", next.Fighter)
		rejection, parse = prompt, parseUpgrade
	}
	g.say("%s", prompt)
	return g.ask(rejection, func(words []string) error {
		choice, err := parse(words)
		if err != nil {
			return err
		}
		events, err := match.Apply(choice)
		for _, event := range events {
			g.report(event)
		}
		return err
	})
}

// ask reads lines until accept takes one, answering the others with rejection.
func (g *game) ask(rejection string, accept func(words []string) error) error {
	for {
		if err := g.out.Flush(); err != nil {
			return err
		}
		words, err := g.in.Words()
		if err != nil {
			return err
		}
		cause := accept(words)
		if cause == nil {
			return nil
		}
		_, _ = fmt.Fprintf(g.causes, "line %d: %v\n", g.in.Number(), cause) // a closed stderr must not end the match
		g.say("%s", rejection)
	}
}

// say prints one line of the protocol. The writer keeps any error for Flush.
func (g *game) say(format string, args ...any) { _, _ = fmt.Fprintf(g.out, format+"\n", args...) }

func parseFighter(words []string) (duel.Stats, error) {
	n, err := parseNumbers[int](words)
	if err != nil {
		return duel.Stats{}, err
	}
	if len(n) != 4 {
		return duel.Stats{}, fmt.Errorf("a fighter is four numbers (HP attack defense speed), not %d", len(n))
	}
	stats := duel.Stats{HP: n[0], Attack: n[1], Defense: n[2], Speed: n[3]}
	return stats, stats.Validate()
}

func parseOrder(words []string) (duel.Choice, error) {
	fighters, err := parseNumbers[duel.FighterID](words)
	return duel.Order(fighters...), err
}

func parseUpgrade(words []string) (duel.Choice, error) {
	answer := strings.Join(words, " ")
	switch strings.ToUpper(answer) {
	case "A":
		return duel.Buy(duel.Attack), nil
	case "D":
		return duel.Buy(duel.Defense), nil
	case "S":
		return duel.Buy(duel.Speed), nil
	case "N":
		return duel.Decline(), nil
	}
	return duel.Choice{}, fmt.Errorf("the answer must be A, D, S or N, not %.24q", answer)
}

func parseNumbers[N ~int](words []string) ([]N, error) {
	numbers := make([]N, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if errors.Is(err, strconv.ErrRange) {
			return nil, fmt.Errorf("%.24q is out of range", word)
		}
		if err != nil {
			return nil, fmt.Errorf("%.24q is not a whole number", word)
		}
		numbers[i] = N(n)
	}
	return numbers, nil
}
