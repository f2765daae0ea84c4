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
	rout := duel.Outcome{Damage: [2]int{40, 0}, Fallen: 5}
	trade := duel.Outcome{Damage: [2]int{12, 9}}
	for want, reason := range map[string]bot.Reason{
		"Against the toughest answer, Fighter 1 defeats Fighter 5 unhurt. With best play you win by round 1.": bot.Matchup{
			Fighter: 1, Opponent: 5, Calling: true, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Won, Round: 1},
		},
		"Fighter 5 falls to Fighter 1 without striking. Only a slip by the other team can save you now.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Lost},
		},
		"Before upgrades, Fighter 5 deals 9 to Fighter 1 and takes 12. Fighter 6 has a better preview, but looking ahead favors this.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: trade, MayUpgrade: true, Outlook: bot.Outlook{Verdict: bot.Sacrifice, Tempting: duel.Send(6)},
		},
		"With more attack Fighter 1 defeats Fighter 5 unhurt; without, it deals 12 to Fighter 5 and takes 9.": bot.Purchase{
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
