package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/lineup"
)

// A phase is what a match needs next. Each has a scene.
type phase int

const (
	drafting phase = iota + 1
	building
	ordering
	calling
	upgrading
	battling // events are being shown, or automatic decisions made
	waiting  // for a friend
	ended
)

// A pacer is a scene that stays up for many decisions, and says when the automatic ones may be made.
type pacer interface {
	ui.Screen
	pace() pace
	// moved is called after each automatic decision.
	moved()
	// lingers reports whether the scene waits for a press, though its phase may be over.
	lingers() bool
}

// A pace is how far the next automatic decision may get.
type pace int

const (
	holdOff pace = iota
	thinkAhead
	moveNow
)

// A matchFlow leads a match from phase to phase. It is the screen that the
// shell shows: the scene of the present phase, with the coach over it.
type matchFlow struct {
	*app.ActiveGame
	coach *coach.Coach
	// options are the mode's, as of the start of the phase.
	options app.Options
	// animator is nil until both teams stand ready.
	animator *lineup.Animator

	phase phase
	scene ui.Screen
	// onStage is set if the scene shows the lanes.
	onStage bool
	// battle is kept while a question about an upgrade interrupts it.
	battle *battleScene
}

// runMatch shows a match from wherever it stands.
func runMatch(game *app.ActiveGame) {
	m := &matchFlow{ActiveGame: game, options: game.Mode.Options()}
	m.Mode.Sync(m.Session)
	if m.interrupted() {
		return
	}
	m.coach = coach.New(m.Shell, m.Session, m.Mode.Lessons(m.Session), m.settle)
	m.takeEvents()
	m.proceed()
}

// due returns the phase that the match is in need of.
func (m *matchFlow) due() phase {
	s := m.Session
	switch {
	case m.animator != nil && (!m.animator.Idle() || s.Automatic()):
		return battling
	case s.Stage() == play.Finished:
		return ended
	case s.Stage() == play.Drafting:
		return drafting
	case s.LedBy(s.Turn(), play.Friend):
		return waiting
	case s.Stage() == play.Building:
		return building
	case s.Next().Phase == duel.Ordering:
		return ordering
	case s.Next().Phase == duel.Upgrading:
		return upgrading
	}
	return calling
}

// enter shows the scene of a phase.
func (m *matchFlow) enter(next phase) {
	last := m.phase
	m.phase = next
	m.options = m.Mode.Options()
	switch next {
	case drafting:
		m.show(&draftScene{flow: m})
	case building:
		showInSecret(m, "It is %s's turn to build a team.\n%s, look away!", showSetup)
	case ordering:
		if view := m.Session.View(); len(view.Standing(view.Side.Rival())) == 1 { // who has no order to give, and so nothing to gain by looking
			showOrder(m)
			return
		}
		showInSecret(m, "It is %s's turn to line up its fighters.\n%s, look away!", showOrder)
	case calling:
		showCall(m)
	case upgrading, battling:
		m.enterRing(last)
	case waiting:
		m.enterWaiting()
	case ended:
		m.markShownAndSave() // the ending may speak of what it has earned
		if onward := m.options.Onward; onward != nil {
			onward()
			return
		}
		showResult(m)
		m.Session.MarkEndingShown()
	}
}

// enterRing shows the battle, or a question about an upgrade.
func (m *matchFlow) enterRing(last phase) {
	sameBattle := last == upgrading || last == battling && m.phase == upgrading
	if !sameBattle {
		m.battle = newBattleScene(m)
	}
	var scene ui.Screen = m.battle
	if m.phase == upgrading {
		scene = newUpgradeScene(m)
	}
	m.showOnStage(scene)
}

// enterWaiting shows that a friend has the turn.
func (m *matchFlow) enterWaiting() {
	scene := &waitingScene{flow: m}
	if m.animator != nil {
		m.showOnStage(scene)
	} else {
		m.show(scene)
	}
	m.Announce(paint.Plain(scene.awaited()))
}

// showOnStage shows a scene that has the lanes. From another such there is no cut.
func (m *matchFlow) showOnStage(scene ui.Screen) {
	stays := m.onStage
	m.show(scene)
	m.onStage = true
	if stays {
		m.SkipFade()
	} else {
		m.animator.Cut()
	}
}

// show fades in a scene, and saves the game that it shows.
func (m *matchFlow) show(scene ui.Screen) {
	m.scene, m.onStage = scene, false
	m.Show(m)
	m.markShownAndSave()
}

// markShownAndSave saves the game, with how much of it has been shown.
func (m *matchFlow) markShownAndSave() {
	m.markShown()
	m.Save()
}

