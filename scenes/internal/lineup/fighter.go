package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// The washes over a fighter who is only being tried in a lane, one who is out of play, and the gap that a dragged one leaves.
const (
	visitorWash ui.Color = 0xFFE3A055
	spentWash   ui.Color = 0x47294F99
	gapWash     ui.Color = 0xEB9258D0
)

// A look is how a fighter is painted.
type look struct {
	bearing stage.Bearing
	wash    ui.Color
	fate    Fate
}

// drawHost paints the fighter whose place a lane is.
func (l *Lineup) drawHost(f *ui.Frame, lane *Lane, id duel.FighterID) {
	w := l.walkers[id-1]
	at := l.field.stand(w.at.X, id.Side(), w.at.Y)
	if id == l.Marked && l.Carried == nil {
		f.Glow(geom.Around(at.Apply(geom.Pt(0, -55)), 190*at.Unit(), 210*at.Unit()), f.Theme.Accent.Fade(0.6))
		f.Ring(geom.Around(at.Origin, 84*at.Unit(), 22*at.Unit()), 3, stage.Bone)
	}
	l.drawFighter(f, id, at, l.hostLook(lane, id))
}

func (l *Lineup) hostLook(lane *Lane, id duel.FighterID) look {
	side := id.Side()
	switch {
	case l.carries(id):
		return look{wash: gapWash, fate: lane.fates[side]}
	case l.spent(id):
		return look{bearing: stage.Seated, wash: spentWash}
	case lane.visitor(side) != 0:
		return look{}
	case lane.preview != nil:
		return look{bearing: bearingIn(lane, side), fate: lane.fates[side]}
	case lane.resting:
		return look{bearing: stage.Asleep, fate: lane.fates[side]}
	}
	return look{}
}

// spent reports whether a fighter has had its duel of a round of call-outs.
func (l *Lineup) spent(id duel.FighterID) bool {
	return l.View.Rules().HasCallOuts() && !l.View.Fresh(id) && id != l.View.Next().Opponent
}

func bearingIn(lane *Lane, side duel.Side) stage.Bearing {
	switch {
	case lane.fates[side].Bite.Falls:
		return stage.Doomed
	case lane.preview.Outcome.First == side:
		return stage.Poised
	}
	return stage.OnGuard
}

func (l *Lineup) drawFighter(f *ui.Frame, id duel.FighterID, at geom.Transform, look look) {
	figure := duelview.FighterCard(l.Board, id).Figure()
	figure.Wash = look.wash
	figure.Status.Boost = look.fate.boost
	f.Growth = l.field.unit / at.Unit() // one who steps back needs no new masks on the way
	figure.Stand(f.Canvas, at, look.bearing, f.Ambient()+1.37*float64(id))
	f.Growth = 1

	radius := l.badgeRadius()
	if look.fate.Bite.Falls {
		duelview.DrawBadge(f, "falls", at.Apply(geom.Pt(-22, -92)), radius*1.25, dangerColor, stage.Bone)
	}
	drawTouches(f, at.Apply(geom.Pt(-6, 0)), radius, look.fate.touches)
}

// drawTouches piles up the powers that would act on a fighter. Many go smaller and two abreast, to keep clear of its mask.
func drawTouches(f *ui.Frame, foot geom.Point, radius float64, touches []duel.PowerKind) {
	const mostInOnePile, smaller = 2, 0.8
	columns := 1
	if len(touches) > mostInOnePile {
		columns = 2
		radius *= smaller
	}
	for i, kind := range touches {
		offset := geom.Pt(float64(2*(i%columns)-columns+1), float64(-2*(i/columns)))
		duelview.DrawPowerBadge(f, kind, foot.Add(offset.Mul(radius)), radius)
	}
}

func (l *Lineup) drawCarried(f *ui.Frame) {
	at := l.field.stand(float64(l.Carried.From), l.Marked.Side(), 0)
	at.Origin = at.Origin.Add(l.Carried.By)
	l.drawFighter(f, l.Marked, at, look{bearing: stage.Lifted})
}
