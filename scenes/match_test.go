package scenes

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func TestEverySpeedGivesTheSameMatch(t *testing.T) {
	t.Parallel()
	var matches []string
	for _, way := range []struct {
		speed   int
		presses []string
	}{{1, nil}, {settings.MaxSpeed, nil}, {1, []string{"skip"}}} {
		d := veteran(t)
		d.ChangeSettings(func(s *settings.Settings) { s.Speed = way.speed })
		d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
		playOut(d, append(way.presses, "lock", "buy-defense", "rematch")...)
		matches = append(matches, latest(d).Record.String()+d.Words())
	}
	if len(slices.Compact(matches)) != 1 {
		t.Errorf("the matches differ:\n%s", strings.Join(matches, "\n\n"))
	}
}

func TestARoundIsToldAndHeard(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
	d.Press("lock")
	d.Await("lock")
	if told := strings.Join(d.Platform.Announced, "\n"); strings.Count(told, " hits ") != 2*duel.TeamSize || strings.Count(told, " tires") != 2*duel.TeamSize {
		t.Errorf("a screen reader heard:\n%s", told)
	}
	if !slices.Contains(d.Platform.Played, sound.Swing) || !slices.Contains(d.Platform.Played, sound.Coins) {
		t.Error("the round was silent")
	}
}

func TestHundredsOfRoundsTakeUnderAMinute(t *testing.T) {
	t.Parallel()
	for _, button := range []string{"repeat", "finish"} {
		d := veteran(t)
		game := uniformGame(duel.Advanced.Rules(), duel.Stats{HP: 250, Defense: 25})
		game.Record.Levels[duel.Team2] = record.Person
		for i := range game.Plans {
			game.Plans[i] = play.BuyDefense
		}
		d.app.Begin(game)
		began := d.Clock
		playOut(d, "ready", "autoplay", button, "rematch")
		d.Expect("wins in 250 rounds")
		if took := d.Clock.Sub(began); took > 40*time.Second {
			t.Errorf("%s took %v of the game's time", button, took)
		}
	}
}

func TestALateTapOnSkipDecidesNothing(t *testing.T) {
	t.Parallel()
	for _, viewport := range []ui.Viewport{phone(), {Width: 844, Height: 390, Ratio: 1}, {Width: 1280, Height: 720, Ratio: 1}} {
		d := veteran(t)
		d.Viewport = viewport
		d.app.Begin(presetGame(duel.Rules{Set: duel.Advanced, Coins: 50}, bot.Novice))
		for _, overtaker := range []string{"lock", "plans"} {
			d.Press("lock")
			skip, _ := d.Find(d.Await("skip"))
			d.Await(overtaker)
			if log, _ := d.Find("log"); !log.Box.Contains(skip.Box.Center()) {
				t.Errorf("at %v, beside %s, something other than the log takes the place of Skip", viewport, overtaker)
			}
		}
	}
}

func TestALoneFightersOrderPlaysItself(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 100, Attack: 30})
	game.Record.Scenario = &record.Scenario{}
	clear(game.Record.Built[duel.Team1][1:])
	d.app.Begin(game)
	if id := d.Await("lock", "rematch"); id != "rematch" {
		t.Error("an order was asked for")
	}
}

func TestALastRivalWhoFallsToAnyoneAsksForNoOrder(t *testing.T) {
	t.Parallel()
	for attack, want := range map[int]string{30: "rematch", 5: "lock"} {
		d := veteran(t)
		game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 20, Attack: 30})
		game.Record.Scenario = &record.Scenario{}
		clear(game.Record.Built[duel.Team2][1:])
		game.Record.Built[duel.Team1][2].Attack = attack
		d.app.Begin(game)
		if got := d.Await("lock", "rematch"); got != want {
			t.Errorf("with a fighter of %d attack, %s came", attack, got)
		}
	}
}

func TestAnOrderThatIsPassedOverIsExplained(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 200, Attack: 30})
	for slot, hp := range []int{1, 1, 1, 31} {
		game.Record.Built[duel.Team2][slot].HP = hp
	}
	d.app.Begin(game)
	d.Press("lock")
	d.Await("rematch")
	if said := strings.Join(d.Platform.Announced, " "); !strings.Contains(said, "so this round plays itself") {
		t.Errorf("all that was said is %q", said)
	}
}

func TestAQuestionThatIsPassedOverIsExplained(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(uniformGame(duel.Rules{Set: duel.Advanced, Coins: 50}, duel.Stats{HP: 100, Attack: 2, Defense: 20}))
	d.Press("lock", "skip", "lock")
	d.Await("decline", "lock")
	if told := strings.Join(d.Platform.Announced, "\n"); !d.Has("lock") || strings.Count(told, "keeps its coins for a later one") != duel.TeamSize {
		t.Errorf("a screen reader heard:\n%s", told)
	}
}

