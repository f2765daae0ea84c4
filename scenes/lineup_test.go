package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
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
	for _, viewport := range []ui.Viewport{{Width: 1280, Height: 720, Ratio: 1}, {Width: 844, Height: 390, Ratio: 1}, phone()} {
		d := veteran(t)
		d.Viewport = viewport
		d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
		from, _ := d.Find(d.Await("fighter-1"))
		to, _ := d.Find("fighter-3")
		d.Send(ui.Event{Kind: ui.PointerDown, At: from.Box.Center(), Touch: true}, ui.Event{Kind: ui.PointerMove, At: to.Box.Center(), Touch: true})
		d.Expect("Position 1. Bear", "Position 2. Ram", "Position 3. Fox")
		expectLane(t, d, "3", "If the guess is right: Hare would strike first. Fox would lose 21 HP. Hare would lose 26 HP.")
	}
}

func TestAPressedFighterIsTriedAgainstEachRival(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
	d.Press("fighter-2")
	for lane, rival := range map[string]string{"1": "Owl", "2": "Stag", "3": "Hare", "4": "Lynx"} {
		expectLane(t, d, lane, rival+" would strike first. Ram would lose")
	}
}

func TestTheGuessIsLastRoundsOrder(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(twoPeople(duel.Basic.Rules()))
	d.Press("ready", "lock", "ready", "fighter-5", "fighter-8", "lock", "skip", "ready")
	expectLane(t, d, "1", "Lynx")
	expectLane(t, d, "4", "Owl")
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
	focusOn(d, "fighter-4")
	d.Key(ui.KeyEnter)
	d.Expect("Send Moth")
	d.Wait(0.5)
	d.Key(ui.KeyEnter)
	if called := play.Events(latest(d).Record)[1].(duel.Called); called.Fighter.ID != 4 {
		t.Errorf("fighter %d was sent", called.Fighter.ID)
	}
}

func TestALaneWarnsOfAPurchaseThatCouldOverturnIt(t *testing.T) {
	t.Parallel()
	for coins, warns := range map[int]bool{duel.UpgradeCost - 1: false, duel.UpgradeCost: true} {
		rules := duel.Arena.Rules()
		rules.Coins = coins
		game := uniformGame(rules, duel.Stats{HP: rules.Blow(1).Damage(20, 0) + rules.Blow(2).Damage(20, 0), Attack: 20})
		game.SetSeat(duel.Team2, play.Seat{Occupant: play.Person})
		game.Record.Choices = make([]uint8, 2*duel.TeamSize+1) // a whole round, and the next one's first call
		d := veteran(t)
		d.app.Begin(game)
		playOut(d, "skip", "advice")
		d.Expect("Round 2", "has stepped up")
		if strings.Contains(d.Words(), " may fall if ") != warns {
			t.Errorf("with %d coins, the screen says:\n%s", coins, d.Words())
		}
		d.Check("answer-warning")
	}
}

func TestAnUpgradeWarnsOfTheRivalsPurchase(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 50}, duel.Stats{HP: 38, Attack: 24, Defense: 5, Speed: 4}))
	playOut(d, "lock", "skip", "decline")
	d.Expect("may buy next, and change who falls", "would fall. ", "would lose no HP. Risky: Owl may upgrade.")
	d.Check("upgrade-warning")
}

func TestTheOneSafeUpgradeIsCalledSo(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	// After round 1 whoever strikes first wins, and on equal speed that is Ember.
	d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 50}, duel.Stats{HP: 30, Attack: 24, Defense: 5, Speed: 4}))
	d.Press("lock", "skip")
	d.Await("lock")
	d.Expect("Owl may live by buying speed")
	playOut(d, "lock", "skip", "decline")
	d.Wait(1)
	if !drawn(d, "Safe if Owl upgrades") || drawn(d, "No help") {
		t.Errorf("speed is not told apart:\n%s", d.Words())
	}
	d.Check("upgrade-safe")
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
		return strings.HasSuffix(paint.Plain(text.Words), kind.String()) && text.Color == ui.Dusk().Shadow
	})
}

func TestADragLightsAPower(t *testing.T) {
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
	if !lit(d, duel.Charge) {
		t.Error("with Boar first, Charge is unlit")
	}
	d.Check("order-dragged")
}

func TestAPressedDuelShowsItsSumsAndWhatActsOnIt(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := openGame()
	game.Record.Rules = duel.Masks.Rules()
	for side, team := range game.Record.Built {
		for slot, recruit := range team {
			game.Record.Built[side][slot] = roster.Masked(recruit.Name)
		}
	}
	d.app.Begin(game)
	d.Press("lane-3")
	toad, crow, rally := roster.Masked("Toad"), roster.Masked("Crow"), roster.UsualPowers(duel.Masks).Of("Stag").Amount
	d.Expect("Crow meets Toad", "Crow has more speed", "Stag's Rally gives Toad", "Toad's Warts costs Crow", "Carrion: ",
		fmt.Sprintf("%d attack − %d defense = %d", crow.Attack, toad.Defense, crow.Attack-toad.Defense),
		fmt.Sprintf("%d attack + %d Rally = %d", toad.Attack, rally, toad.Attack+rally))
	d.Check("duel")
}

func TestAnAnswerShowsEveryFighterOnce(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Viewport = phone()
	game := presetGame(duel.Arena.Rules(), record.Person)
	game.Record.Choices = []uint8{0}
	d.app.Begin(game)
	d.Press("fighter-7")
	d.Wait(0.5)
	var texts []string
	for _, text := range d.Surface().Texts() {
		texts = append(texts, paint.Plain(text.Words))
	}
	for _, recruit := range slices.Concat(game.Record.Built[duel.Team1][:], game.Record.Built[duel.Team2][:]) {
		at := slices.Index(texts, string(recruit.Name))
		if at < 0 || texts[at+1] != fmt.Sprint("HP ", recruit.HP) || slices.Contains(texts[at+1:], string(recruit.Name)) {
			t.Errorf("%s is not drawn once, with its HP: %q", recruit.Name, texts)
		}
	}
}
