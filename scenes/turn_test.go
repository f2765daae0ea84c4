package scenes

import (
	"maps"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// linkMatch returns two friends, of whom the second has just opened the first link of a draft.
func linkMatch(t *testing.T) (host, guest *tab) {
	host, guest = veteranTab(t), veteranTab(t)
	game := play.Game{Record: record.Record{Rules: duel.Arena.Rules(), Pool: roster.DraftFor(duel.Arena, 3).Pool}}
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Friend})
	host.app.Begin(game)
	guest.open(host.pickFrom(0))
	return host, guest
}

func (d *tab) open(link string) { d.Send(ui.Event{Kind: ui.Link, Text: link}) }

// pickFrom takes a turn of a draft, always with the recruit at one place among those left, and returns the link to send.
func (d *tab) pickFrom(place int) string {
	for d.Await("hint", "copy-turn") == "hint" {
		d.Press(d.offered("recruit-")[place])
	}
	d.Press("copy-turn")
	return d.Platform.Clipboard
}

func (d *tab) wantTurnLink(t *testing.T, want string) {
	t.Helper()
	if d.Press("copy-turn"); d.Platform.Clipboard != want {
		t.Fatalf("the link is %s, want %s", d.Platform.Clipboard, want)
	}
}

func (d *tab) wantSaves(t *testing.T, want int) {
	t.Helper()
	if got := len(library.Matches(d.Store).All()); got != want {
		t.Fatalf("there are %d saves, want %d", got, want)
	}
}

func TestAnOldTitleContinuesFromWhatIsStored(t *testing.T) {
	t.Parallel()
	host, guest := linkMatch(t)
	old := openTab(t, guest.backend)
	sent := guest.pickFrom(0)
	old.Press("continue")
	old.wantTurnLink(t, sent)
	host.open(sent)
	old.open(host.pickFrom(0))
	old.Await("hint")
	old.wantSaves(t, 1)
}

func TestAnOldTabGivesWay(t *testing.T) {
	t.Parallel()
	for _, pressesFirst := range []bool{false, true} {
		_, guest := linkMatch(t)
		old := openTab(t, guest.backend)
		old.Press("continue")
		old.Wait(1)
		sent := guest.pickFrom(0)
		if pressesFirst {
			node, _ := old.Find(old.offered("recruit-")[3])
			old.Send(ui.Event{Kind: ui.PointerDown, At: node.Box.Center()}, ui.Event{Kind: ui.PointerUp, At: node.Box.Center()})
		}
		old.Wait(0.3)
		old.wantTurnLink(t, sent)
		old.wantSaves(t, 1)
	}
}

func TestATurnTakenInAnotherBrowserIsAccepted(t *testing.T) {
	t.Parallel()
	host, guest := linkMatch(t)
	elsewhere := veteranTab(t)
	elsewhere.open(host.Platform.Clipboard)
	host.open(elsewhere.pickFrom(0))
	reply := host.pickFrom(0)
	before := maps.Clone(guest.backend.(store.Memory))
	guest.open(reply)
	guest.Check("link-yours")
	guest.Press("cancel")
	if !maps.Equal(before, guest.backend.(store.Memory)) {
		t.Error("a link that was turned down changed what is stored")
	}
	guest.open(reply)
	guest.Press("confirm")
	host.open(guest.pickFrom(0))
	host.Await("hint")
	guest.wantSaves(t, 1)
}

func TestADivergedLinkOpensAsASeparateMatch(t *testing.T) {
	t.Parallel()
	host, guest := linkMatch(t)
	elsewhere := veteranTab(t)
	elsewhere.open(host.Platform.Clipboard)
	guest.pickFrom(1)
	host.open(elsewhere.pickFrom(0))
	reply := host.pickFrom(0)
	guest.open(reply)
	guest.Check("link-diverged")
	guest.Press("confirm")
	guest.open(reply)
	host.open(guest.pickFrom(0))
	host.Await("hint")
	guest.wantSaves(t, 2)
}

func TestAnEarlierLinkLeadsToTheMatchAsItStands(t *testing.T) {
	t.Parallel()
	host, guest := linkMatch(t)
	sent := guest.pickFrom(0)
	guest.reload()
	guest.open(host.Platform.Clipboard)
	guest.Expect("from earlier in a match")
	guest.Press("understood")
	guest.wantTurnLink(t, sent)
}

func TestAFinishedLinkMatchIsSharedAsAReplay(t *testing.T) {
	t.Parallel()
	d, stranger := veteranTab(t), veteranTab(t)
	game := uniformGame(duel.Arena.Rules(), duel.Stats{HP: 1, Attack: 10})
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Person})
	for !game.Finished() {
		game.Record.Choices = append(game.Record.Choices, 0)
	}
	game.SetSeat(game.LastToChoose().Rival(), play.Seat{Occupant: play.Friend})
	d.app.Begin(game)
	d.Check("link-ending")
	d.Press("share", "copy-replay")
	replay := d.Platform.Clipboard
	d.Press("close", "last-turn")
	d.Check("link-last-turn")
	d.Press("copy-turn")
	turn := d.Platform.Clipboard
	if !strings.Contains(replay, "#replay=") || !strings.Contains(turn, "#turn=") {
		t.Fatalf("the links are %s and %s", replay, turn)
	}
	for _, link := range []string{replay, turn, turn} {
		d.open(link)
		stranger.open(link)
		stranger.Expect("Replay")
	}
	d.wantSaves(t, 1)
	stranger.wantSaves(t, 0)
}

func TestANewcomerIsGreeted(t *testing.T) {
	t.Parallel()
	team := roster.ReadyTeams()[1].Team
	turn := record.Link{Purpose: record.Turn, Record: record.Record{Rules: duel.Arena.Rules(), Built: [2]roster.Team{team}}}
	for name, tc := range map[string]struct {
		link record.Link
		what string
	}{
		"challenge":       {play.Challenge(duel.Advanced.Rules(), team), "A friend dares you"},
		"arena-challenge": {play.Challenge(duel.Arena.Rules(), team), "A friend dares you"},
		"turn":            {turn, "you lead Tide"},
	} {
		d := openTab(t, store.Memory{})
		d.open(tc.link.At(""))
		d.Expect(tc.what, "the last team standing wins")
		d.Check("greeting-" + name)
		d.Press("rules", "close", "accept")
		d.Expect(string(team[0].Name)+": HP", "Build my team")
	}
}

func TestAForeignFragmentIsIgnoredUnlessPasted(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.open("#_=_")
	d.Press("library", "paste")
	d.Type("link", "#_=_")
	d.Press("open")
	d.Expect("holds no Tournament Duel match")
}
