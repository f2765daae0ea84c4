// Package campusconsole plays Campus over standard input and output.
package campusconsole

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/campus/interpreter"
)

type console struct {
	game     *campus.Game
	commands *interpreter.Interpreter
	newGame  func(name string) (*campus.Game, error)
	in       *lines.Reader
	out      *bufio.Writer
}

// Play reads commands until the game ends, the player quits or the input runs out. The setup command calls newGame.
func Play(game *campus.Game, newGame func(name string) (*campus.Game, error), in io.Reader, out io.Writer) error {
	c := &console{newGame: newGame, in: lines.NewReader(in), out: bufio.NewWriter(out)}
	c.begin(game)
	for !c.commands.Quit() && c.game.Outcome() == campus.Playing {
		if err := c.takeCommand(); errors.Is(err, lines.ErrEnded) {
			break
		} else if err != nil {
			return err
		}
	}
	c.tellEnding()
	return c.out.Flush()
}

func (c *console) begin(game *campus.Game) {
	c.game = game
	game.Screen.Show = func(e campus.Event) { c.print(e.String()) }
	c.commands = interpreter.New(game, c.print)
	c.print(interpreter.Goal + " Type help for the commands.")
	c.commands.LookAround()
}

func (c *console) readLine() (string, error) {
	if err := c.out.Flush(); err != nil {
		return "", err
	}
	return c.in.Line()
}

func (c *console) takeCommand() error {
	line, err := c.readLine()
	if err != nil {
		return err
	}
	if err := c.commands.Obey(line); err != nil {
		c.print(interpreter.Apology(err))
	}
	if name, asked := c.commands.TakeSetup(); asked {
		return c.startAgain(name)
	}
	return nil
}

func (c *console) startAgain(name string) error {
	if c.game.UnderWay() {
		c.print("The game in progress will be lost. Start again? (yes or no)")
		answer, err := c.readLine()
		if err != nil {
			return err
		}
		if word := strings.ToLower(strings.Trim(answer, " \t.!")); word != "y" && word != "yes" {
			c.print("The game goes on.")
			return nil
		}
	}
	game, err := c.newGame(name)
	if err == nil {
		c.begin(game)
	}
	return err
}

// print writes one line. The writer keeps any error for Flush.
func (c *console) print(line string) { _, _ = fmt.Fprintln(c.out, line) }

func (c *console) tellEnding() {
	switch c.game.Outcome() {
	case campus.Graduated:
		c.print("prof-yuret shakes your hand. You have graduated. Congratulations!")
	case campus.Died:
		c.print("You have died, and heaven has no exits. The game is over.")
	case campus.Doomed:
		c.print("prof-yuret is dead, so nobody can graduate. The game can no longer be won.")
	}
}
