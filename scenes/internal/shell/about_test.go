package shell_test

import (
	"strings"
	"testing"

	"tournament-duel/assets"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func TestAboutHasTheVersionAndEveryNotice(t *testing.T) {
	d, _ := start(t, store.Memory{})
	d.OpenSettings(ui.Control{ID: "help", Label: "How to play"})
	d.Check("settings")
	d.Press("about")
	d.Expect("version v0-test")
	d.Check("about")
	d.Press("notices")
	d.Check("notices")
	read := d.Words()
	for next, _ := d.Find("more"); !next.Disabled; next, _ = d.Find("more") {
		d.Press("more")
		read += d.Words()
	}
	for word := range strings.FieldsSeq(assets.Notices()) {
		if !strings.Contains(read, word) {
			t.Fatalf("no page has %q", word)
		}
	}
	d.Check("notices-last")
}
