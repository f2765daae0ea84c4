package site

import (
	"strings"
	"testing"
)

func TestAMovedPackageCannotLoseItsInlining(t *testing.T) {
	if _, err := inliningFlags(hotPackages()); err != nil {
		t.Error(err)
	}
	const moved = "tournament-duel/internal/moved"
	if _, err := inliningFlags(append(hotPackages(), moved)); err == nil || !strings.Contains(err.Error(), moved) {
		t.Errorf("got %v, want an error that names the package", err)
	}
}

func TestAnOverlayThatCannotBeAppliedSaysWhy(t *testing.T) {
	goroot, err := goEnv("GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOMODCACHE", goroot)
	if _, err := writeOverlay(t.TempDir()); err == nil || !strings.Contains(err.Error(), "module cache") {
		t.Errorf("got %v, want the cause", err)
	}
}
