// Package interpreter carries out Campus's typed commands, for the console and the window alike.
package interpreter

import "tournament-duel/internal/extras/campus"

// Goal is what the player is to do, by the names that commands use.
const Goal = "To graduate, stand on the graduation-stage with the diploma while prof-yuret is there."

// Help is the goal and the commands.
const Help = Goal + `

  look [NAME]             look around, or at a thing or a person and what they hold
  go DIRECTION            or just the direction, or n, s, e, w, u, d; takes a tick
  take THING              from the room, or from someone in it
  drop THING
  say WORDS
  wait [N]                let N ticks pass, from 1 to 1000
  watch                   wait until something happens here
  hit NAME [with WEAPON]  takes a tick
  arm BOMB, disarm BOMB
  who                     the dead, newest first
  things, location        what you hold, and where you are
  deity [on|off]          see what happens everywhere
  setup NAME              start a new game
  help, quit

Letter case does not matter, spaces do for hyphens, and one word of a name is enough.
The course exercise's commands work too, such as (ask me 'go 'south) and (run-clock 3).`

// An Interpreter obeys lines of text. What they make happen goes to the game's [campus.Screen].
type Interpreter struct {
	game  *campus.Game
	print func(answer string)
	quit  bool
	// newName is set by the setup command.
	newName string
}

// New returns an interpreter that gives its own answers to a function.
func New(game *campus.Game, answer func(string)) *Interpreter {
	return &Interpreter{game: game, print: answer}
}

// Quit reports whether the player has asked to stop.
func (c *Interpreter) Quit() bool { return c.quit }

// TakeSetup returns the name under which the last command has asked for a new game, if it has.
// The caller starts that game, after asking if the present one is [campus.Game.UnderWay].
func (c *Interpreter) TakeSetup() (name string, asked bool) {
	name, c.newName = c.newName, ""
	return name, name != ""
}

// Apology returns the line that answers a command that [Interpreter.Obey] has refused.
func Apology(err error) string { return "Sorry, " + err.Error() + "." }
