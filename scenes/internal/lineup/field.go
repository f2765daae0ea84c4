package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// In the stage's units: the room that a fighter takes, and the sand below its feet.
const figureHeight, figureWidth, sandBelow = 126, 108, 14

// A cell is where the parts of one lane go. Its arrays are by side.
type cell struct {
	box geom.Rect
	// middle is the point on the sand between the two fighters, and unit their scale.
	middle geom.Point
	unit   float64
	plates [2]geom.Rect
	// clear is the width around the middle that the plates leave free.
	clear float64
}

// sky returns the strip that the chief and the crowd fill. It is the same in every scene, so the horizon never moves.
func sky(f *ui.Frame) geom.Rect {
	const leastUpright, uprightGround, uprightShare, share = 44, 500, 0.17, 0.42
	room := shell.Room(f)
	if f.Form == ui.Tall {
		return room.CutTop(geom.Clamp(room.H-uprightGround, leastUpright, room.H*uprightShare), 0)
	}
	return room.CutTop(room.H*share, 0)
}

// A span is a stretch of the line along which the lanes follow one another.
type span struct{ start, size float64 }

// spread shares a length equally, in the middle of it.
func spread(length float64, count int, most float64) []span {
	size := min(length/float64(count), most)
	spans := make([]span, count)
	for i := range spans {
		spans[i] = span{(length-size*float64(count))/2 + size*float64(i), size}
	}
	return spans
}

// swell gives one lane all that the others can spare, as near the middle as they allow.
func swell(length float64, count, focus int, small, mostSmall, mostLarge float64) []span {
	before, after := float64(focus), float64(count-1-focus)
	large := min(length-small*(before+after), mostLarge)
	start := geom.Clamp((length-large)/2, small*before, length-large-small*after)
	if small == 0 {
		mostSmall = 0
	}
	spans := make([]span, count)
	for i := range spans {
		switch {
		case i < focus:
			size := min(start/before, mostSmall)
			spans[i] = span{start - size*float64(focus-i), size}
		case i > focus:
			size := min((length-start-large)/after, mostSmall)
			spans[i] = span{start + large + size*float64(i-focus-1), size}
		default:
			spans[i] = span{start, large}
		}
	}
	return spans
}

// boxesDown stacks the lanes of an upright screen.
func boxesDown(f *ui.Frame, room geom.Rect, count, focus int) []geom.Rect {
	const (
		headsInCrowd                     = 30
		mostEven                         = 280
		leastSmall, usualSmall, topSmall = 40, 68, 84
		leastLarge, wantedLarge, most    = 110, 270, 390
	)
	room.CutTop(sky(f).H-headsInCrowd, 0)
	spans := spread(room.H, count, mostEven)
	if focus >= 0 {
		small := geom.Clamp((room.H-wantedLarge)/(duel.TeamSize-1), leastSmall, usualSmall)
		if room.H-small*float64(count-1) < leastLarge {
			small = 0
		}
		spans = swell(room.H, count, focus, small, topSmall, most)
	}
	boxes := make([]geom.Rect, count)
	for i, s := range spans {
		boxes[i] = geom.Rect{X: room.X, Y: room.Y + s.start, W: room.W, H: s.size}
	}
	return boxes
}

// boxesAcross sets the lanes side by side. Those that wait stand back, toward the horizon.
func boxesAcross(f *ui.Frame, room geom.Rect, count, focus int) []geom.Rect {
	const evenShare, smallShare, mostSmallShare, largeShare, setBack, gapShare = 0.3, 0.125, 0.17, 0.52, 0.42, 0.06
	const leastGapped = 200
	spans := spread(room.W, count, room.W*evenShare)
	if focus >= 0 {
		spans = swell(room.W, count, focus, room.W*smallShare, room.W*mostSmallShare, room.W*largeShare)
	}
	boxes := make([]geom.Rect, count)
	for i, s := range spans {
		boxes[i] = geom.Rect{X: room.X + s.start, Y: room.Y, W: s.size, H: room.H}
		if focus < 0 && s.size >= leastGapped { // a gap, so that the pairs are plain
			boxes[i] = boxes[i].Inset(s.size*gapShare, 0)
		}
		if focus >= 0 && i != focus {
			boxes[i].H -= setBack * max(room.Bottom()-sky(f).Bottom()-2*stripHeight, 0)
		}
	}
	return boxes
}

// fit places two fighters and their plates in a box, under so much headroom. The plates go beside them or below, whichever leaves them larger.
func fit(box geom.Rect, plate geom.Point, headroom, mostUnit float64) cell {
	const flankShare, leastFlank = 0.255, 80
	flank := min(max(box.W*flankShare, leastFlank), plate.X)
	beside := min((box.H-headroom)/(figureHeight+sandBelow), (box.W-1.4*flank)/2/figureWidth, mostUnit)
	below := min((box.H-headroom-plate.Y)/(figureHeight+sandBelow), box.W/2/figureWidth, mostUnit)

	c := cell{box: box, clear: box.W}
	foot := box.CutBottom(plate.Y+2, 0).Inset(0, 1)
	if beside > 1.1*below && box.W > box.H*1.8 {
		c.unit = beside
		c.middle = c.box.At(0.5, 1).Sub(geom.Pt(0, sandBelow*c.unit))
		foot = foot.Limit(2*(flank+figureWidth*c.unit), foot.H)
		plate.X = flank
		c.clear = foot.W - 2*flank
	} else {
		c.unit = below
		c.middle = foot.At(0.5, 0).Sub(geom.Pt(0, sandBelow*c.unit+ui.TightGap))
		plate.X = min(plate.X, (box.W-ui.Gap)/2-1)
		foot = foot.Limit(max(2*plate.X+2, min(plate.X+2*apart*c.unit, box.W-ui.Gap)), foot.H)
	}
	c.plates = [2]geom.Rect{foot.CutLeft(plate.X, 0), foot.CutRight(plate.X, 0)}
	return c
}

// apart is how far a fighter stands from the middle of its lane, in the stage's units.
const apart = 47

// outward returns the direction, along x, from the middle of a lane to a side's edge.
func outward(side duel.Side) float64 { return float64(2*side - 1) }

func (c *cell) spot(side duel.Side) spot {
	return spot{feet: c.middle.Add(geom.Pt(outward(side)*apart*c.unit, 0)), unit: c.unit, plate: c.plates[side]}
}

// pit returns the box of the lane's ring of sand.
func (c *cell) pit() geom.Rect {
	const width, depth = 290, 54
	return geom.Around(c.middle.Sub(geom.Pt(0, 5*c.unit)), min(width*c.unit, c.box.W*0.96), depth*c.unit)
}

// half returns a side's part of the lane, from its fighter's head down.
func (c *cell) half(side duel.Side) geom.Rect {
	box := c.box
	box.CutTop(max(min(c.middle.Y-figureHeight*c.unit, c.plates[side].Y)-box.Y, 0), 0)
	return box.Column(int(side), 2, 0)
}
