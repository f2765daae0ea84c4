package e2e

import (
	"errors"
	"fmt"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// recklessRun plays a run with the harder rivals and the first rewards, and never changes its order.
func recklessRun(terms gauntlet.Terms) (*gauntlet.Run, error) {
	run, err := gauntlet.New(terms)
	for err == nil && !run.Over() {
		switch run.Phase {
		case gauntlet.Starting:
			err = run.Start(0, 1)
		case gauntlet.Scouting:
			err = run.Challenge(len(run.Rivals) - 1)
		case gauntlet.Rewarding:
			err = run.Take(0, 0)
		default:
			view, viewErr := run.View()
			err = errors.Join(viewErr, run.Order(duel.Order(view.Standing(gauntlet.PlayerSide)...)))
		}
	}
	return run, err
}

// shortRun returns the shortest of many reckless runs that win their first fight and lose their second.
func shortRun(t *testing.T) *gauntlet.Run {
	t.Helper()
	var shortest *gauntlet.Run
	for seed := range uint32(1000) {
		run, err := recklessRun(gauntlet.Terms{Seed: seed, Tier: gauntlet.LastTier})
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
	p.press("accept", "starter-1", "starter-2", "set-out", "rival-2", "challenge")
	p.playOut("lock", "next", "onward")
	p.press("onward", "reward-1", "take", "rival-2", "challenge", "lock")
	p.reload()
	p.press("continue")
	p.playOut("lock", "next", "onward")
	p.press("onward")
	// The browser has made the same run as this machine.
	p.expect("Fallen in the Marsh", fmt.Sprint("Score: ", want.Score()), fmt.Sprintf("Your friend's %d stands.", want.Score()))
	p.reload()
	p.await("gauntlet")
	if p.has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
}
