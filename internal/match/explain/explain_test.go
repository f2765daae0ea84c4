package explain

import (
	"fmt"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/review"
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

func TestOnlyACertaintyIsAllOrNothing(t *testing.T) {
	for want, chance := range map[string]review.Chance{
		"exactly 100%": {Value: 1, Exact: true},
		"exactly 25%":  {Value: 0.25, Exact: true},
		"about 33%":    {Value: 1.0 / 3, Exact: true},
		"about 99%":    {Value: 0.998, Exact: true},
		"about 50%":    {Value: 0.5},
	} {
		if got := Chance(chance); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// reviewed audits Team 1's review of a record at the usual effort, and returns it with the fighters' own names.
func reviewed(t *testing.T, text string) Review {
	t.Helper()
	a := &audit{T: t, seen: map[string]int{}}
	var r record.Record
	a.must(r.UnmarshalText([]byte(text)))
	words := a.review(r, duel.Team1, review.Options{Delegated: func(review.Moment) bool { return false }}, true)
	teams, _ := r.Teams()
	words.Fighter = func(id duel.FighterID) string { return string(teams[id.Side()][id.Slot()].Name) }
	return words
}

func wantPoint(t *testing.T, r Review, number int, want ...string) {
	t.Helper()
	p := r.TurningPoints[number-1]
	if got := []string{r.Heading(p), r.Swing(p), r.Why(p)}; !slices.Equal(got, want) {
		t.Errorf("point %d: got %q, want %q", number, got, want)
	}
}

func TestAWinThrownAwayIsExplainedByWhatDiffers(t *testing.T) {
	r := reviewed(t, "td1-0054vz6leniddybqeaqaaecapkybb4fakbfuaehamcilpukqobqfuqargbieajrrccyea2iqceigbifm2aioaycabnabcedqaa5gaeiqmcqjyearcaygeayuk5raaiiaaaqqaaaaemabaeacaaaaaeabaeabcabbcmyaeabaeaibgabaaaqah6zok7xt")
	wantPoint(t, r, 1, "Round 6: your choice", "Your chance: exactly 0%, instead of exactly 100%.",
		"You should have called with Owl, not Hare: that forces a win. That duel goes no better, but Hare gets to rest.")
	wantPoint(t, r, 3, "Round 8: your choice", "Your chance: exactly 0%, instead of exactly 100%.",
		"You should have bought speed for Owl instead of keeping the coins: that forces a win. "+
			"Then Owl, buying speed and attack, could have defeated Bear unhurt. As played, Owl fell to Bear without striking.")
}

func TestAsPlayedIsTheDuelThatWasFought(t *testing.T) {
	r := reviewed(t, "td1-004taaaaaaiddybqeaqaaecalmabcucaicexaehquaak2uaq4byebn4bmcagajzrccqgaglqceyfaaakyaiqa4batpabcabqib5eaehawbqdt4arcbajhacfdersaeiaaaqaaeadaabbeeaacaabaiaaaabaaaaqeajbaaqaciqghxtag")
	wantPoint(t, r, 1, "Round 3: Tide's choice", "Your chance: about 51%, instead of about 39%.",
		"Tide should have bought attack for Fox, not speed. Then Fox could have dealt 25 to Crow and taken 43. As played, Fox dealt 19 to Crow and took 43.")
}

func TestAMatchWithNoTurningPointIsNotCalledUneventful(t *testing.T) {
	r := reviewed(t, "td1-0051aaaaaeaddybqeaqaaicabmybcaeaebftaehqmcijz4araaygawsacfafaqbzwaisayeae2irbidapiybbufqmam4aekamaaitqaracqbblnqcdyiasetazdvcmiacabtaaaaaezaciiraaiaembseeiaaaaacaqbcaaaaeibaiaaeacunkrvg")
	want := []string{
		"Your costliest choice came in the draft, and left a chance of about 49% instead of about 54%.",
		"After the draft, your chance was about 49%.",
		"You won little by little, over 7 rounds.",
	}
	if got := r.Overview(); len(r.TurningPoints) > 0 || !slices.Equal(got, want) {
		t.Errorf("got %q with %d turning points, want %q", got, len(r.TurningPoints), want)
	}
}
