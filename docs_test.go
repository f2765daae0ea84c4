package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// anchors returns the names by which links reach the headings of a Markdown file.
func anchors(text string) map[string]bool {
	names := map[string]bool{"": true}
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(text, -1) {
		names[strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")] = true
	}
	return names
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("docs/*/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("the manual has the pages %v: %v", pages, err)
	}
	links := regexp.MustCompile(`(?:\]\(|src=")([^:#)"]*)#?([^:)"]*)[)"]`)
	for _, page := range append(pages, "README.md", "CHANGELOG.md", "docs/measurements.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range links.FindAllStringSubmatch(string(text), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			content, err := os.ReadFile(target)
			if os.IsNotExist(err) || !anchors(string(content))[link[2]] {
				t.Errorf("%s has the dead link %s", page, link[0])
			}
		}
	}
}
