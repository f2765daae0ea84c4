package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
)

// drawn reports whether the picture has a text that holds the words.
func drawn(d *player, words string) bool {
	return slices.ContainsFunc(d.Surface().Texts(), func(text ui.Text) bool { return strings.Contains(paint.Plain(text.Words), words) })
}

func TestKeepGoingCanBeStoppedAtAnUpgradeQuestion(t *testing.T) {
	t.Parallel()
	for _, way := range [][]string{{"stop"}, {"menu", "stop"}} {
		d := veteran(t)
		d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 50}, duel.Stats{HP: 300, Attack: 15, Defense: 5}))
		d.Press("autoplay", "repeat")
		d.Await("decline")
		d.Press(way[:len(way)-1]...)
		d.Check(way[0] + "-upgrade")
		d.Press("stop")
		playOut(d, "decline", "skip", "lock")
		d.Expect("Round 3")
	}
}

func TestUpgradePlansSaysWhenAllHaveFallen(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Advanced.Rules(), duel.Stats{HP: 100, Attack: 30, Speed: 5})
	for slot := range duel.TeamSize {
		game.Record.Built[duel.Team1][slot].Stats = duel.Stats{HP: 1}
	}
	d.app.Begin(game)
	d.Press("lock")
	for strings.Count(strings.Join(d.Platform.Announced, ""), "falls!") < duel.TeamSize {
		d.Send()
	}
	d.Press("menu", "plans")
	d.Expect("All your fighters have fallen")
	d.Check("plans-fallen")
}

func TestTheUprightCallScreenShowsTheRound(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Viewport = ui.Viewport{Width: 320, Height: 548, Ratio: 1}
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	d.Await("fighter-1")
	if !drawn(d, "Round 1 Ember") {
		t.Errorf("the screen says:\n%s", d.Words())
	}
}

func TestCoinsAreShownInFull(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 975}, duel.Stats{HP: 400, Attack: 5, Defense: 5}))
	d.Press("menu", "plans", "plan-1-back", "plan-1-back", "close", "lock")
	playOut(d, "decline", "skip", "lock")
	d.Press("lock")
	playOut(d, "decline", "skip", "lock")
	d.Press("lane-1")
	if !drawn(d, "1950 coins") {
		t.Errorf("the screen says:\n%s", d.Words())
	}
	d.Check("order-rich")
}

func TestATitleInOtherLettersIsKeptAndNotDrawnAsBoxes(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	for _, title := range []string{"אריות", "Đội của Әсел"} {
		library.AddTeam(d.Store, library.Team{Title: title, Team: roster.ReadyTeams()[0].Team})
	}
	d.Press("library", "tab-Teams")
	d.Expect("אריות", "Đội của Әсел")
	if !drawn(d, "Đội của Әсел") || !drawn(d, "Fox, Ram, Bear, Moth") {
		t.Errorf("the picture has %v", d.Surface().Texts())
	}
	d.Check("teams-foreign")
	d.Press("team-1")
	d.Check("team-foreign")
}
