package campus

import (
	"errors"
	"fmt"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/scenes/internal/shell"
)

// checkName returns an error unless a new player can have a name.
func checkName(sh *shell.Shell, typed string) error {
	name, err := campus.CleanName(typed)
	if err != nil {
		return err
	}
	// The rules know the cast by other names than the screens do.
	for _, c := range append(cast(), avatarCostume()) {
		if campus.Fits(name, c.title) || campus.Fits(name, c.short) {
			return fmt.Errorf("the name %s is already in use on campus", name)
		}
	}
	return checkLetters(sh, name)
}

// checkLetters returns an error if a text cannot be drawn.
func checkLetters(sh *shell.Shell, text string) error {
	if sh.Surface().Canvas().Missing(text) != 0 {
		return errors.New("the game can show Latin, Greek and Cyrillic letters, but no others and no emoji")
	}
	return nil
}
