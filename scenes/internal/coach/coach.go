// Package coach lays the chief's tips over the scenes of a match. It knows a
// scene only by its controls, and what the player has done only by the session.
package coach

import (
	"slices"
	"strings"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// A Lesson is tips to give in turn. The zero Lesson has none.
type Lesson struct {
	Tips []Tip
	// Finish is called after the last tip, or when the player has had enough.
	Finish func()
}

// A Tip is one thing that the chief points out.
type Tip struct {
	// When is a control that must be there, and usable, for the tip to be due.
	When string
	// Lit are the beginnings of the IDs of the controls that stay in the light.
	Lit  []string
	Text string
	// Done reports whether the player has done what the tip asks. Without it, a button moves on.
	Done func(Moment) bool
	// Tidy, if set, is called once it is done, to put right whatever else later tips count on.
	Tidy func(*play.Session)
}

// A Moment is how things stand while a tip is up.
type Moment struct {
	*play.Session
	// Decided is set once a decision has been made since the tip came up.
	Decided bool
}

// A Coach gives one lesson. The session keeps its place in the tips.
type Coach struct {
	sh      *shell.Shell
	session *play.Session
	lesson  Lesson
	hush    func()
	// showing is set while a tip is up, and decisions is how many had been made when the last one came.
	showing   bool
	decisions int
	// obeyed is the tip that the player has just followed, until the next is up.
	obeyed *Tip
}

// New returns a coach who calls hush before each tip, to still whatever moves behind it.
func New(sh *shell.Shell, session *play.Session, lesson Lesson, hush func()) *Coach {
	return &Coach{sh: sh, session: session, lesson: lesson, hush: hush}
}

// teaching reports whether any tips are left.
func (c *Coach) teaching() bool { return c.session.TipsGiven < len(c.lesson.Tips) }

func (c *Coach) tip() Tip { return c.lesson.Tips[c.session.TipsGiven] }

// Showing reports whether a tip is up, and so holds the match still.
func (c *Coach) Showing() bool { return c.showing }

// Update puts up a tip that is due, or moves past one that has been followed.
func (c *Coach) Update() {
	if !c.teaching() || c.showing && c.sh.Surface().Gripped() { // a drag is judged by where it ends
		return
	}
	switch tip := c.tip(); {
	case c.obeyed != nil && !c.decided() && !c.followed(*c.obeyed): // a held key has overshot
		c.moveTo(c.session.TipsGiven - 1)
		c.putUp()
	case !c.showing && c.due(tip):
		c.putUp()
	case c.showing && c.followed(tip):
		if tip.Tidy != nil {
			tip.Tidy(c.session)
		}
		c.next()
		c.obeyed = &tip
	}
}

func (c *Coach) putUp() {
	c.showing = true
	c.obeyed = nil
	c.decisions = c.session.Decisions()
	c.hush()
	c.sh.Announce(paint.Plain(c.tip().Text))
	c.sh.Surface().Reset()
}

func (c *Coach) due(tip Tip) bool {
	return slices.ContainsFunc(c.sh.Surface().Controls(), func(control ui.Control) bool {
		return control.ID == tip.When && !control.Disabled
	})
}

func (c *Coach) decided() bool { return c.session.Decisions() > c.decisions }

func (c *Coach) followed(tip Tip) bool {
	return tip.Done != nil && tip.Done(Moment{Session: c.session, Decided: c.decided()})
}

func (c *Coach) next() { c.moveTo(c.session.TipsGiven + 1) }

func (c *Coach) skip() { c.moveTo(len(c.lesson.Tips)) }

func (c *Coach) moveTo(tip int) {
	c.session.SetTipsGiven(tip)
	c.showing = false
	if !c.teaching() {
		c.lesson.Finish()
	}
	c.sh.Surface().Refresh()
}

// askToSkip answers Escape, which a player may press only to pause.
func (c *Coach) askToSkip(key ui.Key) (used bool) {
	if key == ui.KeyEscape {
		c.sh.Confirm("Skip the lesson?", "The match goes on without the chief's tips.", "Skip", c.skip)
	}
	return key == ui.KeyEscape
}

// Layout dims the scene that has just been laid out, and puts the tip over it.
func (c *Coach) Layout(f *ui.Frame) {
	const (
		roomForPortrait = 330
		roomForOneRow   = 440
	)
	if !c.showing {
		return
	}
	tip := c.tip()
	lit := f.Spotlight(func(control *ui.Control) bool {
		control.Disabled = control.Disabled || tip.Done == nil // there to be looked at, not pressed
		return slices.ContainsFunc(tip.Lit, func(prefix string) bool { return strings.HasPrefix(control.ID, prefix) })
	})
	room := f.Panel(bubbleBeside(f, lit), f.Theme.Accent)
	var buttons geom.Rect
	if room.W > roomForOneRow {
		width := ui.Pick(f, 290.0, 250, 0)
		buttons = room.CutRight(width, 8).Limit(width, ui.ButtonHeight)
	} else {
		buttons = room.CutBottom(ui.Touch, ui.TightGap)
	}
	if room.W > roomForPortrait {
		stage.ChiefNiche(f.Canvas, room.CutLeft(room.H*0.9, 12), 0)
	}
	f.Text(room, tip.Text, f.Regular(ui.BodyText))
	c.layoutButtons(f, buttons, tip)
	f.OnKey(c.askToSkip)
}

func (c *Coach) layoutButtons(f *ui.Frame, row geom.Rect, tip Tip) {
	const skipWidth = 100
	skip := ui.Control{ID: "skip-lesson", Label: "Skip lesson", Press: c.skip}
	if tip.Done == nil {
		f.Buttons(row, skip, ui.Control{ID: "got-it", Look: ui.Primary, Label: "OK", Default: true, Press: c.next})
		return
	}
	skip.Look = ui.Bare // alone, it must not look like the way on
	box := row.CutRight(skipWidth, 0)
	f.Label(box, skip.Label, ui.Regular(15).Center().In(f.Theme.Muted))
	f.Buttons(box, skip)
}

// bubbleBeside returns a box for a tip, below what is lit if there is room, or else above.
func bubbleBeside(f *ui.Frame, lit geom.Rect) geom.Rect {
	const mostWidth, margin = 900, 2
	height := ui.Pick(f, 118.0, 80, 132)
	box := geom.Around(f.Bounds.Center(), min(f.Bounds.W-4*margin, mostWidth), height)
	box.Y = min(lit.Bottom()+ui.Gap, f.Bounds.H-box.H-margin)
	if below := f.Bounds.H - lit.Bottom(); below < box.H && lit.Y > below {
		box.Y = max(lit.Y-ui.Gap-box.H, margin)
	}
	return box
}
