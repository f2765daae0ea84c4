package scenes

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/store"
	"tournament-duel/scenes/internal/scenetest"
)

// launch starts the game on what a backend holds.
func launch(t *testing.T, backend store.Backend) *scenetest.Driver {
	t.Helper()
	d := scenetest.New(t, backend)
	start(d.Shell)
	d.Send()
	return d
}

// veteran starts the game for a player who needs no lessons.
func veteran(t *testing.T) *scenetest.Driver {
	t.Helper()
	d := launch(t, store.Memory{})
	d.Store.Achieve(store.Bests{firstLesson: 1, arenaLesson: 1})
	d.Home()
	return d
}

// presetGame returns a game of ready-made teams, in which a person leads Team 1.
func presetGame(rules duel.Rules, rival bot.Level) play.Game {
	bands := roster.ReadyTeams()
	return play.Game{Seed: 7, Record: record.Record{
		Rules: rules, Levels: [2]bot.Level{record.Person, rival}, Built: [2]roster.Team{bands[0].Team, bands[1].Team},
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
func playOut(d *scenetest.Driver, controls ...string) {
	goal := controls[len(controls)-1]
	for id := d.Await(controls...); !d.Has(goal); id = d.Await(controls...) {
		d.Press(id)
	}
}

// latest returns the game that was saved last.
func latest(d *scenetest.Driver) *play.Game { return &play.Saves(d.Store)[0].Value }
