// Package lesson is Learn to play: a few one-round drills.
package lesson

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/campaign"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/gauntlet"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/versus"
)

// Route is the route to the drills, which the title offers until they are done or skipped.
func Route() app.Route {
	return app.Route{
		ID: "learn", Icon: "play", Label: "Learn to play", Open: openLesson,
		Standing: func(a *app.App) app.Standing {
			switch p := progress.Load(a.Store); {
			case p.Learned(progress.FirstLesson):
				return app.Hidden
			case p.Reached() > 0: // whoever has beaten a rival is no newcomer
				return app.Listed
			}
			return app.Inviting
		},
		Mode: func(a *app.App, game *play.Game) app.Mode {
			all := drills()
			place := slices.IndexFunc(all, func(d drill) bool { return d.modeKey() == game.ModeKey })
			if place < 0 || len(game.Record.Choices) < all[place].prelude {
				return nil
			}
			return lessonMode{Mode: freeplay.New(a, game), drill: all[place], place: place, count: len(all)}
		},
	}
}

// openLesson goes to the first drill that has not been won, as it was left.
func openLesson(a *app.App) {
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
	return app.Options{Advice: m.drill.brief, FewerButtons: true}
}

func (m lessonMode) WayOut(ui.Control) ui.Control {
	return ui.Control{ID: "skip-lesson", Label: "Skip lesson", Press: func() {
		m.App.Confirm("Skip the lesson?", "How to play, on the title, has it whenever you want it.", "Skip", m.skip)
	}}
}

func (m lessonMode) skip() {
	m.Progress().Learn(progress.FirstLesson)
	m.App.CloseMatches(m.drill.modeKey())
	m.App.Home()
}

// Terms stop the match after one round, and have the rivals give the reverse of the order that is guessed for them.
func (m lessonMode) Terms() play.Terms {
	opening := m.Game.Record.Before(m.drill.prelude)
	start, _ := opening.Replay(nil) // it is part of a valid record
	return play.Terms{
		Solver: func(match *duel.Match) play.Thinker { return lastChoice{match} },
		Over:   func(match *duel.Match) bool { return match.Round() > start.Round() },
	}
}

type lastChoice struct{ match *duel.Match }

func (c lastChoice) Step(int) (duel.Choice, bool) {
	choices := c.match.AppendChoices(nil)
	return choices[len(choices)-1], true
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
	ending := app.Ending{Others: []ui.Control{m.WayOut(ui.Control{})}, Back: m.App.Home}
	if !freeplay.Won(s) {
		ending.Title = "Not quite"
		ending.Banner = &duelview.Banner{Side: duel.Team1, Message: m.drill.tip}
		ending.Lead = again
		return ending
	}
	ending.Title = "You win!"
	ending.Prelude = m.drill.prelude
	ending.Epilogue = m.layoutMoral
	if m.last() {
		ending.Lead = ui.Control{ID: "onward", Label: "The Gauntlet", Press: func() { gauntlet.ShowCamp(m.App) }}
		ending.Others = []ui.Control{
			{ID: "quick", Label: "Quick match", Press: func() { versus.BeginQuickMatch(m.App) }},
			{ID: "road", Label: "Road to Chief", Press: func() { campaign.ShowRoad(m.App) }},
		}
	} else {
		ending.Lead = ui.Control{ID: "onward", Label: "Next", Press: func() { drills()[m.place+1].begin(m.App) }}
	}
	return ending
}

func (m lessonMode) layoutMoral(f *ui.Frame, room geom.Rect) {
	f.Text(room.Inset(ui.Gap, 0), m.drill.moral, f.Bold(ui.BannerText).Center())
}
