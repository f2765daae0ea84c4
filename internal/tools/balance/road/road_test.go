package road

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/campaign"
)

func TestEachRivalFallsToItsIdea(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 2,400 matches")
	}
	for place, rival := range campaign.Rivals() {
		t.Run(rival.Key, func(t *testing.T) {
			games := 100
			if rival.Level == bot.Chief { // who thinks a thousand times as long
				games = 2
			}
			measure := func(p script) result {
				r, err := p.measure(rival, games, 2)
				if err != nil {
					t.Fatal(err)
				}
				return r
			}
			lesson := lessons()[rival.Key]
			idea := measure(lesson.idea)
			if idea.percent(0) < 70 || idea.meanRounds() < 3.5 || idea.meanRounds() > 10.5 {
				t.Errorf("the idea wins %.0f%% in %.1f rounds", idea.percent(0), idea.meanRounds())
			}
			if rival.Level != bot.Chief && slices.Contains(idea.stars[:], 0) {
				t.Errorf("a star is never earned: %v", idea.stars)
			}
			star := 0
			if place == 0 { // who falls to anyone, so that the idea is for the last star
				star = 2
			}
			if control := measure(lesson.control); control.percent(star) > idea.percent(star)-10 {
				t.Errorf("star %d comes %.0f%% of the time with the idea, and %.0f%% without", star+1, idea.percent(star), control.percent(star))
			}
			if defaults := measure(script{}); place >= 3 && defaults.percent(0) > 30 || place == 0 && defaults.percent(0) < 100 {
				t.Errorf("default choices win %.0f%%", defaults.percent(0))
			}
		})
	}
}

func TestTheScriptsBuildWhatTheHintsSay(t *testing.T) {
	for _, rival := range campaign.Rivals() {
		build := lessons()[rival.Key].idea.build
		for stat, points := range map[duel.Stat]int{duel.Attack: build.Attack, duel.Defense: build.Defense, duel.Speed: build.Speed} {
			if words := " " + strconv.Itoa(points) + " " + stat.String(); points > 0 && !strings.Contains(rival.Hint, words) {
				t.Errorf("%s's hint does not say%s", rival.Key, words)
			}
		}
	}
}

func TestOdoKeepsTheHabitOfHisHint(t *testing.T) {
	odo := campaign.Rivals()[2]
	session, err := play.Open(new(odo.Game()), play.Terms{})
	if err != nil {
		t.Fatal(err)
	}
	if habit, _ := session.Leader(campaign.Player.Rival()).Habit(); habit != bot.FirstToBack {
		t.Errorf("he has habit %d", habit)
	}
}
