package scenes

import (
	"strconv"
	"strings"
	"testing"

	campaignscreen "tournament-duel/scenes/internal/campaign"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

// walkover returns a match against a rival that one side cannot lose.
func walkover(rival campaign.Rival, winner duel.Side) play.Game {
	game := uniformGame(rival.Rules, duel.Stats{HP: 1})
	game.Record.Built[winner], game.ModeKey = presetGame(rival.Rules, bot.Novice).Record.Built[winner], rival.ModeKey()
	return game
}

func TestRoadOpensRivalByRival(t *testing.T) {
	t.Parallel()
	d, rivals := veteran(t), campaign.Rivals()
	for i, rival := range rivals {
		campaignscreen.Route().Open(d.app)
		d.Await(rival.ModeKey())
		if i+1 < len(rivals) && d.Has(rivals[i+1].ModeKey()) {
			t.Errorf("%s can be met before %s is beaten", rivals[i+1].Name, rival.Name)
		}
		if i%4 == 0 {
			d.Check("road-" + rival.Key)
		}
		d.Press(rival.ModeKey())
		d.Check("greeting-" + rival.Key)
		d.Press("challenge")
		if rival.Team.Built() {
			d.Expect("The team to beat", string(rival.Team[0].Name)+": HP")
		}
		d.app.Begin(walkover(rival, duel.Team2))
		playOut(d, "finish", "confirm", "retry")
		d.Expect(rival.Name+" wins!", rival.Gloat, rival.Hint)
		d.Check("lost-" + rival.Key)
		d.app.Begin(walkover(rival, duel.Team1))
		playOut(d, "finish", "confirm", "onward")
		d.Expect(rival.Beaten)
		d.Check("won-" + rival.Key)
	}
	d.Expect("You are Chief!")
	d.Press("onward")
	d.Check("road-won")
}

func TestRetryKeepsTheTeam(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("road", campaign.Rivals()[0].ModeKey(), "challenge", "build")
	d.Type("hp", "1")
	d.Press("tools", "copy", "field", "finish", "confirm", "retry")
	d.Expect("Moth: HP 1,")
}

func TestPuzzleIsFailedShownAndSolved(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	generator := puzzle.Daily(puzzle.DateOf(d.Clock))
	for ready := false; !ready; {
		ready = generator.Step(1 << 20)
	}
	daily := generator.Puzzle()
	// attempt plays on as well as can be from a first choice.
	attempt := func(first duel.Choice) {
		m := daily.Match()
		for choice := first; !daily.Solved(&m) && !daily.Failed(&m); choice, _ = daily.Think(&m).Step(1 << 30) {
			if m.Next().Side == daily.Side && len(m.AppendChoices(nil)) > 1 && !play.Futile(&m) {
				d.Await("advice", "decline")
				d.Press(confirmed(controlFor(choice))...)
			}
			if err := m.Advance(choice); err != nil {
				t.Fatal(err)
			}
			if daily.Solved(&m) || daily.Failed(&m) {
				return
			}
		}
	}
	d.Press("puzzles")
	d.Check("puzzles")
	d.Press("daily")
	d.Await("advice")
	d.Check("puzzle")
	attempt(daily.Greedy)
	d.Await("answer")
	d.Check("puzzle-failed")
	d.Press("answer")
	d.Await("answer")
	d.Expect("It begins by sending")
	d.Press("retry")
	attempt(daily.Solution)
	d.Await("share-daily")
	d.Check("puzzle-solved")
	d.Expect("Your streak is 1 day")
	d.Press("share-daily", "puzzles")
	d.Check("puzzles-solved")
	if want := puzzle.Share(puzzle.DateOf(d.Clock), 2, 1); !strings.HasPrefix(d.Platform.Clipboard, want) || len(library.Matches(d.Store).All()) > 0 {
		t.Errorf("copied %q, want %q", d.Platform.Clipboard, want)
	}
	d.Press("practice-Easy")
	d.Await("advice")
}

// controlFor returns the ID of the control that makes a choice of Arena.
func controlFor(choice duel.Choice) string {
	switch {
	case choice == duel.Decline():
		return "decline"
	case choice.Stat() != 0:
		return "buy-" + choice.Stat().String()
	}
	return "fighter-" + strconv.Itoa(int(choice.Fighters()[0]))
}

func TestTitleLeadsToOneStep(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	for _, step := range []struct {
		lead string
		then func()
	}{
		{"learn", func() { progress.Load(d.Store).Learn(progress.FirstLesson) }},
		{"gauntlet", func() { d.Press("quick") }},
		{"continue", func() {}},
	} {
		d.Home()
		d.Send()
		if d.Surface().Focus() != step.lead {
			t.Errorf("the title leads to %q, want %q", d.Surface().Focus(), step.lead)
		}
		step.then()
	}
}
