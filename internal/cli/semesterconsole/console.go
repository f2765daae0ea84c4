// Package semesterconsole plays Semester over standard input and output.
package semesterconsole

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/extras/semester"
)

// cheatKey opens the cheat menu. Nothing on the screen mentions it.
const cheatKey = 0

// A Console holds a conversation with one player.
type Console struct {
	in  *lines.Reader
	out *bufio.Writer
}

// New returns a console that reads answers from in.
func New(in io.Reader, out io.Writer) *Console {
	return &Console{in: lines.NewReader(in), out: bufio.NewWriter(out)}
}

// Play runs one semester, shows the result and writes it to [semester.StatsFile].
func (c *Console) Play(world semester.World, dice semester.Dice) error {
	game := semester.New(world)
	for !game.Over() {
		c.showTurn(&game)
		action, err := c.askAction(&game)
		if err != nil {
			return err
		}
		events, err := game.Play(action, dice)
		if err != nil {
			return err
		}
		c.showEvents(events, game.Debug)
	}
	c.showResult(game.Score, semester.FindPar(world))
	return errors.Join(c.out.Flush(), writeStats(game.Score))
}

// askAction asks until it has an action that the rules allow.
func (c *Console) askAction(game *semester.Game) (semester.Action, error) {
	for {
		key, err := c.askNumber("Your move: ")
		if err != nil {
			return semester.Action{}, err
		}
		if key == cheatKey {
			return c.askCheat(game)
		}
		if action := (semester.Action{Key: semester.Key(key)}); c.allows(game, action) {
			return action, nil
		}
	}
}

func (c *Console) askCheat(game *semester.Game) (semester.Action, error) {
	toggle := "on"
	if game.Debug {
		toggle = "off"
	}
	for {
		c.say("Cheat menu\n(t)oggle debug mode %s\n(m)ake the Taminator appear\n(q)uit cheat menu", toggle)
		answer, err := c.ask("Your choice: ")
		if err != nil {
			return semester.Action{}, err
		}
		action := semester.Action{Cheat: semester.Cheat(strings.ToLower(answer))}
		switch {
		case answer == "":
			c.refuse(semester.ErrNoSuchCheat)
		case action.Cheat == semester.Summon && !game.Taminator.Present():
			return c.askWhereToSummon(game)
		case c.allows(game, action):
			return action, nil
		}
	}
}

func (c *Console) askWhereToSummon(game *semester.Game) (semester.Action, error) {
	for {
		var err error
		action := semester.Action{Cheat: semester.Summon}
		if action.At.Row, err = c.askNumber("Row: "); err != nil {
			return action, err
		}
		if action.At.Column, err = c.askNumber("Column: "); err != nil {
			return action, err
		}
		if c.allows(game, action) {
			return action, nil
		}
	}
}

// allows reports whether the rules allow an action, and tells the player if they do not.
func (c *Console) allows(game *semester.Game, action semester.Action) bool {
	err := game.Check(action)
	if err != nil {
		c.refuse(err)
	}
	return err == nil
}

func (c *Console) askNumber(prompt string) (int, error) {
	for {
		answer, err := c.ask(prompt)
		if err != nil {
			return 0, err
		}
		// A number too large to hold comes back as the largest, which is just as out of range.
		if n, err := strconv.Atoi(answer); !errors.Is(err, strconv.ErrSyntax) {
			return n, nil
		}
		c.refuse(fmt.Errorf("%.24q is not a number; type one digit and press Enter", answer))
	}
}

func (c *Console) ask(prompt string) (string, error) {
	_, _ = c.out.WriteString(prompt) // the writer keeps any error for Flush
	if err := c.out.Flush(); err != nil {
		return "", err
	}
	answer, err := c.in.Line()
	c.say("") // piped answers are not echoed, so nothing else would end the prompt's line
	if err != nil {
		return "", errors.Join(err, c.out.Flush())
	}
	return answer, nil
}

func (c *Console) refuse(cause error) { c.say("Sorry, %v.", cause) }

// say prints one line. The writer keeps any error for Flush.
func (c *Console) say(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format+"\n", args...) }
