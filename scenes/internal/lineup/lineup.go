package lineup

import (
	"math"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// A Lineup draws lanes, and walks its fighters to wherever they put them.
// In each frame a scene sets its fields, and calls [Lineup.PaintGrounds] and then [Lineup.Layout].
type Lineup struct {
	*duelview.Previews
	Lanes []Lane
	// Guessed is set if the rival's order only stands in for a secret one.
	Guessed bool
	// Marked is the fighter that the player has in hand, or zero.
	Marked duel.FighterID
	// Carried, if set, is where the marked fighter has been dragged to.
	Carried *Carry

	field   field
	walkers [2 * duel.TeamSize]walker
}

// A Carry is how far a fighter has been dragged from a place.
type Carry struct {
	From int
	By   geom.Point
}

// A walker is a fighter on its way. X is its lane, and Y how far it has stepped back, from 0 to 1.
type walker struct {
	at, goal geom.Point
	placed   bool
}

// Update lets dt seconds pass.
func (l *Lineup) Update(dt float64) {
	const rate, near = 18, 0.01
	for i := range l.walkers {
		w := &l.walkers[i]
		w.at = w.goal.Lerp(w.at, math.Exp(-rate*dt))
		if w.at.Sub(w.goal).Len() < near {
			w.at = w.goal
		}
	}
}

// PaintGrounds fits the lanes into some room, and paints the scenery. It goes under everything, the header too.
func (l *Lineup) PaintGrounds(f *ui.Frame, room geom.Rect, night float64) {
	if f.Form == ui.Tall {
		l.field = planDown(room, len(l.Lanes))
	} else {
		l.field = planAcross(f, room, len(l.Lanes))
	}
	scenery := stage.Scenery{View: stage.Beyond(f.Bounds, l.field.sky), Night: night, Clock: f.Ambient()}
	scenery.Grounds(f.Canvas)
	for place := range l.Lanes {
		scenery.Pit(f.Canvas, l.field.pit(float64(place)))
	}
}

// Step returns the way from one lane to the next.
func (l *Lineup) Step() geom.Point { return l.field.step() }

// Layout lays out the fighters. Each of the deciding side's is the control that offer returns for it.
func (l *Lineup) Layout(f *ui.Frame, offer func(id duel.FighterID) ui.Control) {
	for place := range l.Lanes {
		l.addControls(f, place, offer)
	}
	l.aim(f)
	for place := range l.Lanes {
		l.drawLane(f, place)
	}
	if l.Carried != nil {
		l.drawCarried(f)
	}
}

// addControls puts a lane into words. A screen reader also gets each square of the table.
func (l *Lineup) addControls(f *ui.Frame, place int, offer func(id duel.FighterID) ui.Control) {
	lane := &l.Lanes[place]
	own, rival := l.View.Side, l.View.Side.Rival()
	if id := lane.Fighters[own]; id != 0 {
		card := duelview.FighterCard(l.Board, id)
		control := card.Named(offer(id))
		control.Look = ui.Bare
		control.Box = l.field.half(float64(place), own)
		control.Hint = card.Summary()
		f.Add(control)
		for i, other := range l.Lanes {
			if other.Fighters[rival] != 0 {
				f.Add(l.Pairing(l.field.half(float64(i), rival), id, other.Fighters[rival]))
			}
		}
	}
	if id := lane.Fighters[rival]; id != 0 {
		card := duelview.FighterCard(l.Board, id)
		picture := card.Picture(l.field.half(float64(place), rival))
		picture.Hint = card.Summary()
		f.Add(picture)
	}
	number := strconv.Itoa(place + 1)
	if lane.Forecast != nil {
		words := duelview.DuelWords(l.Board, lane.Forecast.Fighters, lane.Forecast.Outcome)
		if l.Guessed {
			words = "If the guess is right: " + words
		}
		f.Add(ui.Control{ID: "lane-" + number, Look: ui.Bare, Box: l.markBox(place), Name: words, Hint: words})
	}
}

// aim sends each fighter toward its place.
func (l *Lineup) aim(f *ui.Frame) {
	for place, lane := range l.Lanes {
		for _, id := range lane.Fighters {
			if id == 0 {
				continue
			}
			w := &l.walkers[id-1]
			w.goal = geom.Pt(float64(place), 0)
			if lane.visitor(id.Side()) != 0 {
				w.goal.Y = 1
			}
			if !w.placed || f.Calm || l.carries(id) {
				w.at = w.goal
			}
			w.placed = true
			if w.at != w.goal {
				f.Animate()
			}
		}
	}
}

func (l *Lineup) carries(id duel.FighterID) bool { return l.Carried != nil && id == l.Marked }

func (l *Lineup) drawLane(f *ui.Frame, place int) {
	lane := &l.Lanes[place]
	for side := range duel.Side(2) {
		shown := lane.Fighters[side]
		if shown != 0 {
			l.drawHost(f, lane, shown)
		}
		if visitor := lane.visitor(side); visitor != 0 {
			shown = visitor
			l.drawFighter(f, visitor, l.field.stand(float64(place), side, 0), bearingIn(lane.Forecast, side), visitorWash)
		}
		if shown == 0 {
			continue
		}
		box := l.field.plateBox(float64(place), side)
		f.Explain("plate-"+strconv.Itoa(place+1)+"-"+stage.TribeOf(side).Key, box, plateHint)
		p := plate{card: duelview.FighterCard(l.Board, shown), bite: lane.Forecast.Bite(side), marked: shown == l.Marked, sign: l.sign(side)}
		p.layout(f, box)
	}
	l.drawMarks(f, place)
}

// The washes over a fighter who is only being tried in a lane, one who is out of play, and the gap that a dragged one leaves.
const (
	visitorWash ui.Color = 0xFFE3A055
	spentWash   ui.Color = 0x47294F99
	gapWash     ui.Color = 0xEB9258D0
)

// drawHost paints the fighter whose place a lane is.
func (l *Lineup) drawHost(f *ui.Frame, lane *Lane, id duel.FighterID) {
	side, w := id.Side(), l.walkers[id-1]
	at := l.field.stand(w.at.X, side, w.at.Y)
	var wash ui.Color
	bearing := stage.OnGuard
	switch {
	case l.carries(id):
		wash = gapWash
	case l.spent(id):
		bearing = stage.Seated
		wash = spentWash
	case lane.visitor(side) != 0:
	case lane.Forecast != nil:
		bearing = bearingIn(lane.Forecast, side)
	case lane.Resting:
		bearing = stage.Asleep
	}
	if id == l.Marked && l.Carried == nil {
		f.Glow(geom.Around(at.Apply(geom.Pt(0, -55)), 190*at.Unit(), 210*at.Unit()), f.Theme.Accent.Fade(0.6))
		f.Ring(geom.Around(at.Origin, 84*at.Unit(), 22*at.Unit()), 3, stage.Bone)
	}
	l.drawFighter(f, id, at, bearing, wash)
}

// spent reports whether a fighter has had its duel of a round of call-outs.
func (l *Lineup) spent(id duel.FighterID) bool {
	return l.View.Rules().HasCallOuts() && !l.View.Fresh(id) && id != l.View.Next().Opponent
}

func bearingIn(forecast *Forecast, side duel.Side) stage.Bearing {
	switch {
	case forecast.Bite(side).falls:
		return stage.Doomed
	case forecast.First == side:
		return stage.Poised
	}
	return stage.OnGuard
}

func (l *Lineup) drawFighter(f *ui.Frame, id duel.FighterID, at geom.Transform, bearing stage.Bearing, wash ui.Color) {
	figure := duelview.FighterCard(l.Board, id).Figure()
	figure.Wash = wash
	f.Growth = l.field.unit / at.Unit() // one who steps back needs no new masks on the way
	figure.Stand(f.Canvas, at, bearing, f.Ambient()+1.37*float64(id))
	f.Growth = 1
	if bearing == stage.Doomed {
		drawBadge(f, "falls", at.Apply(geom.Pt(-22, -92)), l.badgeRadius()*1.25, dangerColor, stage.Bone)
	}
}

func (l *Lineup) drawCarried(f *ui.Frame) {
	at := l.field.stand(float64(l.Carried.From), l.Marked.Side(), 0)
	at.Origin = at.Origin.Add(l.Carried.By)
	l.drawFighter(f, l.Marked, at, stage.Lifted, 0)
}

// LastOrder returns a side's standing fighters as they were last ordered, or by number before that.
func (l *Lineup) LastOrder(side duel.Side) []duel.FighterID {
	if len(l.Board.Past) == 0 {
		return l.View.Standing(side)
	}
	fallen := func(id duel.FighterID) bool { return l.View.Fighter(id).Defeated() }
	return slices.DeleteFunc(slices.Clone(l.Board.Past[0].Orders[side]), fallen)
}
