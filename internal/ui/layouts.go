package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// PlaceOf names a key's place, given its DOM code, by what a US keyboard has there: "KeyQ" is "q" and "Digit1" is "1".
func PlaceOf(code string) Key {
	code = strings.TrimPrefix(code, "Key")
	code = strings.TrimPrefix(code, "Digit")
	return Key(strings.ToLower(code))
}

// Meaning returns the key that a press stands for, on any layout. A Latin letter or a digit
// is itself. A key that cannot give one stands for the letter or digit that is in its place.
func (e Event) Meaning() Key {
	char, size := utf8.DecodeRuneInString(string(e.Key))
	switch {
	case char == '؟' || char == '？':
		return KeyExplain
	case size < len(e.Key), len(e.Place) != 1, e.Key == KeyExplain, '0' <= char && char <= '9':
		return e.Key
	case unicode.IsDigit(rune(e.Place[0])): // French and Czech layouts keep their digits under Shift
		return e.Place
	case char > unicode.MaxASCII && !unicode.Is(unicode.Latin, char):
		return e.Place
	case e.Place == "q" && (char == ';' || char == '/'), e.Place == "w" && char == '\'': // Greek and Hebrew have signs here
		return e.Place
	}
	return e.Key
}
