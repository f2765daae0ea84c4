package shell

import (
	"cmp"
	"slices"
	"strings"

	"tournament-duel/internal/ui"
)

// An unansweredLink is the link that the page was opened with. It stays in the address until the player has
// answered it, so that a reload or a chat app's "Open in browser" keeps it. The zero value is no link.
type unansweredLink struct {
	fragment string
	// refused is set if it has opened no screen and no sheet. It then lasts as long as any alert that says why.
	refused bool
	// pressed is set at the player's first press. Until then, screen and sheets follow the shell's.
	pressed        bool
	screen, sheets int
}

// Bookmark sets the link that leads back to the present screen, until the next is shown.
func (sh *Shell) Bookmark(fragment string) {
	sh.bookmark = fragment
	sh.Platform.Bookmark(cmp.Or(sh.link.fragment, fragment))
}

func (sh *Shell) openAddress(link string) {
	screen, sheets := sh.screenCount, len(sh.sheets)
	_, fragment, _ := strings.Cut(link, "#")
	sh.link = unansweredLink{fragment: fragment}
	sh.Bookmark(sh.bookmark)
	sh.OpenLink(link)
	sh.link.screen, sh.link.sheets = sh.screenCount, len(sh.sheets)
	sh.link.refused = screen == sh.screenCount && sheets == len(sh.sheets)
}

// notePresses is called before each step's events are handled.
func (sh *Shell) notePresses(events []ui.Event) {
	sh.link.pressed = sh.link.pressed || slices.ContainsFunc(events, isPress)
}

// dropAnsweredLink is called after each step. The player has answered the link
// once a press of theirs has led away from the screen or the sheet that it opened.
func (sh *Shell) dropAnsweredLink() {
	link := &sh.link
	if link.fragment == "" {
		return
	}
	if !link.pressed {
		link.screen, link.sheets = sh.screenCount, len(sh.sheets)
	}
	if link.screen != sh.screenCount || link.sheets > len(sh.sheets) || link.refused && len(sh.alerts) == 0 {
		*link = unansweredLink{}
		sh.Bookmark(sh.bookmark)
	}
}

func isPress(e ui.Event) bool {
	return e.Kind == ui.PointerDown || e.Kind == ui.KeyPress || e.Kind == ui.Activate || e.Kind == ui.Back || e.Kind == ui.File
}
