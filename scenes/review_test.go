package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/replay"
)

// thrownAway is a drafted match that Ember, a person, could twice have won against a novice.
const thrownAway = "td1-0054vz6leniddybqeaqaaecapkybb4fakbfuaehamcilpukqobqfuqargbieajrrccyea2iqceigbifm2aioaycabnabcedqaa5gaeiqmcqjyearcaygeayuk5raaiiaaaqqaaaaemabaeacaaaaaeabaeabcabbcmyaeabaeaibgabaaaqah6zok7xt"

func reviewOfThrownAway(t *testing.T) *player {
	t.Helper()
	var played record.Record
	if err := played.UnmarshalText([]byte(thrownAway)); err != nil {
		t.Fatal(err)
	}
	d := veteran(t)
	replay.Show(d.app, &play.Game{Record: played}, d.Home)
	d.Press("review")
	d.Await("try")
	return d
}

func TestReviewDoesNotTakeAnOnlookerForThePlayer(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Send(ui.Event{Kind: ui.Link, Text: "#replay=" + thrownAway})
	d.Press("review")
	d.Await("try")
	d.Expect("Ember should have")
	if words := d.Words(); strings.Contains(strings.ToLower(words), "you") {
		t.Errorf("an onlooker is told:\n%s", words)
	}
}

func TestReviewLeadsWithTheMomentThatMatteredMost(t *testing.T) {
	t.Parallel()
	d := reviewOfThrownAway(t)
	d.Expect("Your chance of winning", "mattered most", "You should have", "As played", "Better", " falls!")
	d.Check("review-move")
}

func TestEveryRoundHasAStoryAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	masks := play.Game{Record: record.New(duel.Masks.Rules(), false, 3)}
	masks.SetSeat(duel.Team2, play.ComputerSeat(bot.Elder))
	d := reviewed(t, masks)
	d.Check("review-orders")
	for _, way := range []string{"later", "earlier"} {
		for button, _ := d.Find(way); !button.Disabled; button, _ = d.Find(way) {
			d.Press(way)
			d.Await("try")
			if words := d.Words(); strings.Contains(words, "You should") || strings.Count(words, "Your chance ") != 2 {
				t.Errorf("a match that the computer finished is told so:\n%s", words)
			}
		}
	}
	whole := latest(d).Record
	d.Press("try")
	if tried := latest(d).Record; tried.ID == whole.ID || tried.Built != whole.Built || len(tried.Choices) > 1 {
		t.Errorf("trying the match again made %v of %v", tried, whole)
	}
}

func reviewed(t *testing.T, game play.Game) *player {
	d := veteran(t)
	d.app.Begin(game)
	d.Press("autoplay", "finish", "review")
	d.Await("try")
	return d
}

func TestReviewOfALongMatchFits(t *testing.T) {
	t.Parallel()
	reviewed(t, uniformGame(duel.Basic.Rules(), duel.Stats{HP: duel.Budget})).Check("review-long")
}

func TestReviewLetsOneDraftAgain(t *testing.T) {
	t.Parallel()
	var whole record.Record
	if err := whole.UnmarshalText([]byte(thrownAway)); err != nil {
		t.Fatal(err)
	}
	d := reviewOfThrownAway(t)
	for button, _ := d.Find("earlier"); !button.Disabled; button, _ = d.Find("earlier") {
		d.Press("earlier")
	}
	d.Await("try")
	d.Expect("should have picked")
	d.Check("review-pick")
	d.Press("try")
	d.Expect("Press a fighter to take it")
	if tried := latest(d).Record; len(tried.Picks) == len(whole.Picks) || !slices.Equal(tried.Picks, whole.Picks[:len(tried.Picks)]) || len(tried.Choices) > 0 {
		t.Errorf("trying the last pick again made %v", tried)
	}
}

func TestTheTeamsCanBeBuiltAgain(t *testing.T) {
	t.Parallel()
	game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 100, Attack: 10})
	game.Record.Built[duel.Team2] = presetGame(duel.Basic.Rules(), bot.Novice).Record.Built[duel.Team2]
	d := reviewed(t, game)
	d.Expect("The teams mattered most", "1% before round 1")
	d.Check("review-teams")
	d.Press("try")
	d.Expect("The team to beat")
}
