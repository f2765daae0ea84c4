package explain

import (
	"fmt"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

func byNumber(id duel.FighterID) string { return fmt.Sprint("Fighter ", id) }

func TestEveryHabitHasWords(t *testing.T) {
	for h := range bot.HabitCount {
		if habit(h) == "" {
			t.Errorf("habit %d has no words", h)
		}
	}
}

func TestHint(t *testing.T) {
	pair := duel.DuelEnded{Number: 1, Fighters: [2]duel.Fighter{{ID: 1}, {ID: 5}}}
	rout := duel.Summary{DuelEnded: pair, Fates: [2]duel.Fate{{Strikes: true}, {Loss: 40, Hurt: true, Falls: true}}}
	trade := duel.Summary{DuelEnded: pair, Fates: [2]duel.Fate{{Loss: 9, Hurt: true, Strikes: true}, {Loss: 12, Hurt: true, Strikes: true}}}
	for want, reason := range map[string]bot.Reason{
		"Against the toughest answer, Fighter 1 defeats Fighter 5 unhurt. With best play you win by round 1.": bot.Matchup{
			Fighter: 1, Opponent: 5, Calling: true, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Won, Round: 1},
		},
		"Fighter 5 falls to Fighter 1 without striking. Only a slip by the other team can save you now.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Lost},
		},
		"Before upgrades, Fighter 5 takes 9 HP from Fighter 1 and loses 12. Fighter 6 has a better preview, but looking ahead favors this.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: trade, MayUpgrade: true, Outlook: bot.Outlook{Verdict: bot.Sacrifice, Tempting: duel.Send(6)},
		},
		"With more attack Fighter 1 defeats Fighter 5 unhurt; without, it takes 12 HP from Fighter 5 and loses 9.": bot.Purchase{
			Buyer: 1, Opponent: 5, Stat: duel.Attack, With: rout, Without: trade,
		},
		"The other team's last 3 orders fit a leader who switches between two orders. That may be bait, so this is a shuffle.": bot.Hunch{
			Found: true, Habit: bot.Alternating, Run: 3,
		},
	} {
		if got := Hint(reason, byNumber); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHintCountsWhatToadCosts(t *testing.T) {
	setup := duel.Setup{Rules: duel.Arena.WithPowers().Rules()}
	setup.Teams[duel.Team1].Fighters = []duel.FighterSetup{{Stats: duel.Stats{HP: 20, Attack: 30, Speed: 9}}}
	setup.Teams[duel.Team2].Fighters = []duel.FighterSetup{{Stats: duel.Stats{HP: 10}, Power: duel.Power{Kind: duel.Warts, Amount: 25}}}
	m, err := duel.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	const want = "defeats Fighter 5 and loses 19 HP"
	if got := Forecast(bot.Prospect(&m, duel.Send(1)), duel.Team1, byNumber); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSum(t *testing.T) {
	attack, rally := duel.Term{Kind: duel.AttackTerm, Amount: 5, Total: 5}, duel.Power{Kind: duel.Rally, Amount: 3}
	for want, terms := range map[string]duel.Sum{
		"5 attack + 3 Rally − 1 defense = 7":        {attack, {Kind: duel.PowerTerm, Amount: 3, Power: rally}, {Kind: duel.DefenseTerm, Amount: -1, Total: 7}},
		"5 attack + 2 broken defense + 1 night = 8": {attack, {Kind: duel.DefenseTerm, Amount: 2}, {Kind: duel.NightTerm, Amount: 1, Total: 8}},
		"5 attack × 3 = 15":                         {attack, {Kind: duel.MultiplierTerm, Amount: 3, Total: 15}},
		"(5 attack − 6 defense + 2 to reach the minimum) × 3 + 2 for the round = 5": {
			attack, {Kind: duel.DefenseTerm, Amount: -6}, {Kind: duel.MinimumTerm, Amount: 2},
			{Kind: duel.MultiplierTerm, Amount: 3}, {Kind: duel.GrowthTerm, Amount: 2, Total: 5},
		},
	} {
		if got := Sum(terms); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
