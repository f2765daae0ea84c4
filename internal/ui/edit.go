package ui

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An edit is what has been typed into the focused field. It is kept apart from
// the field's value because text on its way to being right is often wrong.
type edit struct {
	id      string
	draft   string
	problem string
	// before is a number's value from before the typing, and wrongNumber is set while the draft cannot replace it.
	before      int
	wrongNumber bool
}

func (e *edit) text(c *Control) string {
	switch {
	case e.id == c.ID:
		return e.draft
	case c.Range != nil:
		return strconv.Itoa(c.Range.Value)
	default:
		return c.Entry.Text
	}
}

func (e *edit) replace(c *Control, text string) {
	if c == nil || c.Role != RoleField || c.Disabled || c.readOnly() {
		return
	}
	if c.Range != nil {
		e.replaceNumber(c, text)
		return
	}
	*e = edit{id: c.ID, draft: text}
	if err := c.Entry.Set(text); err != nil {
		e.problem = Sentence(err.Error())
	}
}

// replaceNumber sets the number as it is typed. While the text is none that the field takes, the number is
// as it was before the typing, and not as the text's first few digits had it.
func (e *edit) replaceNumber(c *Control, text string) {
	before := e.before
	if e.id != c.ID {
		before = c.Range.Value
	}
	*e = edit{id: c.ID, draft: text, before: before}
	n, err := strconv.Atoi(strings.Map(plainDigit, strings.TrimSpace(text)))
	if err == nil && c.Range.Min <= n && n <= c.Range.Max {
		c.Range.set(n)
		return
	}
	c.Range.set(before)
	e.wrongNumber = true
	if text != "" { // an empty field is on its way to being typed in
		e.problem = c.Range.demand()
	}
}

func (r *Range) demand() string {
	return fmt.Sprintf("Type a whole number from %d to %d.", r.Min, r.Max)
}

// plainDigit turns a digit of any width or script, as input methods send them, into one from 0 to 9.
func plainDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps digits in unbroken runs of ten, each from its zero.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

// insert adds typed text. The first that is typed replaces what the field held.
func (e *edit) insert(c *Control, text string) { e.replace(c, e.draft+text) }

func (e *edit) erase(c *Control) {
	text := e.text(c)
	_, size := utf8.DecodeLastRuneInString(text)
	e.replace(c, text[:len(text)-size])
}
