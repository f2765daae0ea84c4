// Package lesson is Learn to play: a few one-round drills.
package lesson

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/gauntlet"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/versus"
)

// Route claims the tries at drills.
func Route() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		all := drills()
		place := slices.IndexFunc(all, func(d drill) bool { return d.modeKey() == game.ModeKey })
		if place < 0 {
			return nil
		}
		return lessonMode{Mode: freeplay.New(a, game), drill: all[place], place: place, count: len(all)}
	}}
}

// IsDue reports whether the lesson has been neither finished nor skipped.
func IsDue(a *app.App) bool { return !progress.Load(a.Store).Learned(progress.FirstLesson) }

// Resume goes to the first drill that has not been won, as it was left.
func Resume(a *app.App) {
	p := progress.Load(a.Store)
	all := drills()
	next := all[max(slices.IndexFunc(all, func(d drill) bool { return !p.Learned(d.lesson) }), 0)]
	if save := store.First(library.OpenMatches(a.Store, next.modeKey())); save != nil {
		a.Resume(save)
	} else {
		next.begin(a)
	}
}

// Begin starts the first drill.
func Begin(a *app.App) { drills()[0].begin(a) }

func (d drill) begin(a *app.App) {
	a.CloseMatches(d.modeKey())
	a.Begin(d.game())
}

// lessonMode is one try at a drill.
type lessonMode struct {
	freeplay.Mode
	drill        drill
	place, count int
}

func (m lessonMode) last() bool { return m.place == m.count-1 }

func (lessonMode) LeaderName(side duel.Side) string { return duelview.TribeName(side) }

// Header has no hint, which would play for the match and not for the round.
func (m lessonMode) Header(usual shell.Header, _ int) shell.Header {
	return shell.Header{Title: fmt.Sprintf("%d of %d: %s", m.place+1, m.count, m.drill.title), Menu: usual.Menu}
}

func (m lessonMode) Options() app.Options {
	return app.Options{Advice: m.drill.brief, OwnButton: new(m.skipButton())}
}

func (m lessonMode) skipButton() ui.Control {
	return ui.Control{ID: "skip-lesson", Label: "Skip lesson", Press: func() {
		m.App.Confirm("Skip the lesson?", "The title's menu has it whenever you want it.", "Skip", m.skip)
	}}
}

func (m lessonMode) skip() {
	m.Progress().Learn(progress.FirstLesson)
	m.App.CloseMatches(m.drill.modeKey())
	m.App.Home()
}

// Terms stop the match after one round.
func (m lessonMode) Terms() play.Terms {
	return play.Terms{Script: m.drill.rivalOrder, Over: func(match *duel.Match) bool { return match.Round() > 1 }}
}

func (m lessonMode) Earn(s *play.Session) {
	if !freeplay.Won(s) {
		return
	}
	m.Progress().Learn(m.drill.lesson)
	if m.last() {
		m.Progress().Learn(progress.FirstLesson)
	}
}

func (m lessonMode) Ending(s *play.Session, _ func()) app.Ending {
	again := ui.Control{ID: "retry", Label: "Try again", Press: func() { m.drill.begin(m.App) }}
	ending := app.Ending{Others: []ui.Control{m.skipButton()}, Back: m.App.Home}
	if !freeplay.Won(s) {
		ending.Title = "Not quite"
		ending.Banner = &duelview.Banner{Side: duel.Team1, Message: m.drill.tip}
		ending.Lead = again
		return ending
	}
	ending.Title = "You win!"
	ending.Prelude = m.drill.prelude()
	blow := m.herosBlow()
	ending.Epilogue = func(f *ui.Frame) ui.Block {
		return ui.Stack(ui.WideGap,
			f.TextBlock(m.drill.moral, f.Bold(ui.BannerText)),
			f.TextBlock(blow, f.Regular(ui.BodyText).In(f.Theme.Accent)),
		)
	}
	if m.last() {
		ending.Lead = ui.Control{ID: "onward", Label: "Play Versus", Press: func() { versus.BeginAgainstComputer(m.App) }}
		ending.Others = []ui.Control{
			{ID: "gauntlet", Label: "The Gauntlet", Press: func() { gauntlet.ShowCamp(m.App) }},
			{ID: "home", Label: "Main menu", Press: m.App.Home},
		}
	} else {
		ending.Lead = ui.Control{ID: "onward", Label: "Next", Press: func() { drills()[m.place+1].begin(m.App) }}
	}
	return ending
}

// herosBlow works out the blow that the drill is about, as it was struck.
func (m lessonMode) herosBlow() string {
	for _, event := range play.Events(m.Game.Record) {
		if blow, ok := event.(duel.Summed); ok && blow.Attacker.ID.Side() == duel.Team1 && m.Game.Record.Built[duel.Team1][blow.Attacker.ID.Slot()].Name == m.drill.hero {
			return fmt.Sprintf("%s's blow: %s", m.drill.hero, explain.Sum(blow.Terms))
		}
	}
	return ""
}
