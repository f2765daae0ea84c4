// Package replay holds the screens that look back on a match: its replay, and its review.
package replay

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A replayScreen shows a record, which nothing here can change.
type replayScreen struct {
	app      *app.App
	game     *play.Game
	mode     app.Mode
	setting  duelview.Setting
	back     func()
	animator *lineup.Animator
	events   []duel.Event
	// roundStarts holds, for each round, the index of its first event.
	roundStarts []int
	// playing goes on to the end, and paused stops everything at once. With neither, the show ends with the duel that is under way.
	playing, paused bool
}

// Show plays a game from its start.
func Show(a *app.App, game *play.Game, back func()) { ShowIn(a, a.ModeOf(game), game, back) }

// ShowIn is [Show] for a game that no route claims, with the names and the setting of a mode.
func ShowIn(a *app.App, mode app.Mode, game *play.Game, back func()) {
	r := &replayScreen{app: a, game: game, mode: mode, back: back, events: play.Events(game.Record), playing: true}
	r.setting = mode.Options().Setting
	for i, event := range r.events {
		if _, ok := event.(duel.RoundBegan); ok {
			r.roundStarts = append(r.roundStarts, i)
		}
	}
	r.seek(0)
	r.show()
}

func (r *replayScreen) show() {
	r.app.Show(r)
	r.bookmark()
}

// bookmark brings a reload back to the replay, since one that came by link is stored nowhere.
func (r *replayScreen) bookmark() {
	share.Bookmark(r.app.Shell, record.Link{Purpose: record.Replay, Record: r.game.Record})
}

func (r *replayScreen) review() {
	showReview(r.app, r.game, r.show)
	r.bookmark()
}

// WatchButton returns the button that shows a game's replay.
func WatchButton(a *app.App, game *play.Game, back func()) ui.Control {
	return ui.Control{ID: "watch", Label: "Watch again", Press: func() { Show(a, game, back) }}
}

// seek jumps to just before an event.
func (r *replayScreen) seek(event int) {
	r.animator = lineup.NewAnimator(r.app.Shell, r.setting, r.game.Record, r.events[:event])
	r.paused = false
}

func (r *replayScreen) ended() bool { return r.animator.Board.Shown == len(r.events) }

// queueDuel queues the events up to the start of the duel after the next.
func (r *replayScreen) queueDuel() {
	ahead := r.events[r.animator.Board.Shown:]
	fought := false
	for i, event := range ahead {
		switch event.(type) {
		case duel.DuelEnded:
			fought = true
		case duel.RoundBegan, duel.Called, duel.DuelBegan:
			if fought {
				r.animator.Queue(ahead[:i])
				return
			}
		}
	}
	r.animator.Queue(ahead)
}

func (r *replayScreen) Update(dt float64) {
	if r.paused {
		return
	}
	if r.playing && r.animator.Idle() {
		r.playing = !r.ended()
		r.queueDuel()
		r.app.Surface().Refresh()
	}
	r.animator.Play(dt)
}

func (r *replayScreen) Rhythm() sound.Rhythm { return r.setting.Rhythm }

func (r *replayScreen) Tension() float64 { return 0.3 + 0.6*r.animator.Night() }

func (r *replayScreen) Layout(f *ui.Frame) {
	header := shell.Header{
		Title: ui.Pick(f, "Replay: "+app.NameIn(r.mode), "Replay", "Replay"),
		Back:  r.back,
		Buttons: []ui.Control{{
			ID: "review", Icon: "graph", Name: "Review", Hint: "Review: see where the match turned.", Disabled: len(r.roundStarts) == 0,
			Press: r.review,
		}},
		Menu: []ui.Control{r.animator.FightersButton(), duelview.LogMenuItem(r.app.Shell, r.game, &r.animator.Board), share.Button(r.app.Shell, r.game)},
	}
	toggle := ui.Control{ID: "play", Icon: "play", Name: "Play", Default: true, Shortcut: "p", Press: r.toggle}
	if r.playing {
		toggle.Icon = "pause"
		toggle.Name = "Pause"
	}
	controls := ui.Stack(ui.TightGap, ui.Fixed(ui.ButtonHeight, func(row geom.Rect) { r.layoutScrubber(f, row) }), f.ButtonRow(toggle,
		ui.Control{ID: "step", Icon: "skip", Name: "Step to the next duel", Hint: "Show one duel.", Shortcut: "s", Press: r.step},
		ui.Control{ID: "play-on", Label: "Play on from here", Hint: "Take over at the start of this round, in a new match.", Press: r.openTakeOver},
	))
	r.animator.LayoutBattle(f, r.caption(), controls, func() { r.app.Header(f, header) })
	if r.paused {
		f.Hold()
	}
}

// caption is the animator's, except at the end of a record that has no winner.
func (r *replayScreen) caption() string {
	switch side, resigned := r.game.Resigner(); {
	case !r.ended() || !r.animator.Idle():
	case resigned:
		return fmt.Sprintf("%s resigns, and %s wins.", r.mode.LeaderName(side), r.mode.LeaderName(side.Rival()))
	case !r.game.Finished():
		return "The match was played no further."
	}
	return r.animator.Caption()
}

func (r *replayScreen) round() int { return max(r.animator.Board.Round, 1) }

func (r *replayScreen) layoutScrubber(f *ui.Frame, row geom.Rect) {
	const speedWidth = 92
	rounds := len(r.roundStarts)
	speed := lineup.SpeedButton(r.app.Shell)
	speed.Box = row.CutRight(speedWidth, ui.Gap)
	f.Slab(row, f.Theme.Panel)
	f.Add(ui.Control{
		ID: "round", Role: ui.RoleSlider, Box: row.Inset(6, 0), Label: fmt.Sprintf("Round %d of %d", r.round(), max(rounds, 1)), Disabled: rounds < 2,
		Range: &ui.Range{Min: 1, Max: max(rounds, 2), Value: r.round(), Color: f.Theme.Accent, Set: func(to int) { r.seek(r.roundStarts[to-1] + 1) }},
	})
	f.Add(speed)
}

func (r *replayScreen) toggle() {
	if r.ended() && !r.playing {
		r.seek(0)
	}
	r.paused = r.playing
	r.playing = !r.playing
}

func (r *replayScreen) step() {
	r.playing = false
	r.paused = false
	if r.animator.Idle() {
		r.queueDuel()
	} else {
		r.animator.Skip()
	}
}

func (r *replayScreen) openTakeOver() {
	choices := 0
	_, _ = r.game.Record.Replay(func(step *record.Step) { // the record has been replayed once already
		if step.Before.Round() < r.round() {
			choices++
		}
	})
	leading := func(sides ...duel.Side) func() {
		return func() { r.app.TakeOver(r.game, r.game.Record.Before(choices), sides...) }
	}
	var buttons []ui.Control
	for side := range duel.Side(2) {
		tribe := stage.TribeOf(side)
		buttons = append(buttons, ui.Control{ID: "lead-" + tribe.Key, Label: "Lead " + tribe.Name, Icon: tribe.Key, Press: leading(side)})
	}
	buttons = append(buttons, ui.Control{ID: "lead-both", Label: "Two people", Press: leading(duel.Team1, duel.Team2)})
	r.app.Offer(fmt.Sprintf("From round %d", r.round()), buttons...)
}
