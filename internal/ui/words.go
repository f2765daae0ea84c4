package ui

import (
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
