package interpreter

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/internal/extras/campus"
)

// Obey carries out one line, or says why it cannot.
func (c *Interpreter) Obey(line string) error {
	words := strings.Fields(line)
	if isScheme(line) {
		var err error
		if words, err = fromScheme(line); err != nil {
			return err
		}
	}
	if len(words) == 0 {
		return nil
	}
	word, rest := plain(words[0]), words[1:]
	if word != string(campus.Say) {
		rest = unquote(rest)
	}
	if _, isWay := direction(word); isWay && len(rest) == 0 {
		return c.walk(words)
	}
	switch verb := campus.Verb(word); verb {
	case campus.Go:
		return c.walk(rest)
	case campus.Take, campus.Drop, campus.Arm, campus.Disarm:
		thing, _ := cut(rest, "from")
		return c.act(campus.Command{Verb: verb, Object: thing})
	case campus.Say:
		return c.act(campus.Command{Verb: verb, Object: strings.Join(rest, " ")})
	case campus.Hit:
		victim, weapon := cut(rest, "with")
		return c.act(campus.Command{Verb: verb, Object: victim, Weapon: weapon})
	case campus.Wait, "run-clock":
		return c.wait(campus.Wait, rest, 1)
	case campus.Watch:
		return c.wait(campus.Watch, rest, campus.WatchTicks)
	case "look", "look-around":
		return c.look(rest)
	case "things":
		c.listHolding()
	case "location":
		c.print("You are in " + c.game.Look().Place)
	case "setup":
		return c.setup(strings.Join(rest, " "))
	case "who":
		c.list("The dead, newest first:", c.game.Dead(), "Nobody is dead.")
	case "deity", "deity-mode":
		if strings.HasSuffix(words[0], "?") {
			c.reportDeity()
			return nil
		}
		return c.deity(plain(strings.Join(rest, " ")))
	case "help":
		c.print(Help)
	case "quit":
		c.quit = true
	default:
		return fmt.Errorf("there is no command %.24q; type help for the list", strings.Join(words, " "))
	}
	return nil
}

// plain returns a word in lower case, without the punctuation of a sentence.
func plain(word string) string { return strings.ToLower(strings.TrimRight(word, ".,:;!?")) }

// cut returns the text on each side of a word.
func cut(words []string, word string) (before, after string) {
	if i := slices.IndexFunc(words, func(w string) bool { return plain(w) == word }); i >= 0 {
		words, after = words[:i], strings.Join(words[i+1:], " ")
	}
	return strings.Join(words, " "), after
}

// direction reads a direction or its first letter.
func direction(word string) (string, bool) {
	for _, d := range campus.Directions() {
		if word == string(d) || word == string(d[:1]) {
			return string(d), true
		}
	}
	return word, false
}

func (c *Interpreter) act(command campus.Command) error {
	if command.Object == "" {
		return fmt.Errorf("%s needs something after it; type help to see what", command.Verb)
	}
	return c.game.Do(command)
}

func (c *Interpreter) walk(words []string) error {
	way, _ := direction(plain(strings.Join(words, " ")))
	err := c.act(campus.Command{Verb: campus.Go, Object: way})
	if err == nil && c.game.Outcome() == campus.Playing {
		c.LookAround()
	}
	return err
}

// wait lets the typed number of ticks pass, or else the usual number.
func (c *Interpreter) wait(verb campus.Verb, words []string, ticks int) error {
	words = slices.DeleteFunc(words, func(w string) bool { return slices.Contains([]string{"for", "tick", "ticks"}, plain(w)) })
	if number := strings.Join(words, " "); number != "" {
		var err error
		if ticks, err = strconv.Atoi(plain(number)); err != nil {
			return fmt.Errorf("%s takes a whole number from 1 to %d, not %.24q", verb, campus.MaxWait, number)
		}
	}
	return c.game.Do(campus.Command{Verb: verb, Ticks: ticks})
}

// deity turns the mode on or off or, with no setting, switches it.
func (c *Interpreter) deity(setting string) error {
	switch setting {
	case "":
		c.game.Screen.Deity = !c.game.Screen.Deity
	case "on", "#t":
		c.game.Screen.Deity = true
	case "off", "#f":
		c.game.Screen.Deity = false
	default:
		return errors.New("deity is followed by on or off")
	}
	c.reportDeity()
	return nil
}

func (c *Interpreter) reportDeity() {
	if c.game.Screen.Deity {
		c.print("Deity mode is on.")
	} else {
		c.print("Deity mode is off.")
	}
}

func (c *Interpreter) setup(typed string) (err error) {
	c.newName, err = campus.CleanName(typed)
	return err
}
