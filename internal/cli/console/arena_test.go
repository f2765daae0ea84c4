package console

import (
	"errors"
	"io"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/bot"
)

func TestADraftAndACallOut(t *testing.T) {
	const in = "owl\n8\n11\n1\n2\n3\n4\n5\n6\n7\n" + "5\n1 2\n1\n5\n"
	var out, notes strings.Builder
	if err := Play(Setup{Rules: duel.Arena.Rules(), Seed: 3}, strings.NewReader(in), &out, &notes); !errors.Is(err, lines.ErrEnded) {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(),
		"Draft:\n1. Lynx: HP: 175 attack: 19 defense: 3 speed: 5\n",
		"Team 2: please pick a fighter\nTeam 2 picks Owl as Fighter 5\n",
		"Team 1: please pick a fighter\nInvalid pick\nInvalid pick\nTeam 1 picks Lynx as Fighter 1\n",
		"Game Begins",
		"Team 1: please call a fighter\nInvalid fighter\nInvalid fighter\nRound 1:\nTeam 1 calls Fighter 1\n",
		"Team 2: please answer Fighter 1\nFighter 1 meets Fighter 5\nDuel 1: Fighter 1 VS Fighter 5, Fighter 5 wins\n",
		"Team 2: please call a fighter\n",
	)
	wantInOrder(t, notes.String(),
		"Arena: ", "line 2: illegal pick: Owl is already taken", "line 3: illegal pick: the pool has no such fighter",
		"takes 24 HP from Fighter 5 and loses 36", "fighter 5 is not in Team 1", "send one fighter, not 2",
	)
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q in its place in:\n%s", part, text)
		}
	}
}

// A follower is a player who asks for a hint at each question and types what
// it says. It types one line at a time, and only when asked, like a terminal.
type follower struct {
	notes strings.Builder
	asked bool
}

func (f *follower) Read(p []byte) (int, error) {
	if f.asked = !f.asked; f.asked {
		return copy(p, "?\n"), nil
	}
	at := strings.LastIndex(f.notes.String(), "Hint: ")
	if at < 0 {
		return 0, errors.New("read on without answering the first line")
	}
	answer, _, _ := strings.Cut(f.notes.String()[at+len("Hint: "):], ".")
	return copy(p, answer+"\r"), nil
}

func TestFollowingTheHintsBeatsTheNovice(t *testing.T) {
	var player follower
	var out strings.Builder
	setup := Setup{Rules: duel.Arena.Rules(), Levels: [2]bot.Level{duel.Team2: bot.Novice}, Seed: 1}
	if err := Play(setup, &player, &out, &player.notes); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); !strings.HasSuffix(got, "Team 1 wins\n") || strings.Contains(got, "Invalid") || strings.Contains(got, "Team 2: please") {
		t.Errorf("unexpected match:\n%s", got)
	}
}

func TestAComputersTeamIsShownOnlyAfterThePlayers(t *testing.T) {
	var out, notes strings.Builder
	setup := Setup{Rules: duel.Advanced.Rules(), Levels: [2]bot.Level{duel.Team1: bot.Warrior}, Seed: 1}
	in := strings.NewReader(strings.Repeat("1 0 0 0\n", duel.TeamSize) + "hint\n5 6 7 8\n")
	if err := Play(setup, in, &out, &notes); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(), "fighters in Team 2\nTeam 1 fields:\nFighter 1: HP: ", "Team 2: please input order\nRound 1:", "Team 1 wins")
	wantInOrder(t, notes.String(), "Hint: ", "No pattern", "Team 1: The warrior ")
}

func TestASeedDecidesAMatchBetweenComputers(t *testing.T) {
	play := func(seed uint64) string {
		var out strings.Builder
		setup := Setup{Rules: duel.Arena.Rules(), Levels: [2]bot.Level{bot.Novice, bot.Warrior}, Seed: seed}
		if err := Play(setup, strings.NewReader(""), &out, io.Discard); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if first := play(1); first != play(1) || first == play(2) {
		t.Error("the seed does not decide the match")
	}
}
