package play_test

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// firstQuestion returns a session of two people at its first upgrade question, which is Ember's in round 2.
// Each team has one build, and each fighter has the coins that one duel pays.
func firstQuestion(t *testing.T, terms play.Terms, coins int, ember, tide duel.Stats) *play.Session {
	t.Helper()
	game := play.Game{Record: record.Record{Rules: duel.Rules{Set: duel.Advanced, Coins: coins}}}
	for side, build := range []duel.Stats{ember, tide} {
		game.Record.Built[side] = roster.ReadyTeams()[side].Team
		for slot := range duel.TeamSize {
			game.Record.Built[side][slot].Stats = build
		}
	}
	s, err := play.Open(&game, terms)
	must(t, err)
	for s.Next().Phase == duel.Ordering {
		must(t, s.Choose(duel.Order(s.Order(s.Turn())...)))
	}
	return s
}

func TestOnlyAFutileQuestionIsSkipped(t *testing.T) {
	tide := duel.Stats{HP: 100, Attack: 25, Defense: 5, Speed: 5}
	for name, test := range map[string]struct {
		coins  int
		ember  duel.Stats
		futile bool
	}{
		"it falls before it can strike":         {50, duel.Stats{HP: 25, Attack: 20, Defense: 5, Speed: 2}, true},
		"both deal the least, whatever it buys": {50, duel.Stats{HP: 90, Attack: 2, Defense: 35, Speed: 2}, true},
		"it stands":                             {50, duel.Stats{HP: 90, Attack: 20, Defense: 5, Speed: 2}, false},
		"defense saves it":                      {50, duel.Stats{HP: 40, Attack: 20, Defense: 5, Speed: 2}, false},
		"two purchases save it":                 {100, duel.Stats{HP: 39, Attack: 20, Defense: 5, Speed: 2}, false},
		"one purchase of the two does not":      {50, duel.Stats{HP: 39, Attack: 20, Defense: 5, Speed: 2}, true},
		"speed buys it a last blow":             {50, duel.Stats{HP: 25, Attack: 20, Defense: 5, Speed: 4}, false},
		"attack adds to its last blow":          {50, duel.Stats{HP: 25, Attack: 20, Defense: 5, Speed: 9}, false},
		"its last blow is the least":            {50, duel.Stats{HP: 25, Attack: 2, Defense: 5, Speed: 9}, true},
	} {
		s := firstQuestion(t, play.Terms{}, test.coins, test.ember, tide)
		if s.Automatic() != test.futile || open(t, s.Game).Automatic() != test.futile {
			t.Errorf("%s: the question is skipped: %v", name, !test.futile)
		}
		if firstQuestion(t, play.Terms{AsksAll: true}, test.coins, test.ember, tide).Automatic() {
			t.Errorf("%s: the question is skipped, though all are to be asked", name)
		}
	}
}

func TestASkippedQuestionIsNotDelegated(t *testing.T) {
	s := firstQuestion(t, play.Terms{}, 50, duel.Stats{HP: 25, Attack: 20, Defense: 5, Speed: 2}, duel.Stats{HP: 100, Attack: 25, Speed: 5})
	s.SetPlan(1, play.BuyWhatWins)
	index := len(s.Record.Choices)
	must(t, s.Act())
	if s.Turn() != duel.Team2 || s.Delegation.Choices.Has(index) || s.Delegation.ByFinish {
		t.Errorf("it is %v's turn, after %+v", s.Turn(), s.Delegation)
	}
}

func TestOnlyWhoeverBuysFirstIsAtRisk(t *testing.T) {
	// After round 1 each has 19 HP, and Ember strikes first for just that.
	even := duel.Stats{HP: 38, Attack: 24, Defense: 5, Speed: 4}
	s := firstQuestion(t, play.Terms{}, 50, even, even)
	view := s.View()
	for _, choice := range []duel.Choice{duel.Decline(), duel.Buy(duel.Attack), duel.Buy(duel.Defense)} {
		if !play.CanBeTurned(&view.Match, choice) {
			t.Errorf("after %v the duel is called safe", choice)
		}
	}
	must(t, s.Choose(duel.Decline()))
	view = s.View()
	if play.CanBeTurned(&view.Match, duel.Buy(duel.Speed)) {
		t.Error("whoever buys last is warned")
	}
}

func TestARivalOnItsLastHPRaisesNoQuestion(t *testing.T) {
	s := firstQuestion(t, play.Terms{}, 50, duel.Stats{HP: 90, Attack: 20, Speed: 9}, duel.Stats{HP: 21, Attack: 10})
	if !s.Automatic() {
		t.Error("the question is asked")
	}
}
