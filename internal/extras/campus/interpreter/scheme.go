package interpreter

import (
	"errors"
	"slices"
	"strings"
)

// A schemeForm is one of the course exercise's commands, with the command of ours that it stands for.
type schemeForm struct {
	// words are the form without its brackets and quotes. A last word of "..." stands for one or more.
	words, command string
}

func schemeForms() []schemeForm {
	return []schemeForm{
		{"setup ...", "setup"},
		{"ask me look-around", "look"},
		{"ask me things", "things"},
		{"ask ask me location name", "location"},
		{"ask me go ...", "go"},
		{"ask me take thing-named ...", "take"},
		{"ask me drop thing-named ...", "drop"},
		{"run-clock ...", "wait"},
		{"ask screen deity-mode?", "deity-mode?"},
		{"ask screen deity-mode ...", "deity"},
	}
}

func isScheme(line string) bool {
	words := strings.Fields(line)
	return len(words) > 0 && (strings.HasPrefix(words[0], "(") || strings.EqualFold(words[0], "ask"))
}

// fromScheme returns the words of the command that a line of Scheme stands for.
func fromScheme(line string) ([]string, error) {
	line, _, _ = strings.Cut(line, ";") // a comment
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune("() \t\u00a0", r) })
	words = slices.DeleteFunc(unquote(words), func(word string) bool { return word == "" })
	for _, form := range schemeForms() {
		start, takesMore := strings.CutSuffix(form.words, " ...")
		want := strings.Fields(start)
		count := len(want)
		if len(words) >= count && takesMore == (len(words) > count) && slices.EqualFunc(words[:count], want, strings.EqualFold) {
			return append([]string{form.command}, words[count:]...), nil
		}
	}
	return nil, errors.New("the only Scheme understood here is the exercise's own commands, such as (ask me 'look-around); type help for ours")
}

// unquote takes the straight or curly quotes off each word.
func unquote(words []string) []string {
	bare := make([]string, len(words))
	for i, word := range words {
		bare[i] = strings.Trim(word, "'‘’`´\"“”")
	}
	return bare
}
