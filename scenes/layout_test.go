package scenes

import (
	"strings"
	"testing"

	libraryscreen "tournament-duel/scenes/internal/library"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func TestMenusFit(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Check("title")
	d.Press("settings")
	d.Check("settings")
	d.Press("close", "more")
	d.Check("more")
	d.Press("back", "settings", "help")
	d.Check("help")
	for _, set := range duel.RuleSets() {
		d.Press("rules-" + set.String())
		for more := true; more; more = !strings.Contains(d.Words(), "Page 1 of") {
			heading, _ := d.Find("heading")
			d.Check("rules-" + set.String() + "-" + strings.ReplaceAll(heading.Name, " ", "-"))
			d.Press("rules-next")
		}
		d.Press("close")
	}
	d.Home()
	d.Press("classic")
	d.Check("classic")
	d.Press("rules-Basic")
	d.Check("classic-basic")
	d.Press("rules-Arena")
	d.Type("coins", "1000")
	for range 5 {
		d.Press("level-next")
		d.Check("classic-arena")
	}
	d.Press("back", "versus")
	d.Check("versus")
	d.Press("back", "library")
	d.Check("library-empty")
	d.Press("paste")
	d.Check("paste")
	d.Alert(strings.Repeat("A problem with much to say. ", 40))
	d.Check("alert")
}

func TestSetupFits(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "opponent-here", "start")
	d.Check("handover")
	d.Press("ready")
	d.Check("setup")
	d.Press("tools", "mask")
	d.Check("masks")
	d.Press("close", "tools")
	d.Check("tools")
	d.Press("close", "tools", "presets")
	d.Check("presets")
	d.Press("preset-Toad", "teams", "keep")
	d.Type("title", strings.Repeat("W", library.MaxTitle))
	d.Check("naming")
	d.Press("save", "teams")
	d.Wait(5)
	d.Check("teams")
	d.Press("close")
	for id, most := range map[string]string{"hp": "500", "attack": "49", "defense": "49", "speed": "49"} {
		d.Type(id, most)
	}
	d.Press("tools", "copy")
	d.Check("setup-over")
	d.Press("teams", "team-2", "field", "ready", "field") // which lets the kept team be seen

	d.Home()
	d.Check("title-continue")
	d.Press("library", "tab-Teams")
	d.Check("library-teams")
	d.Press("team-1")
	d.Check("library-team")
	d.Press("challenge", "copy-challenge")
	d.Send(ui.Event{Kind: ui.Link, Text: d.Platform.Clipboard})
	d.Check("rival")
	d.Press("build")
	d.Type("hp", "500")
	d.Check("setup-challenged")
}

func TestRecruitsWithPowersFit(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(play.Versus(duel.Advanced.WithPowers().Rules(), bot.Warrior, roster.Team{})) // as an old challenge does
	d.Check("setup-powers")
	d.Press("tools", "mask")
	d.Check("masks-powers")
	d.Press("close")
	d.Home()
	d.Press("versus", "draft", "quick")
	d.Press("recruit-1")
	d.Await("hint")
	d.Check("draft-powers")

	game := maskedGame(duel.TeamSize)
	game.SetSeat(duel.Team1, play.Seat{Occupant: play.Person})
	game.Record.Built[duel.Team1] = roster.Team{}
	d.app.Begin(game)
	d.Check("rival-powers")
}

func TestMatchFits(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
	d.Check("order-first")
	d.Press("fighter-2")
	d.Check("order-lifted")
	d.Press("fighter-2")
	d.Press("lock")
	d.Wait(0.55)
	d.Check("battle")
	d.Press("cards")
	d.Check("fighters")
	d.Press("close")
	awaitRecap(d)
	d.Check("round-over")
	d.Press("log")
	d.Check("log")
	d.Press("close")
	playOut(d, "lock", "skip", "decline")
	d.Check("upgrade")
	d.Press("hint")
	d.Await("follow")
	d.Check("hint")
	d.Press("follow", "menu")
	d.Check("menu")
	d.Press("plans")
	d.Check("plans")
	d.Press("close", "menu", "quit")
	d.Check("quit")
	d.Press("cancel", "resume")
	for range 2 {
		playOut(d, "buy-attack", "skip", "lock")
		d.Press("lock")
	}
	playOut(d, "buy-attack", "skip", "lock")
	d.Check("order")
	d.Press("menu", "past")
	d.Check("past")
	d.Press("close")
	d.Press("autoplay", "finish")
	d.Await("rematch")
	d.Check("result")
	d.Press("share")
	d.Check("share")
	d.Send(ui.Event{Kind: ui.Uncopied, Text: strings.Repeat("link", 100)})
	d.Check("uncopied")
	d.Press("close", "close", "watch")
	d.Wait(9.3)
	d.Check("replay")
	d.Press("play-on")
	d.Check("take-over")
	for range 30 {
		library.Matches(d.Store).New(*latest(d)).Write()
	}
	libraryscreen.Show(d.app)
	d.Check("library")
	d.Press("match-1")
	d.Check("library-match")
}

