package gauntlet

import (
	"bytes"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/shell"
)

// A journey leads a saved run from phase to phase. Between fights it is the screen that the shell shows.
type journey struct {
	app  *app.App
	save *library.SavedRun
	run  *gauntlet.Run

	scene ui.Screen
	tabs  shell.TabWatch
}

func newJourney(a *app.App, save *library.SavedRun) *journey {
	return &journey{app: a, save: save, run: &save.Value.Run}
}

// begin starts a run, with a friend's score to beat or zero.
func begin(a *app.App, terms gauntlet.Terms, toBeat int) {
	run, err := gauntlet.New(terms)
	if err != nil { // the screens offer only valid terms
		panic(err)
	}
	attempt := library.Attempt{ID: a.Rand.Uint32(), Run: *run, Before: progress.Load(a.Store).Baseline(terms.Tier), ToBeat: toBeat}
	j := newJourney(a, library.Runs(a.Store).New(attempt))
	j.write()
	j.proceed()
}

// beginAt starts a run with a new seed, and all that the player has unlocked.
func beginAt(a *app.App, tier gauntlet.Tier) {
	begin(a, gauntlet.Terms{Seed: a.Rand.Uint32(), Tier: tier, Unlocks: progress.Load(a.Store).Unlocks()}, 0)
}

// resume takes up a run where it stands, which another tab may have changed since it was listed.
func resume(a *app.App, save *library.SavedRun) {
	save.Refresh()
	newJourney(a, save).proceed()
}

// proceed shows what the run needs next.
func (j *journey) proceed() {
	switch {
	case j.save.Value.InFight():
		playFight(j)
	case j.run.Phase == gauntlet.Starting:
		j.show(ui.Still((&startersScene{journey: j}).layout))
	case j.run.Phase == gauntlet.Scouting:
		showTrail(j)
	case j.run.Phase == gauntlet.Rewarding:
		showRewards(j)
	default:
		showEnding(j)
	}
}

func (j *journey) show(scene ui.Screen) {
	j.scene = scene
	j.app.Show(j)
	if !j.run.Over() {
		j.app.BookmarkUnfinished()
	}
}

// write saves what the run has earned, and then the run, so that no interruption can lose the first.
func (j *journey) write() {
	progress.Load(j.app.Store).NoteRun(j.run)
	j.save.Write()
}

// decide makes a move and saves it, unless another tab has got there first. It reports whether it did.
func (j *journey) decide(move func() error) bool {
	if j.GiveWay() {
		return false
	}
	if err := move(); err != nil {
		j.app.Alert("The run cannot go on that way: " + err.Error() + ".")
		return false
	}
	j.save.Value.ResumePoint = play.ResumePoint{}
	j.write()
	return true
}

// advance is decide for a move that ends the phase.
func (j *journey) advance(effect sound.Effect, move func() error) {
	if j.decide(move) {
		j.app.Sound.Play(effect, 1)
		j.proceed()
	}
}

// GiveWay reports whether it has replaced the run with what another tab has made of it.
func (j *journey) GiveWay() bool {
	shown := j.run.Moves
	if !j.save.Refresh() {
		return false
	}
	if !bytes.Equal(shown, j.run.Moves) {
		j.app.TellOfOtherTab("run")
	}
	resume(j.app, j.save)
	return true
}

func (j *journey) abandon() error {
	j.run.Abandon()
	return nil
}

func (j *journey) abandonButton() ui.Control {
	return ui.Control{ID: "abandon", Label: "Abandon run", Press: func() {
		j.app.Confirm("Abandon the run?", "It ends here, with the score that it has.", "Abandon", func() { j.advance(sound.Sink, j.abandon) })
	}}
}

func (j *journey) region() region { return regionOf(j.run.Stage()) }

// header lays out the bar over a decision.
func (j *journey) header(f *ui.Frame, title string) {
	j.app.Header(f, shell.Header{Title: title, Buttons: []ui.Control{j.totemsButton()}, Menu: []ui.Control{j.abandonButton()}})
}

func (j *journey) Update(dt float64) {
	j.scene.Update(dt)
	if j.tabs.Due(dt) {
		j.GiveWay()
	}
}

func (j *journey) Layout(f *ui.Frame) { j.scene.Layout(f) }

func (j *journey) Rhythm() sound.Rhythm { return j.region().Rhythm }

// Tension quickens the drums as the boss comes nearer.
func (j *journey) Tension() float64 {
	const calm, perFight = 0.12, 0.15
	return calm + perFight*float64(j.run.Cleared()%gauntlet.StageLength)
}
