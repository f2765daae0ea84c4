package e2e

import (
	"fmt"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// recklessRun takes the first three recruits and the harder rivals, buys nothing else, and never changes its order.
func recklessRun(terms gauntlet.Terms) (*gauntlet.Run, error) {
	run, err := gauntlet.New(terms)
	for err == nil && !run.Over() {
		switch {
		case len(run.Team) < gauntlet.StartingTeam:
			err = run.Play(gauntlet.Buy(len(run.Team), 0))
		case run.Phase == gauntlet.Shopping:
			err = run.Play(gauntlet.Challenge(len(run.Rivals) - 1))
		default:
			err = run.FightWith(func(view *duel.View) duel.Choice { return duel.Order(view.Standing(gauntlet.PlayerSide)...) })
		}
	}
	return run, err
}

// shortRun returns the shortest of many reckless runs that win their first fight and lose their second.
func shortRun(t *testing.T) *gauntlet.Run {
	t.Helper()
	var shortest *gauntlet.Run
	for seed := range uint32(1000) {
		run, err := recklessRun(gauntlet.Terms{Seed: seed, Tier: gauntlet.FirstTier})
		if err != nil {
			t.Fatal(err)
		}
		if run.Cleared() == 1 && (shortest == nil || len(run.Moves) < len(shortest.Moves)) {
			shortest = run
		}
	}
	if shortest == nil {
		t.Fatal("no run is lost in its second fight")
	}
	return shortest
}

func TestARunByLinkIsPlayedToItsEndAcrossAReload(t *testing.T) {
	t.Parallel()
	want := shortRun(t)
	p := launch(t, phone(), veteran())
	p.open(want.Link(serve(t, builtSite)))
	p.press("accept", "offer-1", "offer-2", "offer-3", "rival-2", "challenge")
	p.playOut("lock", "rival-2")
	p.press("rival-2", "challenge")
	p.await("lock")
	p.reload()
	p.press("continue")
	p.playOut("lock", "again")
	// The browser has made the same run as this machine.
	p.expect("Fallen in fight 2", fmt.Sprint("Score: ", want.Score()), fmt.Sprintf("Your friend's %d stands.", want.Score()))
	p.reload()
	p.await("gauntlet")
	if p.has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
}
