package gauntlet

import (
	"bytes"

	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/shell"
)

// A journey leads a saved run from phase to phase. Between fights it is the screen that the shell shows.
type journey struct {
	app  *app.App
	save *library.SavedRun
	run  *gauntlet.Run
	// unlocks are the player's, which a daily run's or a friend's are not.
	unlocks gauntlet.Unlocks
	// goalMet is set once the run has done what the next unlock asks.
	goalMet bool

	scene ui.Screen
	tabs  shell.TabWatch
}

func newJourney(a *app.App, save *library.SavedRun) *journey {
	return &journey{app: a, save: save, run: &save.Value.Run}
}

// begin starts a run, with a friend's score to beat or zero. If one on the same terms is under way, it takes that up.
func begin(a *app.App, terms gauntlet.Terms, toBeat int) {
	save := openRun(a, terms)
	if save == nil {
		run, err := gauntlet.New(terms)
		if err != nil { // the screens offer only valid terms
			panic(err)
		}
		save = library.Runs(a.Store).New(library.Attempt{ID: a.Rand.Uint32(), Run: *run})
	}
	save.Value.ToBeat = max(save.Value.ToBeat, toBeat)
	save.Write()
	resume(a, save)
}

func openRun(a *app.App, terms gauntlet.Terms) *library.SavedRun {
	return library.OpenRun(a.Store, func(open gauntlet.Terms) bool { return open == terms })
}

// beginAt starts a run with all that the player has unlocked, and a seed that repeats none of the last run's bosses.
func beginAt(a *app.App, tier gauntlet.Tier) {
	terms := gauntlet.Terms{Seed: a.Rand.Uint32(), Tier: tier, Unlocks: progress.Load(a.Store).Unlocks()}
	last := store.First(library.Runs(a.Store).Where(func(*store.Entry) bool { return true }))
	for last != nil && shareABoss(terms, last.Value.Run.Terms) {
		terms.Seed = a.Rand.Uint32()
	}
	begin(a, terms, 0)
}

func shareABoss(a, b gauntlet.Terms) bool {
	for stage := range gauntlet.Stages {
		if a.BossOf(stage).Key == b.BossOf(stage).Key {
			return true
		}
	}
	return false
}

// resume takes up a run where it stands, which another tab may have changed since it was listed.
func resume(a *app.App, save *library.SavedRun) {
	save.Refresh()
	j := newJourney(a, save)
	j.noteProgress() // in case the storage refused it before
	j.proceed()
}

// proceed shows what the run needs next.
func (j *journey) proceed() {
	switch j.run.Phase {
	case gauntlet.Shopping:
		j.show(ui.Still(j.layoutMarket))
	case gauntlet.Fighting:
		playFight(j)
	default:
		showEnding(j)
	}
}

func (j *journey) show(scene ui.Screen) {
	j.scene = scene
	j.app.Show(j)
	if !j.save.Value.Closed {
		j.app.BookmarkSave(j.save.Key)
	}
}

func (j *journey) noteProgress() {
	p := progress.Load(j.app.Store)
	p.NoteRun(j.run, j.save.Value.News)
	j.unlocks = p.Unlocks()
	goal, ok := j.unlocks.Next()
	j.goalMet = ok && goal.MetBy(j.run)
}

// change changes the run and saves it with all that it has earned, unless another tab has got there first. It reports whether it did.
func (j *journey) change(apply func()) bool {
	if j.GiveWay() {
		return false
	}
	wasOver := j.run.Over()
	apply()
	if j.run.Over() && !wasOver {
		j.save.Value.News = progress.Load(j.app.Store).NewsOf(j.run)
	}
	j.save.Write()
	j.noteProgress()
	return true
}

// play is change for one move.
func (j *journey) play(move gauntlet.Move) bool {
	return j.change(func() {
		if err := j.run.Play(move); err != nil { // the screens offer only what the run allows
			panic(err)
		}
	})
}

// abandon ends the run. A fight that is already decided counts first.
func (j *journey) abandon() bool {
	return j.change(func() {
		j.save.Value.Settle()
		j.run.Abandon()
	})
}

func (j *journey) abandonButton() ui.Control {
	return ui.Control{ID: "abandon", Label: "Abandon run", Press: func() {
		j.app.Confirm("Abandon the run?", "It ends here, with the score that it has.", "Abandon", func() {
			if j.abandon() {
				j.proceed()
			}
		})
	}}
}

// GiveWay reports whether it has replaced the run with what another tab has made of it.
func (j *journey) GiveWay() bool {
	shown := j.save.Value
	if !j.save.Refresh() {
		return false
	}
	if !bytes.Equal(shown.Run.Moves, j.run.Moves) || !bytes.Equal(shown.Choices, j.save.Value.Choices) {
		j.app.TellOfOtherTab("run")
	}
	resume(j.app, j.save)
	return true
}

func (j *journey) region() region { return regionOf(j.run.Stage()) }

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
