package record

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	// gaps are what may interrupt an unmangled link anywhere. The equals sign is
	// how quoted-printable mail breaks a line.
	gaps   = " ="
	anyGap = `[` + gaps + `]*`
	// maxLayers is how many escapes within escapes are undone: a redirector's, a mail's, and some to spare.
	maxLayers = 6
)

// unmangle undoes what mail and chat programs do to a link. It returns the text in
// lower case, with no escapes, and with a space for whatever they may have put into it.
// It can afford to guess, since a record has its size and a checksum.
//
// The standard decoders do not serve: they refuse a whole text for one stray
// sign, and cannot read an escape that a line break has split.
func unmangle(text string) string {
	const hexDigit = anyGap + `[[:xdigit:]]`
	// Mail is encoded last, so its escapes can lie within the others.
	mailEscape := regexp.MustCompile(`=[0-9A-F]{2}`)
	webEscape := regexp.MustCompile(`%` + hexDigit + hexDigit + `|&[#\w` + gaps + `]{1,32};|(?i:` + spacedOut("<wbr", "<br") + `)/?`)
	text = strings.Map(plain, text)
	for range maxLayers {
		before := text
		text = strings.Map(plain, mailEscape.ReplaceAllStringFunc(text, unescape))
		text = strings.Map(plain, webEscape.ReplaceAllStringFunc(text, unescape))
		if text == before {
			break
		}
	}
	return strings.ToLower(text)
}

// plain makes a space of line breaks, quoting, and what is invisible or was lost between encodings.
func plain(char rune) rune {
	switch {
	case unicode.IsSpace(char), unicode.Is(unicode.Cf, char), char == unicode.ReplacementChar:
		return ' '
	case char == '>', char == '+': // a query's space is a plus
		return ' '
	case unicode.Is(unicode.Pd, char):
		return '-'
	default:
		return char
	}
}

// unescape reads a percent or quoted-printable escape, an HTML entity or an HTML line break.
func unescape(escape string) string {
	body := strings.ToLower(closeGaps(escape[1:]))
	switch escape[0] {
	case '<':
		return " "
	case '&':
		return entity(strings.TrimSuffix(body, ";"))
	default:
		octet, _ := strconv.ParseUint(body, 16, 8) // the pattern has found two digits
		return string([]byte{byte(octet)})
	}
}

// entity reads those that can be part of a link. Any other is as good as a space.
func entity(name string) string {
	digits, base := strings.TrimPrefix(name, "#"), 10
	if hex, ok := strings.CutPrefix(name, "#x"); ok {
		digits, base = hex, 16
	}
	if char, err := strconv.ParseInt(digits, base, 32); err == nil {
		return string(rune(char))
	}
	signs := map[string]string{"amp": "&", "lt": "<", "num": "#", "equals": "=", "percnt": "%", "hyphen": "-"}
	if sign, ok := signs[name]; ok {
		return sign
	}
	return " "
}

func closeGaps(text string) string {
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(gaps, char) {
			return -1
		}
		return char
	}, text)
}

// spacedOut returns a pattern for any of some words, with gaps allowed between the letters.
func spacedOut(words ...string) string {
	var patterns []string
	for _, word := range words {
		patterns = append(patterns, strings.Join(strings.Split(word, ""), anyGap))
	}
	return strings.Join(patterns, "|")
}
