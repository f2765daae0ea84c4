// Package campusconsole plays Campus over standard input and output.
package campusconsole

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/campus/interpreter"
)

// Help is the goal and the commands.
const Help = interpreter.Help

type console struct {
	game *campus.Game
	out  *bufio.Writer
}

// Play reads commands until the game ends, the player quits or the input runs out.
func Play(game *campus.Game, in io.Reader, out io.Writer) error {
	c := &console{game: game, out: bufio.NewWriter(out)}
	game.Screen.Show = func(e campus.Event) { c.print(e.String()) }
	commands := interpreter.New(game, c.print)
	c.print(interpreter.Goal + " Type help for the commands.")
	commands.LookAround()
	for reader := lines.NewReader(in); !commands.Quit() && game.Outcome() == campus.Playing; {
		if err := c.out.Flush(); err != nil {
			return err
		}
		line, err := reader.Line()
		if errors.Is(err, lines.ErrEnded) {
			break
		} else if err != nil {
			return err
		}
		if err := commands.Obey(line); err != nil {
			c.print(interpreter.Apology(err))
		}
	}
	c.tellEnding()
	return c.out.Flush()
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
