package interpreter

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/internal/extras/campus"
)

func (c *Interpreter) look(words []string) error {
	if len(words) > 0 && (plain(words[0]) == "at" || plain(words[0]) == "around") {
		words = words[1:]
	}
	if len(words) == 0 {
		c.LookAround()
		return nil
	}
	name := strings.Join(words, " ")
	if slices.Contains([]string{"me", "myself", "self"}, plain(name)) {
		name = c.game.Look().Avatar.Name
	}
	s, err := c.game.Examine(name)
	if err != nil {
		return err
	}
	c.print(strings.TrimSpace("You see " + s.Name + ". " + s.About))
	if s.Armed {
		c.print("It is armed.")
	}
	if s.Lives > 0 {
		c.print(fmt.Sprintf("Health: %d. Lives: %d.", s.Health, s.Lives))
		c.list("Holding:", names(s.Holding), "Holding nothing.")
	}
	return nil
}

// LookAround describes the avatar's place.
func (c *Interpreter) LookAround() {
	view := c.game.Look()
	var ways []string
	for _, exit := range view.Exits {
		ways = append(ways, string(exit.Direction))
	}
	c.print("You are in " + view.Place)
	c.listHolding()
	c.list("You see stuff in the room:", names(view.Things), "There is no stuff in the room.")
	c.list("You see other people:", names(view.People), "There is nobody else around.")
	c.list("The exits are in directions:", ways, "There are no exits.")
}

func (c *Interpreter) listHolding() {
	c.list("You are holding:", names(c.game.Look().Avatar.Holding), "You are not holding anything.")
}

func (c *Interpreter) list(lead string, items []string, none string) {
	if len(items) == 0 {
		c.print(none)
	} else {
		c.print(lead + " " + strings.Join(items, " "))
	}
}

func names(sights []campus.Sight) []string {
	var all []string
	for _, s := range sights {
		all = append(all, s.Name)
	}
	return all
}
