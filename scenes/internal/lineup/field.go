package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// In the stage's units: the room that a fighter takes, and how far it stands from the middle of its lane.
const figureHeight, figureWidth, apart = 122, 104, 47

// A field is where the parts of a line-up go. Lanes run down an upright screen, and across any other.
type field struct {
	sky, ground geom.Rect
	lanes       int
	upright     bool
	// flanked has the plates beside the fighters, where a lane is too low to have them underneath.
	flanked bool
	plate   geom.Point
	// tag is the height that is kept by each plate for a power. It is above the plate, or below it if told in full.
	tag  float64
	told bool
	// unit is the fighters' scale.
	unit float64
}

// headsInCrowd is how far, in the same units, the lanes reach above the horizon.
const headsInCrowd = 30

// mostUnit is the largest scale for a fighter.
const mostUnit = 1.6

// planDown stacks the lanes, each as wide as the room.
func planDown(room geom.Rect, lanes int, powers bool) field {
	const (
		skyShare, leastSky, roomForLanes   = 0.17, 14, 330
		mostLaneHeight, leastUnflanked     = 250, 200
		flankShare, leastFlank             = 0.245, 80
		plateWidth, plateHeight, lowPlates = 130, 52, 46
		leastTagged                        = 104
	)
	p := field{lanes: lanes, upright: true, plate: geom.Pt(plateWidth, plateHeight)}
	sky := geom.Clamp(room.H-roomForLanes, leastSky, room.H*skyShare)
	p.ground = room.CutBottom(min(room.H-sky, mostLaneHeight*float64(lanes)), 0)
	lane := p.lane(0)
	if powers && lane.H >= leastTagged {
		p.tag = tagHeight
	}
	p.flanked = lane.H < leastUnflanked+p.tag
	if p.flanked {
		p.plate = geom.Pt(max(lane.W*flankShare, leastFlank), geom.Clamp(lane.H/2, lowPlates, plateHeight))
		p.unit = min(lane.H/figureHeight, (lane.W-p.plate.X*1.3)/2/figureWidth)
	} else {
		p.unit = min((lane.H-p.footing()-ui.Gap)/figureHeight, lane.W/2/figureWidth, mostUnit)
	}
	p.sky = room
	p.sky.H += headsInCrowd * p.unit
	return p
}

// planAcross sets the lanes side by side, with a clear gap between one pair and the next.
func planAcross(f *ui.Frame, room geom.Rect, lanes int, powers bool) field {
	const leastTagged, toldWidth, fourLines, fiveLines = 220, 146, 76, 94
	const laneWidth, laneHeight, groundShare = 240, 176, 0.9 // the first two in the stage's units, with room to step back
	p := field{lanes: lanes, plate: ui.Pick(f, geom.Pt(126, 60), geom.Pt(92, 48), geom.Point{})}
	if powers && room.H >= leastTagged {
		p.tag = tagHeight
	}
	if powers && f.Form == ui.Wide {
		p.told = true
		p.plate.X = toldWidth
		p.tag = tagHeight + fourLines
		if room.W < 2*toldWidth*float64(lanes) {
			p.tag = tagHeight + fiveLines
		}
	}
	p.unit = min(room.W/float64(lanes)/laneWidth, (room.H*groundShare-p.footing())/laneHeight, mostUnit)
	width := min(room.W, float64(lanes)*max(1.1*laneWidth*p.unit, 2.3*p.plate.X))
	height := laneHeight*p.unit + p.footing()
	p.ground = room.CutBottom(height, 0).Limit(width, height)
	p.plate.X = min(p.plate.X, p.lane(0).W/2-ui.TightGap)
	p.sky = room
	p.sky.H += headsInCrowd * p.unit
	return p
}

// footing returns the height of a plate with its tag.
func (p *field) footing() float64 { return p.plate.Y + p.tag }

// step returns the way from one lane to the next.
func (p *field) step() geom.Point {
	if p.upright {
		return geom.Pt(0, p.ground.H/float64(p.lanes))
	}
	return geom.Pt(p.ground.W/float64(p.lanes), 0)
}

// lane returns the box of a lane, or of a place between two.
func (p *field) lane(place float64) geom.Rect {
	first := p.ground.Column(0, p.lanes, 0)
	if p.upright {
		first = p.ground.Row(0, p.lanes, 0)
	}
	shift := p.step().Mul(place)
	return first.Shift(shift.X, shift.Y)
}

// half returns a side's part of a lane. Ember is on the left, as in the battle.
func (p *field) half(place float64, side duel.Side) geom.Rect {
	return p.lane(place).Column(int(side), 2, 0)
}

// middle returns the point on the sand between a lane's two fighters.
func (p *field) middle(place float64) geom.Point {
	lift := p.footing() + ui.Gap + 8*p.unit
	if p.flanked {
		lift = 17 * p.unit
	}
	return p.lane(place).At(0.5, 1).Sub(geom.Pt(0, lift))
}

// pit returns the box of a lane's ring of sand.
func (p *field) pit(place float64) geom.Rect {
	const width, depth = 270, 54
	return geom.Around(p.middle(place).Sub(geom.Pt(0, 6*p.unit)), min(width*p.unit, p.lane(place).W*0.96), depth*p.unit)
}

// outward returns the direction, along x, from the middle of a lane to a side's edge.
func outward(side duel.Side) float64 { return float64(2*side - 1) }

// stand returns where a fighter stands, facing its rival. Back runs from 0, in the ring, to 1, out of a visitor's way.
func (p *field) stand(place float64, side duel.Side, back float64) geom.Transform {
	const backScale, aside, behind = 0.56, 40, 84
	ring := p.middle(place).Add(geom.Pt(outward(side)*apart*p.unit, 0))
	bench := ring.Add(geom.Pt(outward(side)*aside, -behind).Mul(p.unit))
	small := p.unit * backScale
	if p.flanked { // there is room only on top of the plate
		bench = p.plateBox(place, side).At(0.5+0.1*outward(side), 0).Sub(geom.Pt(0, p.tag))
		small = min(small, (p.lane(place).H-p.footing())/figureHeight*1.1)
	}
	return geom.At(ring.Lerp(bench, back), geom.Lerp(p.unit, small, back)).Scale(-outward(side), 1)
}

// plateBox returns the box of the plate that goes with a side's fighter in a lane.
func (p *field) plateBox(place float64, side duel.Side) geom.Rect {
	lane := p.lane(place)
	if p.told {
		lane.H -= p.tag
	}
	foot := lane.CutBottom(p.plate.Y+2, 0).Inset(0, 1)
	if !p.flanked {
		foot = foot.Limit(2*p.plate.X+2, foot.H)
	}
	if side == duel.Team1 {
		return foot.CutLeft(p.plate.X, 0)
	}
	return foot.CutRight(p.plate.X, 0)
}

// tagBox returns the box of the tag on a plate. Where no room is kept for it, it is a small tab at one end.
func (p *field) tagBox(place float64, side duel.Side) geom.Rect {
	const tabWidth = 26
	plate := p.plateBox(place, side)
	box := geom.Rect{X: plate.X, Y: plate.Y - tagHeight, W: plate.W, H: tagHeight}
	switch {
	case p.told:
		return geom.Rect{X: plate.X, Y: plate.Bottom() + 1, W: plate.W, H: p.tag}
	case p.tag > 0:
		return box
	case side == duel.Team1:
		return box.CutLeft(tabWidth, 0)
	}
	return box.CutRight(tabWidth, 0)
}
