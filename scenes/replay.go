package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A replay shows a record, which nothing here can change.
type replay struct {
	*shell.Shell
	*director
	game   *play.Game
	events []duel.Event
	// starts holds, for each round, the index of its first event.
	starts []int
	// playing goes on to the end. Otherwise the show stops after the duel that is under way.
	playing, frozen bool
	back            func()
}

func showReplay(sh *shell.Shell, game *play.Game, back func()) {
	p := &replay{Shell: sh, game: game, events: play.Events(game.Record), playing: true, back: back}
	for i, event := range p.events {
		if _, ok := event.(duel.RoundBegan); ok {
			p.starts = append(p.starts, i)
		}
	}
	p.seek(0)
	sh.Show(p)
}

// seek jumps to just before an event.
func (p *replay) seek(event int) {
	p.director = &director{sh: p.Shell, board: play.NewBoard(p.game.Record)}
	p.glimpse(p.events[:event])
	p.settle()
	p.frozen = false
}

func (p *replay) ended() bool { return p.board.Shown == len(p.events) }

// step queues the events up to the start of the duel after the next.
func (p *replay) step() {
	ahead, fought := p.events[p.board.Shown:], false
	end := slices.IndexFunc(ahead, func(event duel.Event) bool {
		switch event.(type) {
		case duel.DuelEnded:
			fought = true
		case duel.RoundBegan, duel.Called, duel.DuelBegan:
			return fought
		}
		return false
	})
	if end >= 0 {
		ahead = ahead[:end]
	}
	p.take(ahead)
}

func (p *replay) Update(dt float64) {
	if p.frozen {
		return
	}
	if p.playing && p.idle() {
		p.playing = !p.ended()
		p.step()
		p.Surface().Refresh()
	}
	p.play(dt * float64(p.Settings().Speed))
}

func (p *replay) Tension() float64 { return 0.3 + 0.6*p.night }

func (p *replay) Layout(f *ui.Frame) {
	plan := planArena(f, shell.Room(f), 2)
	p.paintStage(f, plan.stage)
	if p.frozen {
		f.Hold()
	}
	p.Header(f, shell.Header{
		Title: ui.Pick(f, "Replay: "+matchWords(p.game), "Replay", "Replay"), Back: p.back,
		Buttons: []ui.Control{{ID: "review", Icon: "graph", Name: "Review", Hint: "Review: see where the match turned.", Disabled: len(p.starts) == 0, Press: func() {
			showReview(p.Shell, p.game, func() { p.Show(p) })
		}}},
		Menu: []ui.Control{
			{ID: "menu-log", Label: "Log", Press: func() { openLog(p.Shell, p.game.Record, &p.board) }},
			{ID: "share", Label: "Share", Press: func() { openShare(p.Shell, p.game) }},
		},
	})
	p.layoutBoard(f, plan, p.caption)

	round, top := max(p.board.Round, 1), plan.dock.Row(0, 2, 4)
	speed := speedButton(p.Shell)
	speed.Box = top.CutRight(92, ui.Gap)
	f.Slab(top, f.Theme.Panel)
	f.Add(ui.Control{
		ID: "round", Role: ui.RoleSlider, Box: top.Inset(6, 0), Label: fmt.Sprintf("Round %d of %d", round, max(len(p.starts), 1)),
		Disabled: len(p.starts) < 2,
		Range:    &ui.Range{Min: 1, Max: max(len(p.starts), 2), Value: round, Color: f.Theme.Accent, Set: func(to int) { p.seek(p.starts[to-1] + 1) }},
	})
	f.Add(speed)
	toggle := ui.Control{ID: "play", Icon: "play", Name: "Play", Default: true, Shortcut: "p", Press: p.toggle}
	if p.playing {
		toggle.Icon, toggle.Name = "pause", "Pause"
	}
	f.Buttons(plan.dock.Row(1, 2, 4), toggle,
		ui.Control{ID: "step", Icon: "skip", Name: "Step to the next duel", Hint: "Show one duel.", Shortcut: "s", Press: p.stepOnce},
		ui.Control{ID: "play-on", Label: "Play on from here", Hint: "Take over at the start of this round, in a new match.", Press: func() { p.openTakeOver(round) }},
	)
}

func (p *replay) toggle() {
	if p.ended() && !p.playing {
		p.seek(0)
	}
	p.playing, p.frozen = !p.playing, p.playing
}

func (p *replay) stepOnce() {
	p.playing, p.frozen = false, false
	if !p.idle() {
		p.skip()
		return
	}
	p.step()
}

func (p *replay) openTakeOver(round int) {
	choices := 0
	_, _ = p.game.Record.Replay(func(step *record.Step) { // the record has been replayed once already
		if step.Before.Round() < round {
			choices++
		}
	})
	lead := func(id, label, icon string, sides ...duel.Side) ui.Control {
		return ui.Control{ID: "lead-" + id, Label: label, Icon: icon, Press: func() { begin(p.Shell, play.TakeOver(p.game.Record, choices, sides...)) }}
	}
	var buttons []ui.Control
	for side := range duel.Side(2) {
		name := stage.TribeOf(side).Name
		buttons = append(buttons, lead(name, "Lead "+name, name, side))
	}
	p.Offer(fmt.Sprintf("From round %d", round), append(buttons, lead("both", "Two people", "", duel.Team1, duel.Team2))...)
}
