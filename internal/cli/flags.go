package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
)

func ruleSetFlag(set *duel.RuleSet) wordFlag[duel.RuleSet] {
	flag := wordFlag[duel.RuleSet]{value: set, options: duel.RuleSets()}
	flag.placeholder = strings.Join(flag.names(), "|")
	return flag
}

// A word is a value that is typed as its name. Its zero value stands for none.
type word interface {
	comparable
	fmt.Stringer
}

// A wordFlag takes one of a few values by name, in any case.
type wordFlag[W word] struct {
	value       *W
	options     []W
	placeholder string
}

func (f wordFlag[W]) Type() string { return f.placeholder }

func (f wordFlag[W]) String() string {
	var none W
	if *f.value == none {
		return ""
	}
	return lower(*f.value)
}

func (f wordFlag[W]) Set(value string) error {
	for _, option := range f.options {
		if strings.EqualFold(value, option.String()) {
			*f.value = option
			return nil
		}
	}
	return errors.New("it must be " + alternatives(f.names()))
}

func (f wordFlag[W]) names() []string {
	var names []string
	for _, option := range f.options {
		names = append(names, lower(option))
	}
	return names
}

// alternatives returns some words as "a, b or c".
func alternatives(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

func lower(s fmt.Stringer) string { return strings.ToLower(s.String()) }

// decimalFlag is an int flag that reads "020" as twenty, where the library's reads octal.
type decimalFlag int

func (f *decimalFlag) Type() string   { return "N" }
func (f *decimalFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *decimalFlag) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil {
		return errors.Unwrap(err)
	}
	*f = decimalFlag(n)
	return nil
}
