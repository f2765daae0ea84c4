package ui

import (
	"fmt"
	"unicode"
	"unicode/utf8"
)

// Capitalized returns a text with its first letter in upper case.
func Capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives a phrase, such as an error's message, a capital and a full stop.
func Sentence(phrase string) string { return Capitalized(phrase) + "." }

// Counted returns the text for one thing, or else the text for any other number with that number in place of its %d.
func Counted(n int, one, other string) string {
	if n == 1 {
		return one
	}
	return fmt.Sprintf(other, n)
}
