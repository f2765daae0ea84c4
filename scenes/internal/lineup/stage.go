package lineup

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// The washes over a fighter who is out of play, and over the gap that a dragged one leaves.
const (
	spentWash ui.Color = 0x47294F88
	gapWash   ui.Color = 0xEB9258D0
)

// A Stage paints lanes, and has the fighters glide to wherever those put them. One serves all the scenes of a match.
type Stage struct {
	// Board is the match as far as it has been shown.
	Board play.Board

	sh      *shell.Shell
	setting duelview.Setting
	ring    stage.Ring
	camera  camera
	// cells are those of the last picture.
	cells []cell
	memos [duel.TeamSize]ui.Memo[laneState]
	// night and trails follow the board, a little late.
	night  float64
	trails [2 * duel.TeamSize]float64
}

// A Picture is what a scene has the stage show.
type Picture struct {
	Lanes []Lane
	// Focus, if set, is a fighter whose lane is the large one.
	Focus duel.FighterID
	// Marked is the fighter that the player has in hand, or zero.
	Marked duel.FighterID
	// Carried, if set, is where the marked fighter has been dragged to.
	Carried *Carry
	// Deciding is set while Side's leader is asked something. Plates then have their numbers in full, and duels can be pressed.
	Deciding bool
	Side     duel.Side
	// Offer, if set, returns the control that each of that side's fighters is.
	Offer func(id duel.FighterID) ui.Control
}

// A Carry is how far a fighter has been dragged from a place.
type Carry struct {
	From int
	By   geom.Point
}

func (p *Picture) focus() int {
	return slices.IndexFunc(p.Lanes, func(l Lane) bool { return p.Focus != 0 && l.fighters[p.Focus.Side()] == p.Focus })
}

// Cut has the next picture appear at once, with nobody gliding from where the last had them.
func (s *Stage) Cut() { s.camera = camera{} }

// Night returns how dark it has grown, from 0 to 1.
func (s *Stage) Night() float64 { return s.night }

// Step returns the way from one lane to the next.
func (s *Stage) Step() geom.Point {
	return s.cells[min(1, len(s.cells)-1)].middle.Sub(s.cells[0].middle)
}

// paint fits the lanes into some room, and paints the scenery and the fighters.
func (s *Stage) paint(f *ui.Frame, room geom.Rect, p *Picture) {
	scenery := s.setting.Scenery(s.night)
	scenery.View = stage.Beyond(f.Bounds, sky(f))
	scenery.Clock = f.Ambient()
	s.plan(f, room, p)
	s.camera.aim(f, s.shot(p))

	var shake geom.Point
	if !f.ReducedMotion {
		shake, scenery.Roar = s.ring.Shake(), s.ring.Roar()
	}
	scenery.Space.Origin = scenery.Space.Origin.Add(shake.Mul(0.5))
	scenery.Grounds(f.Canvas)
	f.Offset = shake
	for _, pit := range s.camera.now.pits {
		if pit.W > 0 {
			scenery.Pit(f.Canvas, pit)
		}
	}
	focus := p.focus()
	for place := range p.Lanes {
		if place != focus {
			s.drawLane(f, p, &p.Lanes[place])
		}
	}
	if focus >= 0 {
		s.drawLane(f, p, &p.Lanes[focus])
	}
	s.ring.DrawEffects(f.Canvas, scenery.View, s.camera.place, f.ReducedMotion)
	f.Offset = geom.Point{}
}

// plan fits a cell to each lane.
func (s *Stage) plan(f *ui.Frame, room geom.Rect, p *Picture) {
	const mostEven, mostSmall, mostLarge = 1.5, 0.85, 2.3
	divide := boxesAcross
	if f.Form == ui.Tall {
		divide = boxesDown
	}
	focus := p.focus()
	s.cells = s.cells[:0]
	for place, box := range divide(f, room, len(p.Lanes), focus) {
		plate, headroom, mostUnit := stripSize(f, place == focus), 0.0, mostEven
		switch {
		case focus >= 0 && place != focus:
			mostUnit = mostSmall
		case p.Deciding:
			plate = s.plateSize(f, box)
		case place == focus:
			headroom, mostUnit = sumHeight(f), mostLarge
		}
		s.cells = append(s.cells, fit(box, plate, headroom, mostUnit))
	}
}

// shot puts everyone in their cells.
func (s *Stage) shot(p *Picture) (goal shot) {
	for place, lane := range p.Lanes {
		goal.pits[place] = s.cells[place].pit()
		for side, id := range lane.fighters {
			if id != 0 {
				goal.spots[id-1] = s.cells[place].spot(duel.Side(side))
				if s.Board.Card(id).Name.IsGiant() && place != p.focus() { // at its full height it would hide the lane above
					goal.spots[id-1].unit *= 1.1 / stage.GiantScale
				}
			}
		}
	}
	return goal
}

// drawLane paints a lane's fighters, with whoever strikes in front.
func (s *Stage) drawLane(f *ui.Frame, p *Picture, lane *Lane) {
	fighters := lane.fighters
	if id := fighters[duel.Team1]; id != 0 && s.ring.Striking(id) {
		slices.Reverse(fighters[:])
	}
	for _, id := range fighters {
		if id != 0 && s.camera.now.spots[id-1].unit > 0 {
			s.drawFighter(f, p, lane, id)
		}
	}
}

func (s *Stage) drawFighter(f *ui.Frame, p *Picture, lane *Lane, id duel.FighterID) {
	at, side := s.camera.place(id), id.Side()
	figure := duelview.Figure(&s.Board, id)
	bearing := stage.OnGuard
	switch {
	case s.Board.Card(id).Defeated():
		bearing, figure.Wash = stage.Fallen, spentWash.Fade(0.5)
	case p.Carried != nil && id == p.Marked:
		figure.Wash = gapWash
	case lane.fought:
		bearing, figure.Wash = stage.Seated, spentWash
	case lane.resting:
		bearing = stage.Asleep
	case lane.foresees(side) && lane.fates[side].Falls:
		bearing = stage.Doomed
	}
	if id == p.Marked && p.Carried == nil {
		unit := at.Unit()
		f.Glow(geom.Around(at.Apply(geom.Pt(0, -55)), 190*unit, 210*unit), f.Theme.Accent.Fade(0.6))
		f.Ring(geom.Around(at.Origin, 84*unit, 22*unit), 3, stage.Bone)
	}
	f.Growth = s.camera.growth(f, id)
	s.ring.DrawFighter(f.Canvas, id, figure, at, bearing, f.Ambient()+1.37*float64(id), f.ReducedMotion)
	f.Growth = 1
}

// drawCarried paints the fighter that hangs from the player's finger.
func (s *Stage) drawCarried(f *ui.Frame, p *Picture) {
	side := p.Marked.Side()
	from := s.cells[p.Carried.From].spot(side)
	figure := duelview.Figure(&s.Board, p.Marked)
	figure.Stand(f.Canvas, geom.At(from.feet.Add(p.Carried.By), from.unit).Scale(-outward(side), 1), stage.Lifted, f.Ambient())
}
