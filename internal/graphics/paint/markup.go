package paint

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text can hold icons and colors, each between two private-use characters that
// no font has and that no player's text may therefore contain.
const (
	iconMark  = '\uE000' // an icon's name follows, and after a colon any word for it
	colorMark = '\uE001' // a color in hexadecimal follows; none restores the text's own
	endMark   = "\uE002"
)

// Inline returns text that is drawn as the icon of that name. It goes with words that say the same, and is not read out.
func Inline(icon string) string { return string(iconMark) + icon + endMark }

// Symbol is [Inline] for an icon that stands in place of a word, and is read as that.
func Symbol(icon, word string) string { return Inline(icon + ":" + word) }

// Tint returns text in a color of its own.
func Tint(color Color, text string) string {
	return string(colorMark) + strconv.FormatUint(uint64(color), 16) + endMark + text + string(colorMark) + endMark
}

// Literal returns text from outside with the marks made harmless, so that none is taken for an icon or a color.
func Literal(text string) string {
	return strings.Map(func(char rune) rune {
		if char == iconMark || char == colorMark || string(char) == endMark {
			return unicode.ReplacementChar
		}
		return char
	}, text)
}

// A token is a character or an icon, with the color that Tint gave it, if any.
type token struct {
	char  rune
	icon  string
	word  string // what the icon is read as
	color Color
}

// tokens calls yield for each token of the text.
func tokens(text string, yield func(token)) {
	var color Color
	skipTo := 0
	for i, char := range text {
		if i < skipTo {
			continue
		}
		if char != iconMark && char != colorMark {
			yield(token{char: char, color: color})
			continue
		}
		start := i + len(string(char))
		argument, _, _ := strings.Cut(text[start:], endMark)
		skipTo = start + len(argument) + len(endMark)
		if char == iconMark {
			icon, word, _ := strings.Cut(argument, ":")
			yield(token{icon: icon, word: word, color: color})
		} else {
			parsed, _ := strconv.ParseUint(argument, 16, 32) // nothing parses as Clear
			color = Color(parsed)
		}
	}
}

// Plain returns text as a screen reader should get it: no colors, symbols as their words, and no other icons.
func Plain(text string) string {
	if !strings.Contains(text, endMark) && !strings.Contains(text, "\n") {
		return text
	}
	var spoken []byte
	afterIcon := false
	tokens(text, func(t token) {
		switch {
		case t.icon != "":
			spoken = append(spoken, " "+t.word+" "...)
		case afterIcon && strings.ContainsRune(".,:;!?", t.char):
			spoken = utf8.AppendRune(bytes.TrimSpace(spoken), t.char)
		default:
			spoken = utf8.AppendRune(spoken, t.char)
		}
		afterIcon = t.icon != ""
	})
	return strings.Join(strings.Fields(string(spoken)), " ")
}
