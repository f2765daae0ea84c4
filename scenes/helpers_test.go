package scenes

import (
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/scenetest"
)

// A player is a driver at the whole game.
type player struct {
	*scenetest.Driver
	app *app.App
}

// launch starts the game on what a backend holds, with any routes of the test's own before the usual ones.
func launch(t testing.TB, backend store.Backend, extra ...app.Route) *player {
	t.Helper()
	d := scenetest.New(t, backend)
	a := start(d.Shell, append(extra, routes()...))
	d.Send()
	return &player{d, a}
}

// veteran starts the game for a player who needs no lessons.
func veteran(t *testing.T) *player {
	t.Helper()
	return veteranOn(t, store.Memory{})
}

func veteranOn(t *testing.T, backend store.Backend) *player {
	t.Helper()
	d := launch(t, backend)
	learned := progress.Load(d.Store)
	learned.Learn(progress.FirstLesson)
	learned.Learn(progress.BuildingLesson)
	learned.Learn(progress.ArenaLesson)
	learned.Learn(progress.UpgradeLesson)
	for _, introduction := range []progress.Lesson{"masks-1", "masks-2", "masks-3"} {
		learned.Learn(introduction)
	}
	d.Home()
	return d
}

// presetGame returns a game of ready-made teams, in which a person leads Team 1.
func presetGame(rules duel.Rules, rival bot.Level) play.Game {
	teams := roster.ReadyTeams()
	return play.Game{Seed: 7, Record: record.Record{
		Rules: rules, Levels: [2]bot.Level{record.Person, rival}, Built: [2]roster.Team{teams[0].Team, teams[1].Team},
	}}
}

// uniformGame is a presetGame in which all eight fighters have one build.
func uniformGame(rules duel.Rules, build duel.Stats) play.Game {
	game := presetGame(rules, bot.Warrior)
	for side := range game.Record.Built {
		for slot := range duel.TeamSize {
			game.Record.Built[side][slot].Stats = build
		}
	}
	return game
}

// playOut presses the first of the controls that it finds, again and again, until the last appears.
func playOut(d *player, controls ...string) {
	goal := controls[len(controls)-1]
	for id := d.Await(controls...); !d.Has(goal); id = d.Await(controls...) {
		d.Press(id)
	}
}

// latest returns the game that was saved last.
func latest(d *player) *play.Game { return &library.Matches(d.Store).All()[0].Value }

// recapping reports whether the battle has a round's results up.
func recapping(d *player) bool { return strings.HasPrefix(d.Surface().Title(), "End of the round") }

func awaitRecap(d *player) {
	for !recapping(d) {
		d.Send()
	}
}

// dealtGame has a person face a novice, with masks dealt at random.
func dealtGame(set duel.RuleSet, seed uint64) play.Game {
	game := play.Versus(set.Rules(), bot.Novice, roster.Team{})
	pool := roster.DraftFor(set, seed).Pool
	for i, recruit := range pool[:2*duel.TeamSize] {
		if !set.HasPowers() {
			recruit.HP /= 3
		}
		game.Record.Built[i%2][i/2] = recruit
	}
	if set != set.WithoutPowers() { // a stored match holds the retired powers itself
		for i := range game.Record.Masks {
			game.Record.Masks[i] = duel.Power{Kind: duel.Charge + duel.PowerKind(i), Amount: 20}
		}
	}
	return game
}

func phone() ui.Viewport { return ui.Viewport{Width: 390, Height: 844, Ratio: 1} }