func TestKeepGoingTellsTheOtherPersonNothing(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(twoPeople(duel.Basic.Rules()))
	d.Press("ready", "autoplay", "repeat", "ready", "lock", "skip")
	d.Await("ready")
	d.Expect("Pass to Ember")
}

func TestStopGivesTheMatchBack(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(uniformGame(duel.Basic.Rules(), duel.Stats{HP: duel.Budget}))
	d.Press("autoplay", "finish")
	d.Wait(3)
	d.Press("stop")
	playOut(d, "lock")
	d.Expect("Your order")
}

func TestWaysToOrder(t *testing.T) {
	t.Parallel()
	pointer := func(d *player, kind ui.EventKind, id string) ui.Event {
		node, _ := d.Find(id)
		return ui.Event{Kind: kind, At: node.Box.At(0.1, 0.5), Touch: true}
	}
	for name, tc := range map[string]struct {
		arrange func(d *player)
		want    []duel.FighterID
	}{
		"taps": {func(d *player) { d.Press("fighter-1", "fighter-3") }, []duel.FighterID{3, 2, 1, 4}},
		"drag": {func(d *player) {
			d.Send(pointer(d, ui.PointerDown, "fighter-1"), pointer(d, ui.PointerMove, "fighter-2"), pointer(d, ui.PointerUp, "fighter-3"))
		}, []duel.FighterID{3, 2, 1, 4}},
		"canceled drag": {func(d *player) {
			d.Send(pointer(d, ui.PointerDown, "fighter-1"), pointer(d, ui.PointerMove, "fighter-4"), ui.Event{Kind: ui.PointerCancel})
		}, []duel.FighterID{1, 2, 3, 4}},
		"arrows": {func(d *player) { focusOn(d, "fighter-4"); d.Key(ui.KeyEnter, ui.KeyLeft, ui.KeyLeft, ui.KeyEnter) }, []duel.FighterID{1, 4, 2, 3}},
		"digit":  {func(d *player) { focusOn(d, "fighter-4"); d.Key("1") }, []duel.FighterID{4, 2, 3, 1}},
	} {
		d := veteran(t)
		d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
		d.Send()
		tc.arrange(d)
		d.Press("lock", "skip")
		if got := play.Events(latest(d).Record)[0].(duel.RoundBegan).Orders[duel.Team1]; !slices.Equal(got, tc.want) {
			t.Errorf("%s: the order is %v, want %v", name, got, tc.want)
		}
	}
}

func TestSecretsSurviveHandOverAndReload(t *testing.T) {
	t.Parallel()
	backend := store.Memory{}
	d := veteranOn(t, backend)
	hidden := func(secret string) {
		t.Helper()
		for _, reload := range []bool{false, true} {
			if reload {
				d = launch(t, backend)
				d.Press("continue")
			}
			d.Expect("Pass to Tide")
			d.Press("ready")
			if strings.Contains(d.Words(), secret) || d.Has("rival") {
				t.Errorf("Tide can see %q:\n%s", secret, d.Words())
			}
		}
	}
	d.Press("classic", "opponent-here", "start", "ready")
	d.Type("hp", "77")
	d = launch(t, backend)
	d.Press("continue", "ready")
	d.Expect("HP 77")
	d.Press("field")
	hidden("77")
	d.Press("field", "ready", "fighter-1", "fighter-4", "lock")
	hidden("Round 1: Moth")
	var places []float64
	for id := range duel.TeamSize {
		node, _ := d.Find("fighter-" + strconv.Itoa(id+1))
		places = append(places, node.Box.X)
	}
	if !slices.IsSorted(places) {
		t.Errorf("Ember's fighters stand at %v, which gives its order away", places)
	}
	d.Press("lock", "skip", "ready", "lock", "ready")
	d.Press("menu", "past")
	d.Expect("Round 1: Moth, Ram, Bear, Fox")
}

func TestSetupKeepsToTheBudget(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start", "attack-plus")
	d.Expect("510 of 500 spent 10 too many", "Fox is over the budget")
	if d.Has("field") {
		t.Error("an illegal team can be fielded")
	}
	d.Type("speed", "-3")
	d.Expect("from 0 to 49")
	for id, value := range map[string]string{"attack": "49", "defense": "0", "speed": "0"} {
		d.Type(id, value)
	}
	d.Press("fit", "tools", "copy", "field")
	if got := latest(d).Record.Built[duel.Team1]; got[3].Stats != (duel.Stats{HP: 10, Attack: 49}) {
		t.Errorf("the team is %v", got)
	}
}

func TestUndoTakesBackOneChangeAtATime(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start", "attack-minus", "attack-minus", "fit", "tools", "copy")
	d.Expect("Moth: HP 130, attack 25")
	for _, before := range []string{"Moth: HP 80, attack 33", "Fox: HP 110, attack 25", "Fox: HP 110, attack 27"} {
		d.Press("undo")
		d.Expect(before)
	}
	if d.Has("undo") || latest(d).Sketch[0].Attack != 27 {
		t.Errorf("there is more to undo, or the saved team is %v", latest(d).Sketch)
	}
	d.Type("attack", "45")
	if d.Has("fit") {
		t.Error("HP can be fitted to a budget that leaves none")
	}
}

