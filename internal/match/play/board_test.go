package play_test

import (
	"math/rand/v2"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// ambush is a wounded pair against a computer's whole team, which shows its order and has a power in common.
func ambush(level bot.Level) play.Game {
	teams := roster.ReadyTeams()
	game := play.Versus(duel.Advanced.WithPowers().Rules(), level, teams[1].Team)
	copy(game.Record.Built[duel.Team1][:], teams[0].Team[2:])
	game.Record.Built[duel.Team1][0].HP += 400
	game.Record.Scenario = &record.Scenario{SaveCoins: true, Sides: [2]record.Situation{
		{Wounds: [duel.TeamSize]int{50, 10}},
		{Powers: []duel.Power{duel.Venom.Usual()}, Shown: 2},
	}}
	return game
}

func TestTheBoardKeepsUpWithPowers(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		level := bot.Level(1 + seed%2)
		dealt := play.Versus(duel.Masks.Rules(), level, roster.Team{})
		dealt.Record.Built = roster.DealTeams(rng)
		game := []play.Game{
			dealt,
			play.Versus(duel.Arena.WithPowers().Rules(), level, roster.Team{}),
			ambush(level),
		}[seed%3]
		game.Seed = seed
		s := open(t, &game)
		for s.Stage() == play.Building {
			decide(t, s, rng)
		}
		board := play.NewBoard(game.Record)
		for s.Stage() != play.Finished {
			decide(t, s, rng)
			board.Show(s.TakeEvents()...)
			view := s.View()
			for _, card := range board.Cards {
				fell := card.Defeated() && !card.Absent
				if card.Fighter != view.Fighter(card.ID) || card.Status != view.Status(card.ID) || card.Power != view.Power(card.ID) || fell != (card.FellIn > 0) {
					t.Fatalf("seed %d: the board has %+v, and the match %+v with %+v", seed, card, view.Fighter(card.ID), view.Status(card.ID))
				}
			}
		}
	}
}

func TestEveryLevelGivesItsOrderInTheOpen(t *testing.T) {
	for _, level := range bot.Levels() {
		game, rng := ambush(level), rand.New(rand.NewPCG(1, 0))
		for s := open(t, &game); s.Stage() != play.Finished; decide(t, s, rng) {
			if view := s.View(); view.Side == duel.Team1 && len(view.ShownOrder()) < min(2, len(view.Standing(duel.Team2))) {
				t.Fatalf("%v shows %v in round %d", level, view.ShownOrder(), view.Round())
			}
		}
		again := game.Rematch(1)
		must(t, again.Validate())
	}
}
