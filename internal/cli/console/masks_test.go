package console

import (
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// The records were made by release 24388d1, and the transcripts are its own replays of them.
func TestAMatchWithTheRetiredPowersReplaysAndPlaysOnAsBefore(t *testing.T) {
	for _, rules := range []string{"advanced", "arena"} {
		text, err := os.ReadFile("testdata/retired/" + rules + ".txt")
		want, wantErr := os.ReadFile("testdata/retired/" + rules + ".out")
		link, linkErr := record.ParseLink(string(text))
		var replayed strings.Builder
		if err := errors.Join(err, wantErr, linkErr, Replay(&link.Record, &replayed, io.Discard)); err != nil {
			t.Fatal(err)
		}
		const lastReworded = "Owl: " // two sentences before it have since gained a condition
		_, got, _ := strings.Cut(replayed.String(), lastReworded)
		if _, rest, _ := strings.Cut(string(want), lastReworded); got != rest || rest == "" {
			t.Errorf("%s replays as:\n%s", rules, got)
		}

		game := play.Game{Record: link.Record.Before(len(link.Record.Choices) / 2)}
		session, err := play.Open(&game, play.Terms{})
		for err == nil && session.Stage() != play.Finished {
			err = session.Act()
		}
		if err != nil || !game.Record.SameTerms(&link.Record) {
			t.Errorf("%s cannot be played on: %v", rules, err)
		}
	}
}

func TestTheLinesOfMasksAddUpToTheHPThatIsLeft(t *testing.T) {
	status := regexp.MustCompile(`^Fighter (\d):(?: [A-Z][a-z]+)? HP: (\d+)`)
	loss := regexp.MustCompile(`(?:hits Fighter (\d) for (?:its last )?(\d+)|costs Fighter (\d) (\d+) HP)`)
	rising := regexp.MustCompile(`^Fighter (\d)'s Rebirth raises it with (\d+) HP`)
	find := func(pattern *regexp.Regexp, line string) (fighter string, hp int) {
		groups := slices.DeleteFunc(pattern.FindStringSubmatch(line), func(group string) bool { return group == "" })
		if groups == nil {
			return "", 0
		}
		hp, _ = strconv.Atoi(groups[2])
		return groups[1], hp
	}
	for seed := range uint64(30) {
		var out strings.Builder
		setup := Setup{Rules: duel.Masks.Rules(), Levels: [2]bot.Level{bot.Novice, bot.Warrior}, Seed: seed}
		if err := Play(setup, strings.NewReader(""), &out, io.Discard); err != nil {
			t.Fatal(err)
		}
		left := map[string]int{}
		for line := range strings.Lines(out.String()) {
			if fighter, hp := find(status, line); fighter != "" {
				if sum, seen := left[fighter]; seen && sum != hp {
					t.Fatalf("seed %d: the lines add up to %d HP before %q", seed, sum, line)
				}
				left[fighter] = hp
			} else if fighter, hp := find(loss, line); fighter != "" {
				left[fighter] -= hp
			} else if fighter, hp := find(rising, line); fighter != "" {
				left[fighter] += hp
			}
		}
		if len(left) != 2*duel.TeamSize {
			t.Fatalf("seed %d: only these were followed: %v", seed, left)
		}
	}
}

func TestAMatchOfMasksIsDealtOrDraftedAndReplaysLineForLine(t *testing.T) {
	for _, draft := range []bool{false, true} {
		var kept record.Record
		setup := Setup{Rules: duel.Masks.Rules(), Levels: [2]bot.Level{bot.Novice, bot.Warrior}, Draft: draft, Seed: 1}
		setup.Keep = func(r record.Record) error {
			kept = r
			return nil
		}
		var played, replayed strings.Builder
		if err := errors.Join(Play(setup, strings.NewReader(""), &played, io.Discard), Replay(&kept, &replayed, io.Discard)); err != nil {
			t.Fatal(err)
		}
		teams := "Team 1 fields:\nFighter 1: "
		if draft {
			teams = "Draft:\n1. "
		}
		wantInOrder(t, played.String(), "Masks:\nBear: Rearguard. ", teams, "Round 1:\nDuel 1: Fighter ", " hits Fighter ", " attack", "Fighters at rest:")
		wantInOrder(t, replayed.String(), strings.SplitAfter(played.String(), "\n")...)
		if wins := strings.Count(played.String(), "wins"); wins != 1 {
			t.Errorf("%d lines name a winner, and only the last should", wins)
		}
	}
}

func TestAReplayListsTeamsThatCannotBeTyped(t *testing.T) {
	r := record.Record{Rules: duel.Advanced.WithPowers().Rules(), Scenario: &record.Scenario{}}
	r.Built[duel.Team1][0] = roster.Recruit{Name: "Bear", Stats: duel.Stats{HP: 900, Attack: 90}}
	r.Built[duel.Team2][0] = roster.Recruit{Name: "Fox", Stats: duel.Stats{HP: 50}}
	r.Scenario.Sides[duel.Team2] = record.Situation{Wounds: [duel.TeamSize]int{20}, Powers: []duel.Power{{Kind: duel.Warts, Amount: 25}}, Shown: 1}
	r.Choices = []uint8{0, 0}
	var out strings.Builder
	if err := Replay(&r, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(), "Fighter 1: Bear HP: 900", "Fighter 5: Fox HP: 30", "All of Team 2: Warts. ", "Team 1 wins")
}
