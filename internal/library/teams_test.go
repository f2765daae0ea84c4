package library

import (
	"strings"
	"testing"
)

func TestTitlesStayText(t *testing.T) {
	for title, ok := range map[string]bool{
		"<b>Ω & Я</b>": true, " ": false, "a\nb": false, "\uE000HP\uE002": false, strings.Repeat("é", MaxTitle): true, strings.Repeat("é", MaxTitle+1): false,
	} {
		if err := CheckTitle(title); (err == nil) != ok {
			t.Errorf("%q: %v", title, err)
		}
	}
}
