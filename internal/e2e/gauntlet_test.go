package e2e

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"fmt"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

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
	checkSavedPicture(t, p)
	p.reload()
	p.await("gauntlet")
	if p.has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
}

// checkSavedPicture saves the poster of the run that has ended, and checks that the file is that part of the screen.
func checkSavedPicture(t *testing.T, p *tab) {
	t.Helper()
	downloads := t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	if err != nil {
		t.Fatal(err)
	}
	p.press("share", "save-picture")
	var picture image.Image
	eventually(t, "the picture is downloaded", func() bool {
		file, _ := os.ReadFile(filepath.Join(downloads, "gauntlet.png"))
		picture, err = png.Decode(bytes.NewReader(file))
		return err == nil
	})
	want := eval[float64](p, control("poster")+".getBoundingClientRect().width * devicePixelRatio")
	size := picture.Bounds().Size()
	if math.Abs(float64(size.X)-want) > 2 || picture.At(1, 1) == picture.At(size.X/2, size.Y/2) {
		t.Errorf("the picture is %v, and %.0f wide on the screen, or else it is blank", size, want)
	}
}
