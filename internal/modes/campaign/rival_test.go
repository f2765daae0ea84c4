package campaign

import (
	"regexp"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

func TestRivalsFitTheScreensAndCanBePlayed(t *testing.T) {
	rivals, keys, set := Rivals(), map[string]bool{}, duel.Basic
	for _, r := range rivals {
		game := r.Game()
		if err := game.Validate(); err != nil || !game.Alone(Player) || game.ModeKey != "rival-"+r.Key {
			t.Errorf("%s: %v in %+v", r.Key, err, game)
		}
		if r.Team.Built() == game.Record.Drafted() {
			t.Errorf("%s needs either a team or a pool", r.Key)
		}
		if !regexp.MustCompile(`^[a-z]+$`).MatchString(r.Key) || keys[r.Key] || !slices.Contains(roster.Names(), r.Look.Mask) {
			t.Errorf("%s has a bad key or mask", r.Key)
		}
		if r.Rules.Set < set {
			t.Errorf("%s goes back to %v", r.Key, r.Rules.Set)
		}
		keys[r.Key], set = true, r.Rules.Set
		for text, most := range map[string]int{
			r.Name: 14, r.Idea: 14, r.Greeting: 129, r.Beaten: 129, r.Gloat: 129, r.Hint: 169,
			r.Goals[0].String(): 35, r.Goals[1].String(): 35, r.Goals[2].String(): 35,
		} {
			if text == "" || len(text) > most {
				t.Errorf("%s: %q has %d characters, and may have %d", r.Key, text, len(text), most)
			}
		}
	}
	if len(rivals) != 9 || rivals[0].Rules.Set != duel.Basic || set != duel.Arena {
		t.Errorf("%d rivals, from %v to %v", len(rivals), rivals[0].Rules.Set, set)
	}
}

// fight plays the first option of every question, with four of one build.
func fight(t *testing.T, r Rival, build duel.Stats) record.Record {
	t.Helper()
	match := r.Game().Record
	for slot, recruit := range roster.ReadyTeams()[0].Team {
		match.Built[Player][slot] = roster.Recruit{Name: recruit.Name, Stats: roster.Fit(build)}
	}
	for {
		m, err := match.Replay(nil)
		if err != nil {
			t.Fatal(err)
		}
		if m.Next().Phase == duel.Over {
			return match
		}
		match.Choices = append(match.Choices, 0)
	}
}

func TestStars(t *testing.T) {
	pim := Rivals()[0]
	armored := fight(t, pim, duel.Stats{Attack: 22, Defense: 17})
	for name, test := range map[string]struct {
		match record.Record
		want  [3]bool
	}{
		"armored":    {armored, [3]bool{true, true, true}},
		"bare":       {fight(t, pim, duel.Stats{Attack: 30}), [3]bool{true, true, false}},
		"lost":       {fight(t, pim, duel.Stats{Attack: 1, Defense: 16, Speed: 30}), [3]bool{}},
		"unfinished": {armored.Before(4), [3]bool{}},
		"not begun":  {pim.Game().Record, [3]bool{}},
	} {
		if got := pim.Stars(&play.Game{Record: test.match}); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestDeedsCountOnlyThePlayer(t *testing.T) {
	// Three rivals fall unanswered in round 1. The fourth takes 20, 19 and 18 from
	// fighter 1, who tires and then completes a streak, while the other three rest.
	r := Rival{Rules: duel.Advanced.Rules(), Team: roster.Team{
		fighter("Bear", 55, 5, 1, 0), fighter("Ram", 1, 0, 0, 0), fighter("Stag", 1, 0, 0, 0), fighter("Crow", 1, 0, 0, 0),
	}}
	got := tally(fight(t, r, duel.Stats{Attack: 21, Speed: 9}))
	want := deeds{won: true, rounds: 3, standing: 4, worstBlow: 5, fullestPurse: 40, cleanDefeats: 4, rests: 6, streaks: 1}
	if got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
