package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// veteranTab is [veteran] in a tab.
func veteranTab(t *testing.T) *tab {
	backend := store.Memory{}
	return &tab{veteranOn(t, backend), backend}
}

func duelsTold(d *tab) int { return strings.Count(strings.Join(d.Platform.Announced, "\n"), " HP. ") }

func TestAReloadInMidRoundShowsWhatWasNotSeen(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
	d.Press("lock")
	for duelsTold(d) < 2 {
		d.Send()
	}
	for range 2 { // the second time on the recap
		d.reload()
		d.Press("continue")
		awaitRecap(d.player)
		if duelsTold(d) != duel.TeamSize {
			t.Fatalf("%d duels were told, and the screen says:\n%s", duelsTold(d), d.Words())
		}
	}
	d.Await("lock")
	d.reload()
	d.Press("continue")
	d.Expect("Lock in")
}

func TestAnArrangedOrderSurvivesBehindTheHandOver(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.app.Begin(presetGame(duel.Basic.Rules(), record.Person))
	d.Press("ready", "fighter-1", "fighter-4")
	d.reload()
	d.Press("continue")
	d.Expect("Pass to Ember")
	d.Press("ready")
	d.Expect("Position 1. Moth", "Position 4. Fox")
	d.Press("lock")
	if arranged := latest(d.player).Arranged; arranged != nil {
		t.Errorf("the order %v outlives its giving", arranged)
	}
}

func TestAReplayIsBookmarked(t *testing.T) {
	t.Parallel()
	sender, d := finished(t), veteranTab(t)
	sender.Press("share", "copy-replay")
	send(sender, d.player)
	for _, presses := range [][]string{{}, {"review"}, {"review", "back"}} {
		d.Press(presses...)
		bookmark := d.Platform.Fragment
		if !strings.HasSuffix(sender.Platform.Clipboard, "#"+bookmark) {
			t.Fatalf("after %v the bookmark is %q", presses, bookmark)
		}
		d.reload()
		d.Send(ui.Event{Kind: ui.Link, Text: "#" + bookmark})
		d.Expect("Replay")
	}
}

func TestStartAgainRetiresTheMatch(t *testing.T) {
	t.Parallel()
	d, pim := veteranTab(t), campaign.Rivals()[0]
	d.Press("classic", "road", pim.ModeKey(), "challenge", "build", "field")
	d.reload()
	d.Press("classic", "road", pim.ModeKey(), "challenge", "build", "field", "autoplay", "finish")
	d.Await("retry")
	d.reload()
	if d.Has("continue") || len(library.Matches(d.Store).All()) != 2 {
		t.Errorf("there are %d saves, and the title says:\n%s", len(library.Matches(d.Store).All()), d.Words())
	}
}

func TestFinishForMeEarnsOnlyTheFirstStar(t *testing.T) {
	t.Parallel()
	d, pim := veteranTab(t), campaign.Rivals()[0]
	finish := func() campaign.Stars {
		d.app.Begin(walkover(pim, campaign.Player))
		d.Press("autoplay")
		d.Expect("only the first star")
		d.Check("road-finish")
		d.Press("finish")
		d.Await("onward")
		d.Expect("Finish for me earns only the first star.")
		return progress.Load(d.Store).Stars(pim)
	}
	if stars := finish(); stars != (campaign.Stars{true}) {
		t.Errorf("Finish for me earns %v", stars)
	}
	d.app.Begin(walkover(pim, campaign.Player))
	playOut(d.player, "autoplay", "repeat", "onward")
	if stars := finish(); stars.Count() != 3 {
		t.Errorf("the stars of the player's own choices are now %v", stars)
	}
}

func TestAnOldWinGetsItsLostStar(t *testing.T) {
	t.Parallel()
	d, pim := veteranTab(t), campaign.Rivals()[0]
	game := walkover(pim, campaign.Player)
	for !game.Finished() {
		game.Record.Choices = append(game.Record.Choices, 0)
	}
	d.backend.(store.Memory)["match.1"] = fmt.Sprintf(`{"version":1,"value":{"record":%q,"quest":%q}}`, game.Record.String(), game.ModeKey)
	d.reload()
	if d.Has("continue") {
		t.Error("an old finished match counts as unseen")
	}
	d.Press("classic", "road")
	d.Expect("3 of 27")
}

func TestPracticeKeepsTheRivalAndEarnsNothing(t *testing.T) {
	t.Parallel()
	d, rival := veteranTab(t), campaign.Rivals()[2]
	game := walkover(rival, campaign.Player)
	d.app.TakeOver(&game, game.Record, campaign.Player)
	d.Await("lock")
	if told := d.Platform.Announced; !strings.Contains(strings.Join(told, "\n"), "does not count") {
		t.Errorf("the player is told %q", told)
	}
	playOut(d.player, "lock", "skip", "onward")
	d.Expect("You win!", "earns no stars")
	d.Check("road-practice")
	if stars := progress.Load(d.Store).Stars(rival); stars.Won() || latest(d.player).Record.Levels != game.Record.Levels {
		t.Errorf("practice earns %v, against %v", stars, latest(d.player).Record.Levels)
	}
}

func TestRematchSaysSoAndDropsThePlans(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := walkover(campaign.Rival{Rules: duel.Advanced.Rules()}, duel.Team1)
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Person})
	game.Plans[0] = play.BuySpeed
	d.app.Begin(game)
	playOut(d, "ready", "lock", "skip", "rematch")
	d.Press("rematch")
	told := strings.Join(d.Platform.Announced, "\n")
	if plans := latest(d).Plans; !strings.Contains(told, "whoever led Ember now leads Tide") || slices.Max(plans[:]) != play.Ask {
		t.Errorf("the plans are %v, and the players are told:\n%s", plans, told)
	}
}

func TestAReviewKnowsWhatWasDelegated(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
	d.Press("lock", "skip", "autoplay", "finish")
	d.Await("review")
	d.reload()
	d.Press("library", "match-1", "result", "review")
	d.Await("try")
	d.Expect("mattered most")
}
