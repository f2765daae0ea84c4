package console

import (
	"errors"
	"io"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

func TestMasksAreTypedAndTheirPowersTold(t *testing.T) {
	const team = "boar 200 20 5 5\nStag 200 20 5 5\nToad 200 20 5 5\nOwl 200 20 5 5\n"
	in := "200 20 5 5\n\nBoar 200 20 5 5\n" + team + team + "1 2 3 4\n7 5 6 8\n"
	var out, notes strings.Builder
	if err := Play(Setup{Rules: duel.Advanced.WithPowers().Rules()}, strings.NewReader(in), &out, &notes); !errors.Is(err, lines.ErrEnded) {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(), "Masks:\n", "Boar: Charge. +18 attack", "Properties violate the constraint",
		"Round 1:\nFighter 1's Charge gives it +", "Fighter 7's Warts costs Fighter 1 ", "Duel 1:", "Fighter 2's Rally gives Fighter 3 +")
	wantInOrder(t, notes.String(), "line 1: a fighter begins with one of the masks", "two fighters are called Boar")
}

func TestAReplayWithPowersTellsTheSameMatch(t *testing.T) {
	for _, set := range []duel.RuleSet{duel.Advanced, duel.Arena} {
		var kept record.Record
		setup := Setup{Rules: set.WithPowers().Rules(), Levels: [2]bot.Level{bot.Novice, bot.Warrior}, Seed: 1}
		setup.Keep = func(r record.Record) error {
			kept = r
			return nil
		}
		var played, replayed strings.Builder
		if err := errors.Join(Play(setup, strings.NewReader(""), &played, io.Discard), Replay(&kept, &replayed, io.Discard)); err != nil {
			t.Fatal(err)
		}
		var told []string
		for line := range strings.Lines(played.String()) {
			if strings.Contains(line, "'s ") || strings.Contains(line, "wins") {
				told = append(told, line)
			}
		}
		wantInOrder(t, replayed.String(), told...)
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
