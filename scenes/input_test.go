package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// hammer presses a key at the pace of a double tap, whether or not it would count.
func hammer(d *player, key ui.Key, times int) {
	for range times {
		d.Send(ui.Event{Kind: ui.KeyPress, Key: key})
		d.Wait(0.2)
	}
}

func focusOn(d *player, id string) {
	d.Send(ui.Event{Kind: ui.Focus, ID: d.Await(id), Key: ui.KeyTab})
}

func TestANumberOutOfRangeIsRefusedAndNotCutShort(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		way                  []string
		field, typed, button string
		refusal              string
	}{
		{[]string{"classic", "start"}, "attack", "50", "field", "Attack is still 27. Type a whole number from 0 to 49."},
		{[]string{"classic", "start"}, "hp", "600", "field", "HP is still 110. Type a whole number from 1 to 500."},
		{[]string{"classic"}, "coins", "2000", "start", "Coins per round is still 20. Type a whole number from 0 to 1000."},
	} {
		d := veteran(t)
		d.Press(test.way...)
		before, _ := d.Find(test.field)
		for digits := range len(test.typed) {
			d.Type(test.field, test.typed[:digits+1])
		}
		d.Press(test.button)
		after, stays := d.Find(test.field)
		if !stays || after.Value != before.Value || !slices.Contains(d.Platform.Announced, test.refusal) {
			t.Errorf("%s %s left %d, and the player was told %q", test.field, test.typed, after.Value, d.Platform.Announced)
		}
	}
}

func TestADoubleTapOnAPresetTakesOnlyThePreset(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Viewport = ui.Viewport{Width: 740, Height: 360, Ratio: 1}
	d.Press("classic", "start")
	for _, preset := range roster.Presets() {
		d.Press("tools", "presets")
		card, _ := d.Find(d.Await("preset-" + preset.Name.Key()))
		for range 2 {
			d.Send(ui.Event{Kind: ui.PointerDown, At: card.Box.Center()}, ui.Event{Kind: ui.PointerUp, At: card.Box.Center()})
			d.Wait(0.2)
		}
		if got := latest(d).Sketch[0].Stats; got != preset.Stats {
			t.Errorf("%s has %v, want %v", preset.Name, got, preset.Stats)
		}
	}
}

func TestTheKeyThatSkipsBuysNothing(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Rules{Set: duel.Advanced, Coins: 50}, bot.Novice))
	d.Press("lock", "skip", "lock")
	d.Key("s")
	d.Await("decline")
	asked := len(latest(d).Record.Choices)
	hammer(d, "s", 2)
	d.Wait(1)
	hammer(d, "s", 1)
	if len(latest(d).Record.Choices) != asked {
		t.Error("S answered the question")
	}
	d.Key("q")
	d.Wait(1)
	if !slices.Contains(d.Platform.Announced, "Fox buys +1 speed.") {
		t.Errorf("Q bought no speed: %q", d.Platform.Announced)
	}
}

func TestEnterOnTheLastUndoFieldsNoTeam(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start", "attack-minus", "fit")
	focusOn(d, "undo")
	hammer(d, ui.KeyEnter, 3)
	d.Wait(1)
	hammer(d, ui.KeyEnter, 1)
	if d.Has("undo") || !d.Has("field") {
		t.Errorf("the screen says:\n%s", d.Words())
	}
}

func TestAHeldEnterDoesNotSubmitTheFieldThatItOpens(t *testing.T) {
	t.Parallel()
	for field, way := range map[string][]string{"title": {"classic", "start", "teams", "keep"}, "link": {"library", "paste"}} {
		d := veteran(t)
		last := len(way) - 1
		d.Press(way[:last]...)
		focusOn(d, way[last])
		d.Key(ui.KeyEnter)
		for range 30 {
			d.Send(ui.Event{Kind: ui.KeyPress, Key: ui.KeyEnter, Repeat: true})
		}
		if !d.Has(field) {
			t.Errorf("the %s was submitted. The screen says:\n%s", field, d.Words())
		}
	}
}

func TestTheSelectedRulesKeepTheirCoins(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic")
	d.Type("coins", "300")
	d.Press("rules-"+duel.Advanced.String(), "start")
	if coins := latest(d).Record.Rules.Coins; coins != 300 {
		t.Errorf("the match has %d coins a round", coins)
	}
}

func TestTheFirstTabShowsTheTitlesLead(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Key(ui.KeyTab)
	if focus := d.Surface().Focus(); focus != "learn" {
		t.Errorf("the first Tab goes to %q", focus)
	}
	d.Check("title-tab")
	d.Key(ui.KeyTab)
	if d.Surface().Focus() == "learn" {
		t.Error("the second Tab goes nowhere")
	}
}

func TestATeamTakesAnyNameButAnothers(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start", "teams", "keep", "save", "teams", "keep")
	d.Expect("Fox's band 2")
	d.Type("title", "fox's BAND")
	d.Key(ui.KeyEnter)
	d.Expect("Another team has that name.")
	d.Type("title", "Thảo 👩\u200d🚀")
	d.Key(ui.KeyEnter)
	if teams := library.Teams(d.Store, library.TeamOwner{}); len(teams) != 2 {
		t.Errorf("%d teams are kept", len(teams))
	}
}

func TestEachTurnOfADraftBeginsOnARecruit(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := play.Game{Record: record.New(duel.Masks.Rules(), true, 1)}
	game.SetSeat(duel.Team2, play.ComputerSeat(bot.Novice))
	d.app.Begin(game)
	d.Send()
	d.Key(ui.KeyTab)
	for range duel.TeamSize {
		d.Await("hint")
		d.Wait(0.5)
		if focus := d.Surface().Focus(); !strings.HasPrefix(focus, "recruit-") {
			t.Fatalf("the turn begins on %q", focus)
		}
		d.Key(ui.KeyEnter)
	}
	d.Await("lock")
}

func TestTheBuilderKeepsItsPlaceUnderTheKeyboard(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start")
	d.Type("hp", "77")
	d.Key(ui.KeyEscape)
	d.Expect("Fox: 500 of 500 spent")

	focusOn(d, "slot-2")
	d.Key(ui.KeyEnter, "1", "3", "0")
	d.Expect("Ram: 500 of 500 spent")

	focusOn(d, "speed")
	for range 2 { // on Speed, and then on what follows it
		d.Wait(1.5)
		texts := d.Surface().Texts()
		tip := texts[len(texts)-1] // which is drawn over all else
		for _, c := range d.Surface().Controls() {
			if c.ID == d.Surface().Focus() && c.Hint != tip.Words || c.Role == ui.RoleField && c.Box.Overlaps(tip.Box) {
				t.Errorf("the tip of %s is missing, or covers %s", d.Surface().Focus(), c.ID)
			}
		}
		d.Key(ui.KeyTab)
	}
}

func TestAPhonesKeyboardShrinksNothing(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Viewport = ui.Viewport{Width: 360, Height: 640, Ratio: 1}
	d.Press("classic", "start", "teams", "keep", "title")
	before, _ := d.Find("title")
	d.Viewport.Height = 280
	d.Type("title", "Sly")
	if field, _ := d.Find("title"); field.Box.H != before.Box.H || field.Box.Y < 0 || field.Box.Bottom() > 280 {
		t.Errorf("the field has gone from %v to %v", before.Box, field.Box)
	}
	d.Press("save")
	if teams := library.Teams(d.Store, library.TeamOwner{}); len(teams) != 1 {
		t.Errorf("%d teams are kept", len(teams))
	}
}
