package scenes

import (
	"slices"
	"strings"
	"testing"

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
	d.Await("point-All")
	return d
}

func TestReviewDoesNotTakeAnOnlookerForThePlayer(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Send(ui.Event{Kind: ui.Link, Text: "#replay=" + thrownAway})
	d.Press("review")
	d.Await("point-All")
	d.Expect("Ember's costliest choice came in round 8")
	if words := d.Words(); strings.Contains(strings.ToLower(words), "you") {
		t.Errorf("an onlooker is told:\n%s", words)
	}
}

func TestReviewSpeaksToThePlayerAndNotToTheComputer(t *testing.T) {
	t.Parallel()
	d := reviewOfThrownAway(t)
	d.Expect("Your chance of winning", "Your costliest choice came in round 8", "After the draft")
	d.Check("review-drafted-All")
	for _, number := range []string{"1", "2", "3"} {
		d.Press("flag-" + number)
		if tab, _ := d.Find("point-" + number); !tab.Selected {
			t.Errorf("the graph's number %s does not open its turning point", number)
		}
		d.Check("review-drafted-" + number)
	}
	d.Expect("The position just before. Ember Owl: HP 4,", "Tide Bear: HP 12,")
	d.Press("other-side")
	d.Await("point-All")
	for _, tab := range []string{"All", "Draft", "1"} {
		d.Press("point-" + tab)
		if words := d.Words(); strings.Contains(strings.ToLower(words), "you") {
			t.Errorf("the novice's review says:\n%s", words)
		}
	}
}

func TestReviewLetsOneDraftAgain(t *testing.T) {
	t.Parallel()
	var whole record.Record
	if err := whole.UnmarshalText([]byte(thrownAway)); err != nil {
		t.Fatal(err)
	}
	d := reviewOfThrownAway(t)
	d.Press("point-Draft")
	d.Expect("Fox looks a better pick than Toad")
	d.Check("review-drafted-Draft")
	d.Press("try")
	d.Expect("Press a fighter to take it")
	if tried := latest(d).Record; !slices.Equal(tried.Picks, whole.Picks[:7]) || len(tried.Choices) > 0 {
		t.Errorf("trying the last pick again made %v", tried)
	}
}
