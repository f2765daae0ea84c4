package campus

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// DefaultName is the name of an avatar whose player gives none.
	DefaultName = "Deniz"
	// MaxName is the most characters in an avatar's name.
	MaxName = 16
)

// CleanName returns an avatar's name without stray spaces, or says why it cannot be one.
func CleanName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	switch {
	case fold(name) == "":
		return "", errors.New("a name needs a letter or a digit")
	case utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("a name has at most %d characters", MaxName)
	case !printable(name):
		return "", errors.New("a name can hold only characters that print")
	case reserved(name):
		return "", fmt.Errorf("the name %s is already in use on campus", name)
	}
	return name, nil
}

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

func reserved(name string) bool {
	p, key := story(), fold(name)
	return key == Heaven ||
		slices.ContainsFunc(p.places, func(s Site) bool { return fold(s.Name) == key }) ||
		slices.ContainsFunc(p.entries, func(e entry) bool { return fold(e.name) == key })
}

// fold returns a name as it is compared: in lower case, with one hyphen between its words.
func fold(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.ToLower(strings.Join(words, "-"))
}

// Fits reports whether the typed words are a name, or a run of the words in it.
func Fits(typed, name string) bool { return strings.Contains("-"+fold(name)+"-", "-"+fold(typed)+"-") }

func names[T Object](objects []T) []string {
	all := make([]string, len(objects))
	for i, o := range objects {
		all[i] = o.Name()
	}
	return all
}

// find returns the candidate that has the typed name, or else the only one
// whose name has the typed words in it. The words in missing explain a failure.
func find[T Object](candidates []T, typed, missing string) (none T, err error) {
	key := strings.TrimPrefix(fold(typed), "the-")
	var partial []T
	for _, candidate := range candidates {
		if fold(candidate.Name()) == key {
			return candidate, nil
		}
		if Fits(key, candidate.Name()) {
			partial = append(partial, candidate)
		}
	}
	switch {
	case len(partial) == 1:
		return partial[0], nil
	case len(partial) > 1:
		return none, fmt.Errorf("say which you mean: %s", strings.Join(names(partial), " or "))
	}
	return none, fmt.Errorf("%s called %.40q", missing, typed)
}
