package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
)

// expectLane fails the test unless a lane's words hold a phrase.
func expectLane(t *testing.T, d *player, number, phrase string) {
	t.Helper()
	if lane, _ := d.Find("lane-" + number); !strings.Contains(lane.Name, phrase) {
		t.Errorf("lane %s says %q, and not %q", number, lane.Name, phrase)
	}
}

func TestLanesFollowADragInEveryForm(t *testing.T) {
	t.Parallel()
	for _, table := range []bool{false, true} {
		for _, viewport := range []ui.Viewport{{Width: 1280, Height: 720}, {Width: 844, Height: 390}, {Width: 390, Height: 844}} {
			d := veteran(t)
			d.Viewport = viewport
			d.Viewport.Ratio = 1
			d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
			if table {
				d.Press("table")
			}
			from, _ := d.Find(d.Await("fighter-1"))
			to, _ := d.Find("fighter-3")
			d.Send(ui.Event{Kind: ui.PointerDown, At: from.Box.Center(), Touch: true}, ui.Event{Kind: ui.PointerMove, At: to.Box.Center(), Touch: true})
			d.Expect("Position 1. Ram", "Position 3. Fox")
			if !table {
				expectLane(t, d, "3", "If the guess is right: Hare would strike first. Fox would lose 21 HP. Hare would lose 26 HP.")
			}
		}
	}
}

func TestAPressedFighterIsTriedAgainstEachRival(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
	d.Press("fighter-2")
	for lane, rival := range map[string]string{"1": "Owl", "2": "Stag", "3": "Hare", "4": "Lynx"} {
		expectLane(t, d, lane, rival+" would strike first")
		expectLane(t, d, lane, "Ram back")
	}
}

func TestTheGuessIsLastRoundsOrder(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(twoPeople(duel.Basic.Rules()))
	d.Press("ready", "lock", "ready", "fighter-5", "fighter-8", "lock", "skip", "next", "ready")
	expectLane(t, d, "1", "Lynx")
	expectLane(t, d, "4", "Owl")
}

func TestTheTableIsRememberedAndAlwaysRead(t *testing.T) {
	t.Parallel()
	squares := func(d *player) []string {
		var words []string
		for _, node := range d.Surface().Mirror(nil) {
			if strings.HasPrefix(node.ID, "duel-") {
				words = append(words, node.ID+node.Name)
			}
		}
		return words
	}
	d := veteranTab(t)
	d.Press("versus", "quick")
	read := squares(d.player)
	d.Press("table")
	d.reload()
	d.Press("continue")
	if count := numbersShown(d.player); count < 60 {
		t.Errorf("after a reload the table has only %d numbers", count)
	}
	if shown := squares(d.player); len(read) != duel.TeamSize*duel.TeamSize || !slices.Equal(read, shown) {
		t.Errorf("the line-up is read as %q, and the table as %q", read, shown)
	}
}

func TestACallIsPreviewedAndThenConfirmed(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	d.Press("fighter-1", "fighter-1", "fighter-3")
	expectLane(t, d, "1", "Bear")
	if choices := latest(d).Record.Choices; len(choices) > 0 {
		t.Fatalf("looking has decided %v", choices)
	}
	d.Key(ui.KeyUp, ui.KeyUp, ui.KeyEnter)
	d.Expect("Send Moth")
	d.Wait(0.5)
	d.Key(ui.KeyEnter)
	if called := play.Events(latest(d).Record)[1].(duel.Called); called.Fighter.ID != 4 {
		t.Errorf("fighter %d was sent", called.Fighter.ID)
	}
}

func TestAnAnswerWarnsOfTheCallersCoins(t *testing.T) {
	t.Parallel()
	for coins, warns := range map[int]bool{duel.UpgradeCost - 1: false, duel.UpgradeCost: true} {
		rules := duel.Arena.Rules()
		rules.Coins = coins
		game := presetGame(rules, bot.Novice)
		game.SetSeat(duel.Team2, play.Seat{Occupant: play.Person})
		game.Record.Choices = make([]uint8, 2*duel.TeamSize+1) // a whole round, and the next one's first call
		d := veteran(t)
		d.app.Begin(game)
		playOut(d, "skip", "next", "advice")
		d.Expect("Round 2", "has stepped up")
		if strings.Contains(d.Words(), "with coins that may change these duels") != warns {
			t.Errorf("with %d coins, the screen says:\n%s", coins, d.Words())
		}
		d.Check("answer-warning")
	}
}

func TestAnUpgradeWarnsOfTheRivalsPurchase(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 50}, duel.Stats{HP: 38, Attack: 24, Defense: 5, Speed: 4}))
	playOut(d, "next", "lock", "skip", "decline")
	d.Expect("buys next, and could turn the duel", "would fall. ", "would lose no HP. You could still fall.")
	d.Check("upgrade-warning")
}

// openGame has Bear, Boar, Crow and Fox, led by a person, against Ram, Stag, Toad and Viper, who show their order.
func openGame() play.Game {
	game := maskedGame(0)
	game.SetSeat(duel.Team1, play.Seat{Occupant: play.Person})
	game.Record.Built[duel.Team2] = maskedGame(duel.TeamSize).Record.Built[duel.Team2]
	game.Record.Scenario = &record.Scenario{}
	game.Record.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
	game.Record.Choices = []uint8{0}
	return game
}

// lit reports whether a power's tag is lit, which it shows by dark letters on its color.
func lit(d *player, kind duel.PowerKind) bool {
	return slices.ContainsFunc(d.Surface().Texts(), func(text ui.Text) bool {
		return paint.Plain(text.Words) == kind.String() && text.Color == ui.Dusk().Shadow
	})
}

func TestADragLightsAPowerAndChangesTheTable(t *testing.T) {
	t.Parallel()
	const charge = "Boar's Charge gives it"
	d := veteran(t)
	d.app.Begin(openGame())
	from, _ := d.Find(d.Await("fighter-2"))
	to, _ := d.Find("fighter-1")
	if lit(d, duel.Charge) || !lit(d, duel.Rally) || strings.Contains(d.Words(), charge) {
		t.Errorf("with Boar second, and Stag before Toad, the screen says:\n%s", d.Words())
	}
	d.Send(ui.Event{Kind: ui.PointerDown, At: from.Box.Center()}, ui.Event{Kind: ui.PointerMove, At: to.Box.Center()})
	expectLane(t, d, "1", charge)
	if square, _ := d.Find("duel-2-8"); !lit(d, duel.Charge) || !strings.Contains(square.Name, charge) {
		t.Errorf("with Boar first, Charge is unlit or not in %q", square.Name)
	}
	checkLineup(t, d, "order-dragged")
}

func TestAPressedRivalIsRead(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(openGame())
	for _, c := range []struct {
		press string
		power duel.PowerKind
	}{{"read-8", duel.Venom}, {"fighter-3", duel.Carrion}, {"read-7", duel.Warts}, {"read-7", duel.Carrion}} {
		d.Press(c.press)
		if note, _ := d.Find("advice"); !strings.Contains(note.Name, c.power.String()+": ") {
			t.Errorf("after %s the note says %q", c.press, note.Name)
		}
	}
}
