package scenetest

import (
	"slices"
	"strings"
	"unicode"
)

// checkSpeech fails the test for any slip in what a screen reader can find on the screen, or has been told.
func (d *Driver) checkSpeech() {
	d.t.Helper()
	texts := slices.Clone(d.Platform.Announced[min(d.heard, len(d.Platform.Announced)):])
	d.heard = len(d.Platform.Announced)
	for _, node := range d.Surface().Mirror(nil) {
		if node.Name == "" && node.TabStop {
			d.t.Errorf("a screen reader has no word for %s", node.ID)
		}
		texts = append(texts, node.Name, node.Hint)
	}
	for _, text := range texts {
		if slip := slipIn(text); slip != "" {
			d.t.Errorf("a screen reader gets %s in %q", slip, text)
		}
	}
}

// slipIn names what is wrong with a text that is read out, if anything is.
func slipIn(text string) string {
	const longestWord = 20 // anything longer is a test's filler
	counted := []string{"games", "matches", "rounds", "duels", "fighters", "teams", "points", "stars", "days", "weeks", "ticks", "items", "tries"}
	if strings.ContainsFunc(text, func(char rune) bool { return unicode.Is(unicode.Co, char) }) {
		return "the painter's markup"
	}
	last := ""
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		bare := strings.TrimRight(word, ".,:;!")
		switch {
		case bare == "" && len(word) == 1:
			return "punctuation with no word"
		case bare == last && len(bare) <= longestWord && strings.ContainsFunc(bare, unicode.IsLetter):
			return "a word twice over"
		case last == "1" && slices.Contains(counted, bare):
			return "a plural after 1"
		}
		last = word
	}
	return ""
}
