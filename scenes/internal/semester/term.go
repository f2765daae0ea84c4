package semester

import (
	"strings"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

const (
	// routesPerFrame keeps the search for par to a few milliseconds of each frame.
	routesPerFrame = 800
	// lastLook is how many seconds the board stays up after the last turn.
	lastLook = 0.8
	// A tap on the board that is so soon after the last, in seconds, and so near it, is the second half of a double tap.
	doubleTapTime, doubleTapReach = 0.45, 12
)

// termScreen is where the thirteen weeks are played.
type termScreen struct {
	*session
	saved *savedTerm
	game  semester.Game
	shown *playback
	dice  semester.Dice

	search *semester.Search
	par    *semester.Par // nil until the search ends

	// news is the latest of this turn, newsOf what it tells of, and traces the turn's lines for debug mode.
	news   string
	newsOf semester.EventKind
	traces []string
	// cheating is set while a cheat menu that was asked for by its key waits for its answer.
	cheating bool
	lastKey  ui.Key
	ended    float64 // seconds ago
	// lastTap is where the board was last tapped, and tapLeft the seconds for which a second tap there is ignored.
	lastTap geom.Point
	tapLeft float64
	tabs    shell.TabWatch
}

func showTerm(s *session, saved *savedTerm) {
	t := &termScreen{session: s, saved: saved, dice: semester.FairDice(s.Rand), search: semester.NewSearch(saved.Value.World)}
	game, history := replay(saved)
	t.game = game
	t.shown = newPlayback(saved.Value.World, history)
	if saved.Value.NoEvents {
		t.dice = semester.NoEvents
	}
	if game.Over() { // it may have been cut off before its score was kept
		s.save(saved, &game)
	}
	s.Show(t)
	s.Announce(describeBoard(&t.game))
}

// act takes a turn at once, whatever is still being shown of the last.
func (t *termScreen) act(action semester.Action) {
	if t.game.Over() || t.giveWay(t.saved) {
		return
	}
	events, err := t.saved.Value.Play(&t.game, action, t.dice)
	if err != nil {
		t.tell(ui.Sentence(err.Error()))
		t.Sound.Play(sound.Block, 0.6)
		return
	}
	t.save(t.saved, &t.game)
	t.Announce(describeTurn(events, &t.game))
	t.news, t.newsOf = "", semester.Stepped
	t.traces = nil
	t.shown.show(events)
	t.beginEvent()
}

// tell answers a press that took no turn.
func (t *termScreen) tell(news string) {
	t.news, t.newsOf = news, semester.Stepped
	t.Announce(news)
}

func (t *termScreen) step(key semester.Key) { t.act(semester.Action{Key: key}) }

// beginEvent sounds and reports the event that has just come up, if there is one.
func (t *termScreen) beginEvent() {
	if !t.shown.busy() {
		return
	}
	e := t.shown.queue[0]
	if cue := cueFor(e); cue.pitch > 0 {
		t.Sound.Play(cue.sound, cue.pitch)
	}
	if news := e.News(); news != "" {
		t.news, t.newsOf = news, e.Kind
	} else if e.Kind == semester.TimePassed && t.newsOf == semester.TaminatorMoved {
		t.news = "" // what it will do next matters more
	}
	t.traces = append(t.traces, e.Trace())
}

func (t *termScreen) Update(dt float64) {
	if t.tabs.Due(dt) && !t.game.Over() && t.giveWay(t.saved) {
		return
	}
	t.tapLeft -= dt
	if t.cheating { // a screen is updated only with no sheet over it, so the menu has been closed
		t.cheat(semester.Action{Cheat: semester.LeaveMenu})
		t.Surface().Refresh()
	}
	if t.par == nil && t.search.Advance(routesPerFrame) {
		t.par = new(t.search.Par())
		t.Surface().Refresh()
	}
	if t.shown.advance(dt) {
		t.beginEvent()
	}
	if t.shown.Over() {
		t.ended += dt
		if t.ended > lastLook && t.par != nil {
			showReport(t.session, t.saved, t.shown, *t.par)
		}
	}
}

// Tension rises through the term, leaps with the Taminator, and is gone while time stands still.
func (t *termScreen) Tension() float64 {
	switch {
	case t.shown.stopped:
		return 0
	case t.shown.Taminator.Hunting():
		return 0.9
	}
	return 0.1 + 0.5*float64(t.shown.season())
}

func (t *termScreen) Layout(f *ui.Frame) {
	f.Theme = theme()
	if t.shown.busy() {
		f.Animate()
	}
	l := arrange(f, shell.Room(f))
	view := t.backdrop(f, l.sky)
	view.paint(f)
	f.Gradient(view.box, ui.Color(0x7A0F2EFF).Fade(0.62*t.shown.darkness()), ink.Fade(0.45*t.shown.darkness()))
	view.season.paintWeather(f)
	t.Header(f, shell.Header{Title: t.saved.Value.Name, Menu: t.menu()})
	f.OnKey(t.secretKey)

	l.calendar.layout(f, t.shown)
	layoutScores(f, l.scores, t.shown.Score, t.par)
	t.layoutNews(f, l.news)
	aimed := t.layoutKeypad(f, l.keypad)
	t.layoutBoard(f, l, aimed)
}

func (t *termScreen) menu() []ui.Control {
	menu := []ui.Control{{ID: "rules", Label: "How to play", Press: t.openRules}}
	if t.game.Over() { // the report card comes first
		return menu
	}
	return append(menu,
		ui.Control{ID: "restart", Label: "Start again", Press: func() { t.begin(afresh(t.saved.Value)) }},
		ui.Control{ID: "worlds", Label: "Worlds", Press: func() { showWorlds(t.session) }},
	)
}

// backdrop returns the scenery, with its tower in the clear and its clock telling the weeks.
func (t *termScreen) backdrop(f *ui.Frame, sky geom.Rect) *scenery {
	// Where the sky is low, the foot of the tower is hidden sooner than its clock.
	unit := geom.Clamp(sky.H/236, 0.55, 1.6)
	top := shell.Room(f).Y
	view := backdrop(f, top+210*unit, sky.Center().X, unit)
	view.season = t.shown.season()
	view.hour = t.shown.elapsed()
	if f.ReducedMotion {
		view.hour = float64(t.shown.Week - 1)
	}
	return view
}

// layoutNews shows the news or else advice, beside whoever the moment belongs to if there is room.
func (t *termScreen) layoutNews(f *ui.Frame, box geom.Rect) {
	words, color := t.news, f.Theme.Accent
	if words == "" {
		words, color = advice(&t.shown.Game), f.Theme.Text
	}
	f.Plate(box)
	const leastWidthForPortrait = 240
	if box.W > leastWidthForPortrait {
		niche := box.CutLeft(box.H*0.8, -4)
		switch at := geom.At(niche.At(0.56, 0.9), box.H/64); {
		case t.shown.stopped:
			paintOutlined(f, "semester.pavol", at.Move(geom.Pt(0, -5)).Scale(0.75, 0.75))
		case t.shown.Taminator.Present():
			paintTaminator(f, at.Scale(0.88, 0.88), 0)
		default:
			paintStudent(f, at, calm, 0)
		}
	}
	f.Text(box.Inset(8, 2), words, newsText(f).Center().In(color))
}

func (t *termScreen) layoutBoard(f *ui.Frame, l *termLayout, aimed semester.Key) {
	v := newBoardView(f, t.shown)
	hint := ""
	if f.Explaining() { // at any other time it would cover the board whenever the pointer rests
		hint = "Blue squares are work, and pink circles fun. On a warning sign the Taminator would catch you."
	}
	state := f.Add(ui.Control{
		ID: "board", Role: ui.RoleButton, Look: ui.Bare, Box: square(l.board), Name: describeBoard(&t.game), Hint: hint, PointerOnly: true,
		Tap: func(at geom.Point, long bool) {
			if long || !t.repeatsTap(at) {
				t.tap(v.board.cellAt(at), long)
			}
		},
	})
	f.Offset = v.shake()
	v.board = paintBoard(f, l.board, t.shown.season(), max(edgeFor(l.board), slimEdge))
	v.paintGround()
	if state.Hovered && !t.shown.busy() && !t.game.Over() {
		target := v.board.cellAt(state.Pointer)
		aimed = t.game.Student.Toward(target)
		v.board.paintTrail(f, walk(t.game.Student, target), 0.06, paper)
	}
	if !t.shown.busy() && t.game.Check(semester.Action{Key: aimed}) == nil {
		v.paintAim(t.game.Student.Step(aimed))
	}
	v.paintStanding()
	f.Offset = geom.Point{}
	if t.shown.Debug {
		t.layoutTraces(f, v.board)
	}
	v.paintEffects(l)
}

// walk returns the cells that stepping toward a target leads through, with both ends.
func walk(from, to semester.Cell) []semester.Cell {
	cells := []semester.Cell{from}
	for from != to {
		from = from.Step(from.Toward(to))
		cells = append(cells, from)
	}
	return cells
}

// repeatsTap reports whether a tap is the second half of a double tap, which must not cost another week.
func (t *termScreen) repeatsTap(at geom.Point) bool {
	if t.tapLeft > 0 && at.Sub(t.lastTap).Len() <= doubleTapReach {
		return true
	}
	t.lastTap, t.tapLeft = at, doubleTapTime
	return false
}

// tap steps toward a cell, so that a finger need not hit one as small as a phone's.
// A long press asks about the cell, and never takes a turn.
func (t *termScreen) tap(c semester.Cell, long bool) {
	t.Surface().SetFocus(keyID(semester.Stay))
	switch {
	case t.game.Over():
	case !long:
		t.step(t.game.Student.Toward(c))
	case c == t.game.Student:
		t.openCheats("Any choice uses the turn. Closing this menu does not.")
	default:
		t.shown.skip()
		t.tell(describeCell(&t.game, c))
	}
}

// layoutTraces shows debug mode's last few lines over the half of the board that the student is not in.
func (t *termScreen) layoutTraces(f *ui.Frame, b *board) {
	const mostLines, mostWidth, padding = 5, 320, 4
	text := strings.Join(t.traces[max(0, len(t.traces)-mostLines):], "\n")
	style := ui.Regular(smallSize).In(f.Theme.Good)
	if text == "" {
		return
	}
	box := geom.Rect{X: b.X, Y: b.Y, W: min(b.W, mostWidth)}
	box.H = f.TextHeight(text, style, box.W-2*padding) + 2*padding + 2
	if t.shown.Student.Row < semester.Size/2 {
		box.Y = b.Bottom() - box.H
	}
	f.Slab(box, f.Theme.Shadow.Fade(0.85))
	f.Text(box.Inset(padding, padding), text, style)
}
