package scenes

import (
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A table is a match in play. It leads from each of the match's screens to the next.
type table struct {
	*shell.Shell
	session *play.Session
	// director is nil until both teams stand ready.
	director *director
	coach    coach
	// riddle is set only for a puzzle.
	riddle *riddle
}

// begin starts a new game.
func begin(sh *shell.Shell, game play.Game) {
	game.Record.ID = sh.Rand.Uint32()
	if game.Seed == 0 {
		game.Seed = sh.Rand.Uint64()
	}
	resume(sh, play.NewSave(sh.Store, game))
}

// resume takes up a game where it stands.
func resume(sh *shell.Shell, save *play.Save) {
	session, err := play.Open(save)
	if err != nil {
		sh.Alert("This match cannot be played: " + err.Error() + ".")
		return
	}
	newTable(sh, session).proceed()
}

func newTable(sh *shell.Shell, session *play.Session) *table {
	return &table{Shell: sh, session: session, coach: coachFor(sh, session)}
}

// proceed shows the screen for whatever the match needs next.
func (t *table) proceed() {
	s := t.session
	for s.Automatic() && t.needsNoScreen() && s.Think(slicePositions) {
		t.check(s.Act())
	}
	if s.Stage() >= play.Fighting && t.director == nil {
		t.director = newDirector(t.Shell, s.Record, s.Events())
	}
	side, view := s.Turn(), s.View()
	switch {
	case t.director != nil && (t.director.take(s.Events()) || s.Automatic()):
		t.showBattle()
	case s.Stage() == play.Finished && t.riddle != nil:
		t.riddle.conclude(t)
	case s.Stage() == play.Finished:
		t.showResult()
	case s.Remote[side]:
		t.showWaiting()
	case s.Stage() == play.Drafting:
		t.showDraft()
	case s.Stage() == play.Building:
		t.inSecret(side, "build a team", t.showSetup)
	case view.Next().Phase == duel.Ordering:
		t.inSecret(side, "give an order", t.showOrder)
	case view.Next().Phase == duel.Upgrading:
		t.showBattle()
	default:
		t.showCall()
	}
}

// needsNoScreen reports whether the next decision is one that shows nothing when it is made.
func (t *table) needsNoScreen() bool {
	view := t.session.View()
	return t.session.Stage() == play.Building || view.Next() == duel.Decision{Phase: duel.Ordering, Side: duel.Team1}
}

// decided saves a person's decision and moves on.
func (t *table) decided(err error) {
	t.check(err)
	t.proceed()
}

// check takes the outcome of a decision. Screens offer only legal ones, so an error is a fault in the program.
func (t *table) check(err error) {
	if err != nil {
		panic(err)
	}
}

func (t *table) save() {
	t.session.Flush()
	t.Bookmark(resumePrefix + t.session.Key())
}

// show shows one of the match's screens, with the coach over it.
func (t *table) show(screen ui.Screen) {
	t.Show(seated{t, screen})
	t.save()
}

// A seated screen is one of a match's.
type seated struct {
	table  *table
	screen ui.Screen
}

func (s seated) Update(dt float64) {
	if !s.table.coach.update(s.table, s.screen) {
		s.screen.Update(dt)
	}
	if s.table.session.Changed() {
		s.table.save()
	}
}

func (s seated) Layout(f *ui.Frame) {
	s.screen.Layout(f)
	s.table.coach.layout(f, s.table)
}

func (s seated) Tension() float64 {
	if s.table.director == nil || s.table.session.Stage() == play.Finished && s.table.director.idle() {
		return 0.15
	}
	if _, fighting := s.screen.(*battle); fighting {
		return 0.4 + 0.6*s.table.director.night
	}
	return 0.15 + 0.5*s.table.director.night
}

// header lays out the bar of one of the match's screens.
func (t *table) header(f *ui.Frame, title string, buttons ...ui.Control) geom.Rect {
	rules := t.session.Record.Rules
	menu := []ui.Control{{ID: "rules", Label: "Rules", Press: func() { openRules(t.Shell, rules) }}}
	if t.director != nil {
		menu = append(menu, ui.Control{ID: "menu-log", Label: "Log", Press: t.openLog})
		if rules.HasUpgrades() && t.session.Attended() {
			menu = append(menu, ui.Control{ID: "plans", Label: "Upgrade plans", Press: t.openPlans})
		}
	}
	if view := t.session.View(); t.riddle != nil { // a hint would be the answer
		title, buttons = t.riddle.goalWords(view.Round()), nil
	}
	return t.Header(f, shell.Header{Title: title, Buttons: buttons, Menu: menu})
}

func (t *table) openLog() { openLog(t.Shell, t.session.Record, &t.director.board) }

// finishFor leaves the rest of the match to the computer, for the given sides.
func (t *table) finishFor(sides ...duel.Side) {
	for _, side := range sides {
		t.session.SetPace(side, play.Finish)
	}
	t.proceed()
}

const finishWords = "The computer makes all your choices, and the rest of the match goes by in seconds."

// finishButton is disabled in a match played by link, which nobody can finish alone.
// In a puzzle, it starts again instead.
func (t *table) finishButton(side duel.Side) ui.Control {
	if t.riddle != nil {
		return t.riddle.retryButton()
	}
	return ui.Control{
		ID: "finish", Label: "Finish for me", Disabled: t.session.Remote[side.Rival()], Hint: finishWords,
		Press: func() { t.Confirm("Finish for you?", finishWords, "Finish", func() { t.finishFor(side) }) },
	}
}

// slicePositions is how many positions a leader looks at between two looks at the clock.
const slicePositions = 500

// inSlices repeats a small piece of work until that reports that it is done,
// or has had its share of a frame. It reports which.
func inSlices(sh *shell.Shell, dt float64, work func() (done bool)) bool {
	const mostSlices = 100
	// Where frames are slow anyway, a longer share costs little and ends the wait sooner.
	deadline := sh.Now().Add(time.Duration(geom.Clamp(0.6*dt, 0.009, 0.045) * float64(time.Second)))
	for range mostSlices {
		if work() {
			return true
		}
		if sh.Now().After(deadline) {
			break
		}
	}
	return false
}
