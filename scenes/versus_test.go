package scenes

import (
	"fmt"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/store"
)

func TestQuickMatchesHaveFreshTeamsAndTakeThirtyPresses(t *testing.T) {
	t.Parallel()
	const matches, mostPresses, pressesToSwap = 11, 30, 2
	d := veteranTab(t)
	var counts []int
	teams := map[roster.Team]bool{}
	for range matches {
		d.Home()
		d.Press("versus", "quick")
		presses := 1
		for ; len(d.offered("again")) == 0; d.stride(1) {
			offered := d.offered("lock", "buy-attack")
			if len(offered) == 0 {
				continue
			}
			if offered[0] == "lock" {
				presses += pressesToSwap
			}
			d.Press(offered[0])
			presses++
		}
		counts = append(counts, presses)
		played := latest(d.player).Record
		if played.Rules != duel.Masks.Rules() {
			t.Fatalf("the rules are %+v", played.Rules)
		}
		teams[played.Built[duel.Team1]] = true
		teams[played.Built[duel.Team2]] = true
	}
	slices.Sort(counts)
	t.Log("presses, with one swap a round:", counts)
	if counts[matches/2] > mostPresses || len(teams) != 2*matches {
		t.Errorf("the matches had %d teams, and took %v presses", len(teams), counts)
	}
}

func TestAQuickMatchSuitsTheLastResult(t *testing.T) {
	t.Parallel()
	strong, weak := duel.Stats{HP: 100, Attack: 40}, duel.Stats{HP: 10, Attack: 1}
	for name, c := range map[string]struct {
		own, theirs duel.Stats
		presses     []string
		last, want  bot.Level
	}{
		"a win":                {strong, weak, []string{"lock"}, bot.Novice, bot.Warrior},
		"a win at the top":     {strong, weak, []string{"lock"}, bot.Chief, bot.Chief},
		"a loss":               {weak, strong, []string{"lock"}, bot.Chief, bot.Elder},
		"a loss at the bottom": {weak, strong, []string{"lock"}, bot.Novice, bot.Novice},
		"Finish for me":        {strong, weak, []string{"autoplay", "finish"}, bot.Warrior, bot.Warrior},
	} {
		d := veteran(t)
		game := presetGame(duel.Basic.Rules(), c.last)
		for slot := range duel.TeamSize {
			game.Record.Built[duel.Team1][slot].Stats = c.own
			game.Record.Built[duel.Team2][slot].Stats = c.theirs
		}
		game.ModeKey = "quick"
		d.app.Begin(game)
		d.Press(c.presses...)
		d.Await("rematch")
		d.Home()
		d.Press("versus", "quick")
		d.Await("lock")
		if got := latest(d).Seat(duel.Team2).Level; got != c.want {
			t.Errorf("after %s against the %v comes the %v, want the %v", name, c.last, got, c.want)
		}
	}
}

func TestTheFirstMatchesBringInAFewMasksEach(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	met := map[roster.Name]bool{"Boar": true, "Stag": true}
	for range 3 {
		d.Home()
		d.Press("versus", "quick")
		d.Await("got-it")
		for _, mask := range latest(d).Record.Built[duel.Team1] {
			if !met[mask.Name] {
				power := roster.UsualPowers(duel.Masks).Of(mask.Name)
				d.Expect(fmt.Sprintf("%v's %v: %s", mask.Name, power.Kind, power.Text()))
			}
			met[mask.Name] = true
		}
		d.Check("new-masks")
		d.Press("got-it")
	}
	d.Home()
	d.Press("versus", "quick")
	d.Wait(1)
	if d.Has("got-it") {
		t.Error("the introductions go on")
	}
}
