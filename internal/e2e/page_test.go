package e2e

import "testing"

func TestStartsOnAnyHost(t *testing.T) {
	for _, d := range []device{laptop(), phone()} {
		p := play(t, d, calm)
		p.expect("Tournament Duel")
		p.shot("title")
		p.press("more", "menu")
		p.expect("Paused")
		p.shot("menu")
	}
}
