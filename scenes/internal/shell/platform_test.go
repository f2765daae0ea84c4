package shell_test

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

func TestBackClosesThenPausesOrGoesBack(t *testing.T) {
	d, _ := start(t, store.Memory{})
	d.Press("menu", "quit")
	d.Alert("A problem.")
	for _, next := range []string{"cancel", "resume", "explain", "resume"} {
		if !d.CanGoBack() {
			t.Fatalf("Back would leave the site, and not lead to %s", next)
		}
		d.Send(ui.Event{Kind: ui.Back})
		d.Await(next)
	}
	d.Show(ui.Still(func(f *ui.Frame) { d.Header(f, shell.Header{Title: "Inner", Back: d.Home}) }))
	d.Send()
	d.Send(ui.Event{Kind: ui.Back})
	d.Expect("Home")
	if d.CanGoBack() {
		t.Error("Back would not leave the site from the title")
	}
}

func TestARiskToTheSavesIsToldOnceAndAtRest(t *testing.T) {
	backend := store.Memory{}
	d, screen := start(t, backend)
	refusal := ui.Event{Kind: ui.AtRisk, Text: "This browser may clear your saves when it is short of space, or when a private window closes."}
	expectNoWarning := func(when string) {
		t.Helper()
		d.Send(refusal)
		if strings.Contains(d.Words(), "Keep your progress") {
			t.Fatal("the player was warned", when)
		}
	}
	d.ProtectSaves()
	if d.Platform.Pleas > 0 {
		t.Error("the browser was asked to keep nothing")
	}
	progress.Load(d.Store).Learn("lesson")
	d.ProtectSaves()
	if d.Platform.Pleas != 1 {
		t.Errorf("the browser was asked %d times", d.Platform.Pleas)
	}
	expectNoWarning("with next to nothing to lose")

	progress.Load(d.Store).Learn("star")
	d.Show(screen)
	expectNoWarning("in the middle of something")

	d.ProtectSaves()
	d.Send(refusal)
	d.Check("at-risk")
	d.Press("export")
	if len(d.Platform.Files) != 1 {
		t.Errorf("%d files were saved", len(d.Platform.Files))
	}
	export := string(d.Store.Export())

	d, _ = start(t, backend)
	d.ProtectSaves()
	expectNoWarning("twice")

	d, _ = start(t, store.Memory{})
	d.Import(export)
	if settings.Load(d.Store).WarnedOfLoss {
		t.Error("another browser counts as warned")
	}
}

func TestADownloadThatMayHaveBeenDroppedCanBeCopied(t *testing.T) {
	d, _ := start(t, store.Memory{})
	d.Send(ui.Event{Kind: ui.MaybeSaved, ID: "tournament-duel-2027-03-01-120000.json", Text: "{}"})
	d.Check("maybe-saved")
	d.Press("copy-file")
	if d.Platform.Clipboard != "{}" {
		t.Errorf("the clipboard holds %q", d.Platform.Clipboard)
	}
}

func TestAPhoneSharesWhereADesktopCopies(t *testing.T) {
	d, _ := start(t, store.Memory{})
	var labels []string
	for _, phone := range []bool{false, true} {
		d.Platform.Phone = phone
		button := d.SendButton("send", func() string { return labels[len(labels)-1] + " this" })
		labels = append(labels, button.Label)
		button.Press()
	}
	if got := []string{d.Platform.Clipboard, d.Platform.Shared}; !slices.Equal(got, []string{"Copy this", "Share this"}) {
		t.Errorf("the clipboard and the share sheet got %q", got)
	}
}
