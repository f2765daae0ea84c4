package scenes

import (
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/play"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A battle is the screen on which duels are fought, and automatic decisions are made.
type battle struct {
	*table
	// skipping shows nothing until the round is over.
	skipping bool
	// shown is how many events the board had when the screen came up.
	shown int
	// While hurrying, credit is the rounds that may be played now, and hurried counts those so far.
	credit, hurried float64
	// always turns the next answer about an upgrade into the fighter's plan.
	always bool
	// asking is set while that question is up.
	asking bool
}

func (t *table) showBattle() { t.show(&battle{table: t, shown: t.director.board.Shown}) }

func (b *battle) Update(dt float64) {
	s, d := b.session, b.director
	if s.Hurrying() && s.Automatic() {
		b.asking = false
		b.hurry(dt)
		return
	}
	d.play(dt * float64(b.Settings().Speed))
	// A leader thinks while the last blows are still being shown.
	inSlices(b.Shell, dt, func() bool {
		if b.skipping {
			d.skip()
			b.skipping = !b.betweenRounds()
		}
		if !s.Automatic() {
			return true
		}
		if !s.Think(slicePositions) {
			return false
		}
		if !d.idle() || b.paused() {
			return true
		}
		b.check(s.Act())
		d.take(s.Events())
		b.Surface().Refresh()
		return false
	})
	asks := b.asksUpgrade()
	switch {
	case asks && !b.asking:
		d.call(d.duelists[:]...) // after a hurry, others may be in the ring
		b.Surface().Reset()
	case !asks && d.idle() && !s.Automatic() && !b.paused():
		b.proceed()
	}
	b.asking = asks
}

// hurry plays whole rounds unshown, faster and faster.
func (b *battle) hurry(dt float64) {
	const firstRate, topRate = 2, 30 // rounds a second
	s, d := b.session, b.director
	if len(d.queue) > 0 {
		d.skip()
	}
	d.play(dt)
	b.credit = min(b.credit+dt*min(firstRate+b.hurried/2, topRate), topRate/4)
	inSlices(b.Shell, dt, func() bool {
		if b.credit < 0 || !s.Automatic() || !s.Hurrying() {
			return true
		}
		if s.Think(slicePositions) {
			b.check(s.Act())
			b.flash(s.Events())
		}
		return false
	})
	b.Surface().Refresh()
}

func (b *battle) flash(events []duel.Event) {
	if !b.session.Hurrying() { // these are what stopped it, so they are worth watching
		b.director.take(events)
		return
	}
	b.director.glimpse(events)
	for _, event := range events {
		switch e := event.(type) {
		case duel.DuelEnded:
			b.director.spar(e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID)
		case duel.RestBegan:
			b.credit, b.hurried = b.credit-1, b.hurried+1
		}
	}
}

// betweenRounds reports whether a round has just been shown to its end.
func (b *battle) betweenRounds() bool {
	view, board := b.session.View(), &b.director.board
	return b.director.idle() && board.Shown > b.shown && view.Round() > board.Round
}

// paused reports whether the screen waits for the people who will give the next orders.
func (b *battle) paused() bool {
	s := b.session
	return b.betweenRounds() && !s.Record.Rules.HasCallOuts() && !s.Hurrying() && s.Attended()
}

func (b *battle) asksUpgrade() bool {
	s, view := b.session, b.session.View()
	return b.director.idle() && view.Next().Phase == duel.Upgrading && s.Local(view.Side) && !s.Automatic()
}

func (b *battle) Layout(f *ui.Frame) {
	d := b.director
	plan := planArena(f, shell.Room(f), 1)
	title, buttons := "Round "+strconv.Itoa(max(d.board.Round, 1)), []ui.Control(nil)
	if b.asking {
		buttons = append(buttons, b.hintButton(func(choice duel.Choice) { b.always = false; b.answer(choice, play.Ask) }))
		plan.stage.H = min(plan.stage.H, plan.panel.Y-plan.stage.Y+ui.Pick(f, 40.0, 16, 40))
	}
	d.paintStage(f, plan.stage)
	b.header(f, title, buttons...)
	if b.asking {
		b.layoutUpgrade(f, plan.panel)
		return
	}
	if b.paused() {
		d.layoutRecap(f, plan.stage)
	} else {
		f.Animate()
	}
	d.layoutBoard(f, plan, b.caption())
	f.Buttons(plan.dock, ui.Control{ID: "log", Icon: "log", Name: "Log", Shortcut: "l", Press: b.openLog}, speedButton(b.Shell), b.mainButton())
}

func (b *battle) caption() string {
	s, d := b.session, b.director
	switch {
	case s.Hurrying():
		return "The rounds fly by."
	case b.paused() && d.board.Rules.HasUpgrades():
		return "A duel tires a fighter, and pays:\n" + changeWords(d.board.Rules.Change(duel.Fatigue, false))
	case b.paused():
		return "The round is over."
	case d.idle() && s.Automatic() && !s.Local(s.Turn()):
		return leaderName(s.Game, s.Turn()) + " is thinking…"
	}
	return d.caption
}

func (b *battle) mainButton() ui.Control {
	s := b.session
	switch {
	case b.paused():
		return ui.Control{ID: "next", Look: ui.Primary, Label: "Next round", Default: true, Press: b.proceed}
	case s.Delegated():
		return ui.Control{ID: "stop", Look: ui.Primary, Label: "Stop", Icon: "stop", Default: true, Press: s.Stop}
	case !s.Attended():
		return ui.Control{ID: "finish", Look: ui.Primary, Label: "Finish", Default: true, Press: func() { b.finishFor(duel.Team1, duel.Team2) }}
	}
	return ui.Control{ID: "skip", Look: ui.Primary, Label: "Skip", Icon: "skip", Default: true, Shortcut: "s", Press: func() { b.skipping = true }}
}

func speedButton(sh *shell.Shell) ui.Control {
	speeds, speed := []int{1, 2, 4, store.MaxSpeed}, sh.Settings().Speed
	return ui.Control{
		ID: "speed", Label: "Speed " + strconv.Itoa(speed) + "×", Shortcut: "f", Hint: "How fast duels are shown. It changes no result.",
		Press: func() {
			sh.ChangeSettings(func(s *store.Settings) { s.Speed = speeds[(slices.Index(speeds, speed)+1)%len(speeds)] })
		},
	}
}
