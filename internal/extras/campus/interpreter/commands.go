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
	if len(words) == 0 {
		return nil
	}
	word, rest := plain(words[0]), words[1:]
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
	case campus.Wait:
		return c.wait(rest)
	case "look":
		return c.look(rest)
	case "who":
		c.list("The dead, newest first:", c.game.Dead(), "Nobody is dead.")
	case "deity":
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

func (c *Interpreter) wait(words []string) error {
	number, _ := cut(words, "ticks")
	ticks, err := strconv.Atoi(plain(number))
	switch {
	case len(words) == 0:
		ticks = 1
	case err != nil:
		return fmt.Errorf("wait takes a whole number from 1 to %d, not %.24q", campus.MaxWait, number)
	}
	return c.game.Do(campus.Command{Verb: campus.Wait, Ticks: ticks})
}

func (c *Interpreter) deity(setting string) error {
	if setting != "on" && setting != "off" {
		return errors.New("deity is followed by on or off")
	}
	c.game.Screen.Deity = setting == "on"
	c.print("Deity mode is " + setting + ".")
	return nil
}