// markShown tells the session what need not be shown again. A duel or a recap that is still up counts as unseen.
func (m *matchFlow) markShown() {
	switch {
	case m.phase == battling:
		m.Session.MarkShown(m.board().Fought)
	case m.animator != nil:
		m.Session.MarkShown(m.board().Shown)
	}
}

// proceed makes the automatic decisions that have nothing to show, and enters the phase that is then due.
func (m *matchFlow) proceed() {
	s := m.Session
	firstOrder := duel.Decision{Phase: duel.Ordering, Side: duel.Team1}
	for s.Automatic() && (s.Stage() == play.Building || s.Next() == firstOrder) {
		m.act()
	}
	m.enter(m.due())
}

// decide takes the outcome of a person's decision, and moves on.
func (m *matchFlow) decide(err error) {
	m.commit(err)
	m.proceed()
}

// decideInBattle is decide for a question that interrupted the battle, which goes on at its own pace.
func (m *matchFlow) decideInBattle(err error) {
	m.commit(err)
	m.enter(m.due())
}

// act makes the next automatic decision.
func (m *matchFlow) act() { m.commit(m.Session.Act()) }

// commit takes the outcome of every decision. Scenes offer only legal ones, so an error is a fault in the program.
func (m *matchFlow) commit(err error) {
	if err != nil {
		panic(err)
	}
	m.Mode.Sync(m.Session)
	m.takeEvents()
	m.Surface().Refresh()
}

// interrupted shows whatever the mode has in place of a match that cannot go on, and reports whether there was anything.
func (m *matchFlow) interrupted() bool {
	show := m.Mode.Interruption(m.Session)
	if show != nil {
		show()
	}
	return show != nil
}

// sync takes in what has been decided elsewhere.
func (m *matchFlow) sync() {
	if !m.Mode.Sync(m.Session) {
		return
	}
	m.takeEvents()
	m.Surface().Refresh()
	// A resignation leaves no teams to linger over, and a move that has crossed one changes the ending.
	if (m.phase == drafting || m.phase == ended) && m.Session.Status == play.EndingDue {
		m.enter(m.due())
	}
}

// takeEvents passes what has happened in the session to the animator.
func (m *matchFlow) takeEvents() {
	if !m.Session.Begun() {
		return
	}
	events := m.Session.TakeEvents()
	if m.animator == nil {
		all := play.Events(m.Session.Record)
		m.animator = lineup.NewAnimator(m.Shell, m.options.Setting, m.Session.Record, all[:len(all)-len(events)])
		if m.Session.Shared() { // both must have seen them before one is told to look away
			m.animator.Linger = 1.6
		}
	}
	m.animator.Queue(events)
}

// settle stills the stage, or its last effects and its glide would hang in the air behind a tip.
func (m *matchFlow) settle() {
	if m.animator != nil {
		m.animator.Settle()
		m.animator.Cut()
	}
}

func (m *matchFlow) Update(dt float64) {
	if m.GiveWay(dt) {
		return
	}
	m.sync()
	if m.interrupted() {
		return
	}
	m.coach.Update()
	if !m.coach.Showing() {
		m.advance(dt)
	}
	m.markShown()
	if m.Unsaved() {
		m.Save()
	}
}

// advance lets time pass in the scene, makes what automatic decisions it allows, and leaves it once its phase is over.
func (m *matchFlow) advance(dt float64) {
	m.scene.Update(dt)
	if scene, ok := m.scene.(pacer); ok {
		m.InSlices(dt, func(positions int) bool { return m.autoplay(scene, positions) })
		if scene.lingers() {
			return
		}
	}
	if due := m.due(); due != m.phase {
		m.enter(due)
	}
}

// autoplay does a slice of work on the next automatic decision, and reports whether that is all for now.
func (m *matchFlow) autoplay(scene pacer, positions int) (done bool) {
	pace := scene.pace()
	if pace == holdOff || !m.Session.Automatic() {
		return true
	}
	ready := m.Session.Think(positions)
	if !ready || pace == thinkAhead {
		return ready
	}
	m.act()
	scene.moved()
	return false
}

func (m *matchFlow) Layout(f *ui.Frame) {
	m.scene.Layout(f)
	m.coach.Layout(f)
}

// Rhythm returns that of the place where the match is fought.
func (m *matchFlow) Rhythm() sound.Rhythm { return m.options.Setting.Rhythm }

// Tension quickens the drums as night falls, and more so in the ring.
func (m *matchFlow) Tension() float64 {
	const calm = 0.15
	switch {
	case m.animator == nil || m.Session.Stage() == play.Finished && m.animator.Idle():
		return calm
	case m.phase == battling || m.phase == upgrading:
		return 0.4 + 0.6*m.animator.Night()
	}
	return calm + 0.5*m.animator.Night()
}