func TestAPlanAnswersTheQuestionThatIsUp(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Rules{Set: duel.Advanced, Coins: 200}, bot.Novice))
	playOut(d, "lock", "skip", "plans")
	d.Expect("Fox has 200 coins", "+1 attack: ")
	d.Press("plans", "plan-1-next", "plan-1-next", "plan-1-next", "close")
	d.Wait(1)
	d.Await("plans")
	d.Expect("Ram has 200 coins")
	if plans := latest(d).Plans; plans[0] != play.BuySpeed || plans[1] != play.Ask {
		t.Errorf("the plans are %v", plans)
	}
}

func TestRematchSwapsSeats(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("versus", "quick", "autoplay", "finish")
	d.Await("rematch")
	d.Expect("The computer's secret")
	d.Press("rematch")
	d.Expect("Position 1.")
}

func TestComputersCanBeWatched(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := presetGame(duel.Arena.Rules(), bot.Warrior)
	game.SetSeat(duel.Team1, play.ComputerSeat(bot.Novice))
	d.app.Begin(game)
	d.Wait(8)
	d.Press("finish")
	d.Await("rematch")
}

func TestTheLibraryNamesTheWinnerAsTheMatchDid(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 1})
	for slot := range duel.TeamSize {
		game.Record.Built[duel.Team2][slot].Speed = 1
	}
	d.app.Begin(game)
	d.Press("autoplay", "finish")
	d.Await("rematch")
	d.Home()
	d.Press("library")
	d.Expect("Warrior won in 1")
}

func TestTheChiefThinksInSlices(t *testing.T) {
	t.Parallel()
	think := func(lag time.Duration) (frames int, advice string) {
		d := veteran(t)
		d.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = new(true) }) // so that only her thinking asks for pictures
		d.app.Begin(uniformGame(duel.Arena.Rules(), duel.Stats{HP: 300, Attack: 12, Defense: 8}))
		d.Lag = lag
		d.Press("hint")
		d.Expect("The chief is thinking")
		drawn := d.Drawn
		for ; !d.Has("follow"); frames++ {
			d.Send()
		}
		if pictures := d.Drawn - drawn; frames == 0 || pictures != frames {
			t.Errorf("with a lag of %v she thought for %d frames, of which %d were drawn", lag, frames, pictures)
		}
		return frames, d.Words()
	}
	fastFrames, fastAdvice := think(0)
	slowFrames, slowAdvice := think(5 * time.Millisecond)
	if slowFrames <= fastFrames || slowAdvice != fastAdvice {
		t.Errorf("a fast device took %d frames for:\n%s\nand a slow one %d for:\n%s", fastFrames, fastAdvice, slowFrames, slowAdvice)
	}
}

func TestScreensComeToRest(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	framesIn := func(seconds float64) int {
		before := d.Drawn
		d.Wait(seconds)
		return d.Drawn - before
	}
	for _, presses := range [][]string{{}, {"versus", "quick"}, {"lock", "skip"}, {"autoplay", "finish", "menu", "resume"}} {
		d.Press(presses...)
		d.Await("versus", "lock", "rematch")
		d.Send(ui.Event{Kind: ui.PointerMove, At: geom.Pt(1, 1)})
		d.Wait(28)
		if framesIn(1) == 0 {
			t.Errorf("after %v, nothing moves", presses)
		}
		d.Wait(2)
		if framesIn(3) > 0 {
			t.Errorf("after %v, things still move with the player away", presses)
		}
	}
	d.Press("menu", "calm", "resume")
	d.Wait(1)
	if framesIn(3) > 0 {
		t.Error("things still move under reduced motion")
	}
}

func TestEveryNumberExplainsItself(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	explained := func() {
		t.Helper()
		d.Send()
		for _, text := range d.Surface().Texts() {
			hinted := slices.ContainsFunc(d.Surface().Controls(), func(c ui.Control) bool { return c.Hint != "" && c.Box.Contains(text.Box.Center()) })
			if words := text.Words; strings.ContainsAny(paint.Plain(words), "0123456789") && !hinted && !text.Passing && strings.Count(paint.Plain(words), " ") < 2 &&
				!strings.HasPrefix(words, "Round") {
				t.Errorf("%q has no hint", paint.Plain(words))
			}
		}
	}
	d.Press("classic", "start")
	explained()
	d.Press("field")
	explained()
	d.Press("lock", "skip")
	explained()
	playOut(d, "lock", "skip", "decline")
	explained()
	playOut(d, "decline", "skip", "autoplay")
	explained()
	d.Press("autoplay", "finish")
	d.Await("rematch")
	explained()
}
