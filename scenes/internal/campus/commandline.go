package campus

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/campus/interpreter"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

const (
	commandID = "command"
	// longestCommand leaves room to be told that a speech is too long.
	longestCommand = campus.MaxSpeech + 50
)

// A commandLine is a sheet that takes the console's commands, and gives the console's answers.
// The field is at the top, where a phone's keyboard covers neither it nor the latest answer.
type commandLine struct {
	*session
	interpreter *interpreter.Interpreter
	typed       string
	// recalled is how many commands back the Up key has gone.
	recalled int
}

func (s *session) commandButton() ui.Control {
	return ui.Control{
		ID: "type", Icon: "campus.prompt", Label: "Type", Name: "Type a command", Shortcut: "t",
		Hint: "Type commands, such as say, wait 10, or hit with a weapon of your choice. Key: T.", Press: s.openCommandLine,
	}
}

func (s *session) openCommandLine() {
	s.skip()
	if s.over() {
		return
	}
	c := &commandLine{session: s}
	c.interpreter = interpreter.New(s.game, s.transcript.answer)
	s.transcript.begin("")
	s.transcript.answer("Type help for the commands.")
	c.interpreter.LookAround()
	s.sh.Open(ui.Still(c.layout))
}

// show puts a text in the field, and the focus on it.
func (c *commandLine) show(text string) {
	c.typed = text
	c.sh.Surface().SetFocus(commandID)
	c.sh.Surface().Refresh()
}

func (c *commandLine) set(typed string) error {
	c.typed = typed
	return nil // any refusal comes with the answers, once the command is given
}

func (c *commandLine) check() error {
	if utf8.RuneCountInString(c.typed) > longestCommand {
		return fmt.Errorf("a command has at most %d characters", longestCommand)
	}
	return checkLetters(c.sh, c.typed)
}

// recall has the Up key bring back earlier commands.
func (c *commandLine) recall(key ui.Key) bool {
	commands := c.transcript.commands()
	if key != ui.KeyUp || c.recalled >= len(commands) {
		return false
	}
	c.show(commands[c.recalled])
	c.recalled++
	return true
}

func (c *commandLine) submit() {
	if err := c.check(); err != nil {
		c.transcript.begin("")
		c.refuse(err)
		c.show(c.typed)
		return
	}
	line := strings.Join(strings.Fields(c.typed), " ")
	c.recalled = 0
	c.show("")
	if line == "" || c.giveWay() {
		return
	}
	c.obey(line)
	switch name, asked := c.interpreter.TakeSetup(); {
	case asked:
		c.startAgain(name)
	case c.over():
		showEnding(c.session)
	case c.interpreter.Quit():
		c.sh.Close()
	default:
		c.sh.Announce(c.transcript.latest())
	}
}

func (c *commandLine) refuse(err error) {
	c.transcript.refuse(interpreter.Apology(err))
	c.sh.Announce(c.transcript.latest())
}

// startAgain begins a new game in the same world, and goes on taking commands there.
func (c *commandLine) startAgain(name string) {
	if err := checkName(c.sh, name); err != nil {
		c.refuse(err)
		return
	}
	start := func() {
		c.saved.Delete()
		if next := newGame(c.sh, campus.Setup{World: c.game.World(), Name: name}); next != nil {
			next.openCommandLine()
		}
	}
	if c.game.UnderWay() {
		confirmNewGame(c.sh, start)
	} else {
		start()
	}
}

// obey answers in words and retells nothing, since one line can ask for a thousand ticks.
func (c *commandLine) obey(line string) {
	c.beginCommand()
	c.transcript.begin(line)
	c.game.Screen.Show = c.hear
	err := c.interpreter.Obey(line)
	c.game.Screen.Show = c.enqueue
	if err != nil {
		c.transcript.refuse(interpreter.Apology(err))
		return
	}
	c.save()
	c.skip()
}

func (c *commandLine) hear(e campus.Event) {
	c.record(e)
	c.transcript.tell(e)
	if e.Kind == campus.Remarked && e.Actor == c.name {
		c.speech = []speech{{c.name, c.bubble(e)}}
	}
}

func (c *commandLine) layout(f *ui.Frame) {
	c.sh.FilledSheet(f, fmt.Sprintf("Commands, tick %d", c.last.Tick), shell.WideSheet, func(room geom.Rect) { c.fill(f, room) })
}

func (c *commandLine) fill(f *ui.Frame, room geom.Rect) {
	const buttonWidth = 64
	row := room.CutTop(ui.Touch, ui.Gap)
	button := row.CutRight(buttonWidth, ui.Gap)
	f.Add(ui.Control{
		ID: commandID, Role: ui.RoleField, Box: row, Name: "Command", Default: true, Key: c.recall,
		Entry: &ui.Entry{Text: c.typed, Set: c.set, Submit: c.submit},
	})
	f.Add(ui.Control{ID: "obey", Look: ui.Primary, Box: button, Label: "Do", Name: "Do it", Press: c.submit})
	c.transcript.layout(f, room)
}
