package main

import (
	"strings"
	"testing"

	"tournament-duel/assets"
)

func TestTheNoticesCoverEveryLinkedModule(t *testing.T) {
	folders, err := linkedModules("../../..")
	if err != nil || folders["github.com/hajimehoshi/ebiten/v2"] == "" {
		t.Fatalf("the game links %v: %v", folders, err)
	}
	for path, folder := range folders {
		texts, err := legalTexts(folder)
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
		for _, text := range texts {
			if !strings.Contains(assets.Notices(), path) || !strings.Contains(assets.Notices(), text) {
				t.Errorf("a notice of %s is missing: run go generate ./assets", path)
			}
		}
	}
}
