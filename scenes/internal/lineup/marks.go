package lineup

import (
	"math"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// dangerColor is behind the skull over a fighter who would fall.
const dangerColor ui.Color = 0xC22F3AFF

// marksHint explains what stands between two fighters.
func (l *Lineup) marksHint() string {
	const arrows = "The arrows lead from whoever strikes first."
	if l.View.Rules().HasUpgrades() {
		return arrows + " A triangle marks a third win or a third loss in a row."
	}
	return arrows
}

func (l *Lineup) badgeRadius() float64 { return geom.Clamp(12*l.field.unit, 9, 16) }

// markBox returns the strip between a lane's fighters.
func (l *Lineup) markBox(place int) geom.Rect {
	unit := l.field.unit
	return geom.Around(l.field.middle(float64(place)).Sub(geom.Pt(0, 48*unit)), 30*unit, 120*unit)
}

// ordering reports whether the lanes are the places of an order.
func (l *Lineup) ordering() bool { return l.View.Next().Phase == duel.Ordering }

// guessed reports whether a lane's rival only stands in for one that is secret.
func (l *Lineup) guessed(place int) bool { return l.Guessed && place >= len(l.View.ShownOrder()) }

// sign returns the icon on a side's plates: a grip for those who can be dragged, and a question mark for a guess.
func (l *Lineup) sign(place int, side duel.Side) string {
	switch {
	case side != l.View.Side && l.guessed(place):
		return "help"
	case side == l.View.Side && l.ordering() && len(l.View.Standing(side)) > 1:
		return "grip"
	}
	return ""
}

// drawMarks paints what stands between a lane's fighters: its number, an arrow from the one who strikes first, and any streak that the duel would complete.
func (l *Lineup) drawMarks(f *ui.Frame, place int) {
	lane := &l.Lanes[place]
	middle, radius := l.field.middle(float64(place)), l.badgeRadius()
	switch own := l.View.Side; {
	case !l.ordering():
	case l.Marked != 0 && l.Carried == nil: // a press would now swap places
		if host := lane.fighters[own]; host != 0 && host != l.Marked {
			l.drawSwap(f, middle)
		}
	case !lane.resting && l.Read == 0: // the note then has numbers enough
		f.Diamond(middle, radius+4, f.Theme.Shadow)
		f.Label(geom.Around(middle, 2*radius, 2*radius+4), strconv.Itoa(place+1), f.Bold(ui.CaptionText).Center().In(f.Theme.Accent))
	}
	if lane.preview != nil {
		first := lane.preview.Outcome.First
		arrow := geom.At(middle.Sub(geom.Pt(0, 84*l.field.unit)), radius/11).Scale(-outward(first), 1)
		f.Sprite("icon.first", arrow, paint.Palette{Main: stage.TribeOf(first).Ink.Mix(stage.Bone, 0.3), Edge: f.Theme.Shadow})
		l.drawStreaks(f, middle, lane.preview.Account)
	}
}

// drawStreaks puts a sign on the side of each fighter who would complete a streak, which is all that winning a duel does.
func (l *Lineup) drawStreaks(f *ui.Frame, middle geom.Point, account duel.Account) {
	signs := map[duel.Cause]string{duel.WinStreak: "wins", duel.LossStreak: "losses"}
	radius := l.badgeRadius()
	for _, event := range account {
		if e, ok := event.(duel.Updated); ok && signs[e.Cause] != "" && !e.Fighter.Defeated() {
			side := e.Fighter.ID.Side()
			center := middle.Add(geom.Pt(outward(side)*radius, -1.9*radius))
			duelview.DrawBadge(f, signs[e.Cause], center, 0.7*radius, f.Theme.Shadow, stage.TribeOf(side).Ink)
		}
	}
}

func (l *Lineup) drawSwap(f *ui.Frame, center geom.Point) {
	radius := l.badgeRadius()
	at := geom.At(center, radius/15)
	if !l.field.upright {
		at = at.Turn(math.Pi / 2)
	}
	f.Diamond(center, radius+4, f.Theme.Shadow)
	f.Sprite("icon.swap", at, paint.Solid(f.Theme.Accent))
}
