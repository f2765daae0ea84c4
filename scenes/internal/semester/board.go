package semester

import (
	"strconv"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// leastPictureCell is the size of the smallest cell in which a picture can be made out.
const leastPictureCell = 20

// A board is the square that the grid covers on the screen.
type board struct{ geom.Rect }

func (b *board) cellSize() float64 { return b.W / semester.Size }

// fitsPictures reports whether the cells are large enough for more than plain shapes.
func (b *board) fitsPictures() bool { return b.cellSize() >= leastPictureCell }

func (b *board) box(c semester.Cell) geom.Rect {
	return b.Row(c.Row, semester.Size, 0).Column(c.Column, semester.Size, 0)
}

func (b *board) cellAt(p geom.Point) semester.Cell {
	index := func(offset float64) int { return geom.Clamp(int(offset/b.cellSize()), 0, semester.Size-1) }
	return semester.Cell{Row: index(p.Y - b.Y), Column: index(p.X - b.X)}
}

// spot returns the space of something that stands on a cell.
func (b *board) spot(c semester.Cell) geom.Transform {
	return geom.At(b.box(c).At(0.5, 0.84), b.cellSize()/cellUnits)
}

// itemSpot is spot for an item, which must keep to its mat.
func (b *board) itemSpot(c semester.Cell) geom.Transform {
	return b.spot(c).Move(geom.Pt(0, -2.5)).Scale(0.92, 0.92)
}

// The widths of a board's edge. All but the plain one carry the numbers of the rows and columns.
const plainEdge, slimEdge, broadEdge = 4.0, 15.0, 20.0

// edgeFor returns the edge that suits a board in a box.
func edgeFor(box geom.Rect) float64 {
	const leastForBroadEdge = 450
	if square(box).W > leastForBroadEdge {
		return broadEdge
	}
	return plainEdge
}

// paintBoard paints a lawn with a stone edge in the middle of a box, and returns the lawn.
func paintBoard(f *ui.Frame, box geom.Rect, s season, edge float64) *board {
	box = square(box)
	stone := s.paving()
	depth := max(plainEdge, edge*0.4)
	box.H -= depth
	box = square(box)
	f.Slab(box.Shift(0, depth+4).Inset(-2, -2), f.Theme.Shadow.Fade(0.3))
	f.Slab(box.Shift(0, depth), stone.Mix(0x5A3324FF, 0.5))
	f.Slab(box, stone)
	b := &board{box.Inset(edge, edge)}
	if edge > plainEdge {
		b.paintEdge(f, box, s)
	}
	b.paintLawn(f, s)
	return b
}

// paintEdge paints flagstones from the lawn out to a box, with a number for each row and column and a shrub on each corner.
func (b *board) paintEdge(f *ui.Frame, box geom.Rect, s season) {
	edge := b.X - box.X
	style := ui.Bold(smallSize).Center().In(0x4F4560FF)
	for i := range semester.Size {
		column, row := b.Column(i, semester.Size, 0), b.Row(i, semester.Size, 0)
		column.Y, column.H = box.Y, box.H
		row.X, row.W = box.X, box.W
		if i%2 == 0 {
			f.Fill(f.Snap(column), ink.Fade(0.08))
			f.Fill(f.Snap(row), ink.Fade(0.08))
		}
		f.Label(column.CutTop(edge, 0).Inset(0, -2), strconv.Itoa(i), style)
		f.Label(row.CutLeft(edge, 0), strconv.Itoa(i), style)
	}
	for corner := range 4 {
		at := box.Inset(edge*0.3, edge*0.3).At(float64(corner%2), float64(corner/2))
		s.paintShrub(f, geom.At(at, 1.05*edge/broadEdge).Move(geom.Pt(0, 11)))
	}
}

func (b *board) paintLawn(f *ui.Frame, s season) {
	lawn := s.lawn()
	shade := lawn.Mix(s.blend(0x1F6650FF, 0x4F6A2FFF, 0x4A62A8FF), 0.13)
	f.Fill(f.Snap(b.Rect), lawn)
	for _, c := range semester.Cells() {
		if (c.Row+c.Column)%2 == 1 {
			f.Fill(f.Snap(b.box(c)), shade)
		}
		if b.fitsPictures() {
			b.paintLitter(f, c, s)
		}
	}
	f.Gradient(geom.Rect{X: b.X, Y: b.Y, W: b.W, H: b.cellSize() / 6}, ink.Fade(0.25), paint.Clear)
}

// paintLitter scatters a cell with grass, daisies and leaves, which the snow covers.
func (b *board) paintLitter(f *ui.Frame, c semester.Cell, s season) {
	for i := range 2 {
		noise := func(seed int) float64 { return geom.Noise(seed+10*i, c.Row*semester.Size+c.Column) }
		at := geom.At(b.box(c).At(0.15+0.7*noise(1), 0.2+0.7*noise(2)), b.cellSize()/cellUnits*0.7)
		bare := 1 - s.snow()
		switch kind := noise(3); {
		case kind < 0.25:
			f.Sprite("semester.tuft", at, paint.Solid(s.lawn().Mix(0x1F6650FF, 0.3)))
		case kind < 0.36-0.15*float64(s):
			f.Sprite("semester.flower", at, paint.Palette{Main: gold.Fade(bare), Light: paper.Fade(0.9 * bare)})
		case kind > 1-0.5*float64(s):
			f.Sprite("semester.leaf", at.Turn(6*noise(4)), paint.Solid(leafColor(noise(5)).Fade(0.85*bare)))
		}
	}
}

// variety picks the picture of a cell's item, so that neighbors differ.
func variety(c semester.Cell) int { return 2*c.Row + c.Column }

// paintMat paints the patch of ground under an item, whose shape and color tell work from fun.
func (b *board) paintMat(f *ui.Frame, c semester.Cell, item semester.Item) {
	strong, pale := colors(item)
	mat := b.box(c).Inset(b.cellSize()*0.07, b.cellSize()*0.07)
	paintMark(f, mat, item, strong.Mix(pale, 0.35))
	paintMark(f, mat.Inset(b.cellSize()*0.04, b.cellSize()*0.04), item, pale)
}

// paintMap paints a world's things, as plain shapes if the board is too small for pictures.
func (b *board) paintMap(f *ui.Frame, world *semester.World) {
	for _, c := range semester.Cells() {
		switch item := world.Item(c); {
		case c == world.Student && b.fitsPictures():
			paintStudent(f, b.spot(c), calm, 0)
		case c == world.Student:
			f.Diamond(b.box(c).Center(), b.cellSize()*0.85, ink)
			f.Diamond(b.box(c).Center(), b.cellSize()*0.55, gold)
		case item == semester.Nothing:
		case b.fitsPictures():
			b.paintMat(f, c, item)
			paintItem(f, b.itemSpot(c), item, variety(c))
		default:
			strong, _ := colors(item)
			paintMark(f, b.box(c).Inset(b.cellSize()*0.12, b.cellSize()*0.12), item, strong)
		}
	}
}

// paintTrail dots the way along some cells.
func (b *board) paintTrail(f *ui.Frame, cells []semester.Cell, radius float64, color ui.Color) {
	const dotsPerStep = 4
	for i := 1; i < len(cells); i++ {
		from, to := b.box(cells[i-1]).Center(), b.box(cells[i]).Center()
		for dot := range dotsPerStep {
			if from != to {
				f.Disc(from.Lerp(to, float64(dot)/dotsPerStep), radius*b.cellSize(), color)
			}
		}
	}
}

// paintRoute draws a bold, outlined line along some cells, from a dot on the first.
func (b *board) paintRoute(f *ui.Frame, cells []semester.Cell, color ui.Color) {
	width := b.cellSize() * 0.13
	b.strokeRoute(f, cells, width+3, ink)
	b.strokeRoute(f, cells, width, color)
}

func (b *board) strokeRoute(f *ui.Frame, cells []semester.Cell, width float64, color ui.Color) {
	start := b.box(cells[0]).Center()
	at := start
	for _, c := range cells {
		next := b.box(c).Center()
		if next != at {
			f.Line(at, next, width, width, color)
		}
		f.Disc(next, width/2, color)
		at = next
	}
	f.Disc(start, width/2+b.cellSize()*0.12, color)
}
