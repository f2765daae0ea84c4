// Package campusconsole plays Campus over standard input and output.
package campusconsole

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/cli/lines"
)

const goal = "To graduate, stand on the graduation-stage with the diploma while prof-yuret is there."

// Help is the goal and the commands.
const Help = goal + `

  look [NAME]             look around, or at a thing or a person and what they hold
  go DIRECTION            or just the direction, or n, s, e, w, u, d; takes a tick
  take THING              from the room, or from someone in it
  drop THING
  say WORDS
  wait [N]                let N ticks pass, from 1 to 1000
  hit NAME [with WEAPON]  takes a tick
  arm BOMB, disarm BOMB
  who                     the dead, newest first
  deity on|off            see what happens everywhere
  help, quit

Letter case does not matter, spaces do for hyphens, and one word of a name is enough.`

type console struct {
	game *campus.Game
	out  *bufio.Writer
	quit bool
}

// Play reads commands until the game ends, the player quits or the input runs out.
func Play(game *campus.Game, in io.Reader, out io.Writer) error {
	c := &console{game: game, out: bufio.NewWriter(out)}
	game.Screen.Show = func(e campus.Event) { c.print(e.String()) }
	c.print(goal + " Type help for the commands.")
	c.lookAround()
	for reader := lines.NewReader(in); !c.quit && game.Outcome() == campus.Playing; {
		if err := c.out.Flush(); err != nil {
			return err
		}
		line, err := reader.Line()
		if errors.Is(err, lines.ErrEnded) {
			break
		} else if err != nil {
			return err
		}
		if err := c.obey(strings.Fields(line)); err != nil {
			c.print("Sorry, " + err.Error() + ".")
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