func TestArenaFits(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "rules-Arena", "start")
	d.Press("recruit-1")
	d.Await("hint")
	d.Check("draft")
	playOut(d, "follow", "hint", "advice")
	d.Check("call")
	d.Press("fighter-1")
	d.Check("call-chosen")
	playOut(d, "hint", "follow")
	d.Press("follow")
	d.Await("advice")
	d.Check("answer")

	game := presetGame(duel.Arena.Rules(), record.Person)
	game.SetSeat(duel.Team1, play.Seat{Occupant: play.Friend})
	d.app.Begin(game)
	d.Check("waiting")
}

func TestPowersFit(t *testing.T) {
	t.Parallel()
	for first := 0; first < len(roster.Names()); first += duel.TeamSize {
		name := "powers-" + string(roster.Names()[first])
		d := veteran(t)
		game := maskedGame(first)
		game.SetSeat(duel.Team1, play.Seat{Occupant: play.Person})
		game.Record.Rules.Coins = duel.UpgradeCost
		d.app.Begin(game)
		d.Press("lock")
		playOut(d, "lock", "skip", "decline")
		d.Check(name + "-upgrade")
		playOut(d, "decline", "skip", "lock")
		d.Check(name + "-order")
		d.Press("lane-1")
		d.Check(name + "-duel")
		d.Press("close", "fighter-2")
		d.Check(name + "-lifted")

		game.Record.Rules = duel.Arena.WithPowers().Rules()
		d.app.Begin(game)
		d.Press("fighter-1", "send")
		playOut(d, "skip", "advice")
		d.Press("fighter-3")
		d.Check(name + "-answer")
		d.Press("autoplay", "finish")
		d.Await("rematch")
		d.Check(name + "-result")
	}
}

// The largest numbers that the rules allow: full HP, a thousand coins a round, and hundreds of rounds.
func TestExtremesFit(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Rules{Set: duel.Advanced, Coins: duel.MaxCoins}, duel.Stats{HP: duel.Budget})
	game.Record.Levels[duel.Team2], game.Record.Built[duel.Team2] = record.Person, game.Record.Built[duel.Team1]
	save := library.Matches(d.Store).New(game)
	session, err := play.Open(&save.Value, play.Terms{})
	for id := range duel.FighterID(2 * duel.TeamSize) {
		session.SetPlan(id+1, [...]play.Plan{play.KeepCoins, play.BuyDefense, play.BuySpeed, play.BuyDefense}[id%4])
	}
	for view := session.View(); err == nil && view.Round() < 280; view = session.View() {
		session.SetPace(view.Side, play.KeepGoing)
		err = session.Act()
	}
	if err != nil {
		t.Fatal(err)
	}
	save.Value.Plans[0] = play.Ask
	d.app.Resume(save)
	d.Press("ready")
	d.Check("extreme-order")
	d.Press("lock", "ready", "lock")
	d.Await("decline")
	d.Check("extreme-upgrade")
	d.Press("menu", "plans")
	d.Check("extreme-plans")
	d.Press("close")
	d.Press("decline")
	awaitRecap(d)
	d.Check("extreme-battle")
	d.Press("log")
	d.Check("extreme-log")
	d.Press("close", "ready", "autoplay", "finish", "ready", "autoplay", "finish")
	d.Await("rematch")
	d.Check("extreme-result")

	d.app.Begin(uniformGame(duel.Arena.Rules(), roster.Fit(duel.Stats{Attack: 49})))
	d.Press("fighter-1")
	d.Check("extreme-call")
}
