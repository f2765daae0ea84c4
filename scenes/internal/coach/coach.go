// Package coach lays the chief's tips over the scenes of a match. It knows a scene only by its controls.
package coach

import (
	"slices"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A Lesson is tips to give in turn.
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
}

// A Coach gives lessons, one after another. The session keeps its place in the present one.
type Coach struct {
	sh      *shell.Shell
	session *play.Session
	lessons []Lesson
	settle  func()
	showing bool
}

// New returns a coach who calls settle before each tip, to still whatever moves behind it.
func New(sh *shell.Shell, session *play.Session, lessons []Lesson, settle func()) *Coach {
	return &Coach{sh: sh, session: session, lessons: lessons, settle: settle}
}

// tip returns the next one. A save may have counted more tips than the lesson now has.
func (c *Coach) tip() Tip {
	tips := c.lessons[0].Tips
	return tips[min(c.session.TipsGiven, len(tips)-1)]
}

// Showing reports whether a tip is up, and so holds the match still.
func (c *Coach) Showing() bool { return c.showing }

// Update puts up a tip that is due.
func (c *Coach) Update() {
	if c.showing || len(c.lessons) == 0 || !c.due(c.tip()) {
		return
	}
	c.showing = true
	c.settle()
	c.sh.Announce(paint.Plain(c.tip().Text))
	c.sh.Surface().Reset()
}

func (c *Coach) due(tip Tip) bool {
	return slices.ContainsFunc(c.sh.Surface().Controls(), func(control ui.Control) bool {
		return control.ID == tip.When && !control.Disabled
	})
}

func (c *Coach) next() {
	if given := c.session.TipsGiven + 1; given < len(c.lessons[0].Tips) {
		c.moveTo(given)
	} else {
		c.finish()
	}
}

func (c *Coach) finish() {
	c.lessons[0].Finish()
	c.lessons = c.lessons[1:]
	c.moveTo(0)
}

func (c *Coach) moveTo(tip int) {
	c.session.SetTipsGiven(tip)
	c.showing = false
	c.sh.Surface().Refresh()
}

// askToSkip answers Escape, which a player may press only to pause.
func (c *Coach) askToSkip(key ui.Key) (used bool) {
	if key == ui.KeyEscape {
		c.sh.Confirm("Skip the tips?", "The match goes on without them.", "Skip", c.finish)
	}
	return key == ui.KeyEscape
}

// Layout dims the scene that has just been laid out, and puts the tip over it.
func (c *Coach) Layout(f *ui.Frame) {
	const mostWidth, buttonsWidth, portraitSize = 900, 200, 48
	if !c.showing {
		return
	}
	tip := c.tip()
	lit := f.Spotlight(func(control *ui.Control) bool {
		control.Disabled = true // there to be looked at, not pressed
		return slices.ContainsFunc(tip.Lit, func(prefix string) bool { return strings.HasPrefix(control.ID, prefix) })
	})
	chief := func(box geom.Rect) { stage.ChiefNiche(f.Canvas, box.Limit(box.W, 1.4*box.W), 0) }
	words := ui.Beside(geom.Pt(portraitSize, portraitSize), chief, f.TextBlock(tip.Text, f.Regular(ui.BodyText)))
	buttons := f.ButtonRow(
		ui.Control{ID: "skip-tips", Label: "Skip", Name: "Skip the tips", Press: c.finish},
		ui.Control{ID: "got-it", Look: ui.Primary, Label: "OK", Default: true, Press: c.next},
	)
	content := ui.Trailing(buttonsWidth, buttons.Center, words)
	if f.Form == ui.Tall {
		content = ui.Stack(ui.Gap, words, buttons)
	}
	bubble := f.PanelBlock(f.Theme.Accent, content)
	width := min(f.Bounds.W-2*ui.TightGap, mostWidth)
	bubble.Layout(beside(f, lit, geom.Around(f.Bounds.Center(), width, bubble.Height(width))))
	f.OnKey(c.askToSkip)
}

// beside moves a tip's box below what is lit if there is room, or else above.
func beside(f *ui.Frame, lit, box geom.Rect) geom.Rect {
	const margin = 2
	box.Y = min(lit.Bottom()+ui.Gap, f.Bounds.H-box.H-margin)
	if below := f.Bounds.H - lit.Bottom(); below < box.H && lit.Y > below {
		box.Y = max(lit.Y-ui.Gap-box.H, margin)
	}
	return box
}
