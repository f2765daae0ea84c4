package paint

import (
	"strconv"
	"strings"
	"unicode"
)

// Text can hold icons and colors, each between two private-use characters that
// no font has and that no player's text may therefore contain.
const (
	iconMark  = '\uE000' // an icon's name follows
	colorMark = '\uE001' // a color in hexadecimal follows; none restores the text's own
	endMark   = "\uE002"
)

// Inline returns text that is drawn as the icon of that name, and read as the name.
func Inline(icon string) string { return string(iconMark) + icon + endMark }

// Tint returns text in a color of its own.
func Tint(color Color, text string) string {
	return string(colorMark) + strconv.FormatUint(uint64(color), 16) + endMark + text + string(colorMark) + endMark
}

// Literal returns text from outside with the marks made harmless, so that none is taken for an icon or a color.
func Literal(text string) string {
	return strings.Map(func(char rune) rune {
		if char == iconMark || char == colorMark {
			return unicode.ReplacementChar
		}
		return char
	}, text)
}

// A token is a character or an icon, with the color that Tint gave it, if any.
type token struct {
	char  rune
	icon  string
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
			yield(token{icon: argument, color: color})
		} else {
			parsed, _ := strconv.ParseUint(argument, 16, 32) // nothing parses as Clear
			color = Color(parsed)
		}
	}
}

// Plain returns text as a screen reader should get it: no colors, and icons as words.
func Plain(text string) string {
	if !strings.Contains(text, endMark) && !strings.Contains(text, "\n") {
		return text
	}
	var b strings.Builder
	tokens(text, func(t token) {
		if t.icon != "" {
			b.WriteString(" " + t.icon + " ")
		} else {
			b.WriteRune(t.char)
		}
	})
	return strings.Join(strings.Fields(b.String()), " ")
}
