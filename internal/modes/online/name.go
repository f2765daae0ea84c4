package online

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the most characters in a player's name.
const MaxName = 40

// CheckName returns an error unless a player can have this name. Any script will do.
func CheckName(name string) error {
	switch {
	case !strings.ContainsFunc(name, func(char rune) bool { return unicode.IsGraphic(char) && !unicode.IsSpace(char) }):
		return errors.New("your friend needs a name to know you by")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("a name may have at most %d characters", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return errors.New("a name must be one line of text")
	}
	return nil
}

// names returns what the leaders of a match are called, by side.
func (t *Table) names(m Ruling) (names [2]string) {
	names[m.Here] = t.Name()
	names[m.Here.Rival()] = t.Friend()
	return names
}
