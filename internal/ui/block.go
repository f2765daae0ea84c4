package ui

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
)

// A Block is a part of a layout that knows how tall it is. Blocks nest, so that a sheet or a
// card takes its size from what it holds. The zero Block is nothing, and gets no gap.
type Block struct {
	measure func(width float64) extent
	layout  func(box geom.Rect)
}

// An extent is the least height that a block fits in, the height that it wants, and the most that it can use.
type extent struct{ least, wanted, most float64 }

func exactly(height float64) extent { return extent{height, height, height} }

func (e extent) plus(other extent) extent {
	return extent{e.least + other.least, e.wanted + other.wanted, e.most + other.most}
}

func (e extent) atLeast(other extent) extent {
	return extent{max(e.least, other.least), max(e.wanted, other.wanted), max(e.most, other.most)}
}

func (b Block) empty() bool { return b.layout == nil }

func (b Block) extent(width float64) extent {
	if b.empty() {
		return extent{}
	}
	return b.measure(width)
}

// Height returns the height that the block wants at a width.
func (b Block) Height(width float64) float64 { return b.extent(width).wanted }

// Layout lays the block out in a box. In a short one, pictures and then text give way.
func (b Block) Layout(box geom.Rect) {
	if !b.empty() {
		b.layout(box)
	}
}

// CutTop lays the block out at the top of a room, and takes its height and a gap off that.
func (b Block) CutTop(room *geom.Rect, gap float64) {
	if !b.empty() {
		b.layout(room.CutTop(min(b.Height(room.W), room.H), gap))
	}
}

// CutBottom is CutTop from below.
func (b Block) CutBottom(room *geom.Rect, gap float64) {
	if !b.empty() {
		b.layout(room.CutBottom(min(b.Height(room.W), room.H), gap))
	}
}

// Center lays the block out midway down a room, no taller than it can use.
func (b Block) Center(room geom.Rect) { b.Layout(room.Limit(room.W, b.extent(room.W).most)) }

// Fixed returns a block of one height.
func Fixed(height float64, layout func(geom.Rect)) Block { return Flexible(height, height, layout) }

// Flexible returns a block, such as a picture, that has its most height if there is room and gives way down to its least.
func Flexible(least, most float64, layout func(geom.Rect)) Block {
	return Block{func(float64) extent { return extent{least, most, most} }, layout}
}

// Filler returns a block that asks only for its least height, and takes whatever its stack has left over.
func Filler(least float64, layout func(geom.Rect)) Block {
	const boundless = 1e4
	return Block{func(float64) extent { return extent{least, least, boundless} }, layout}
}

// Stack returns blocks one under another.
func Stack(gap float64, blocks ...Block) Block {
	blocks = slices.DeleteFunc(slices.Clone(blocks), Block.empty)
	if len(blocks) == 0 {
		return Block{}
	}
	measure := func(width float64) extent {
		total := exactly(gap * float64(len(blocks)-1))
		for _, b := range blocks {
			total = total.plus(b.measure(width))
		}
		return total
	}
	return Block{measure, func(box geom.Rect) {
		total, height := measure(box.W), box.H
		for _, b := range blocks {
			b.layout(box.CutTop(b.measure(box.W).share(total, height), gap))
		}
	}}
}

// share returns a block's height in a stack that has the given total extent and height.
func (e extent) share(total extent, height float64) float64 {
	switch {
	case height < total.wanted && total.least < total.wanted:
		return geom.Lerp(e.least, e.wanted, geom.Progress(height, total.least, total.wanted))
	case height > total.wanted && total.most > total.wanted:
		return geom.Lerp(e.wanted, e.most, geom.Progress(height, total.wanted, total.most))
	}
	return e.wanted
}

// Columns returns blocks side by side, equally wide and as tall as the tallest. An empty one keeps its column.
func Columns(gap float64, blocks ...Block) Block {
	measure := func(width float64) (tallest extent) {
		for _, b := range blocks {
			tallest = tallest.atLeast(b.extent(geom.Rect{W: width}.Column(0, len(blocks), gap).W))
		}
		return tallest
	}
	return Block{measure, func(box geom.Rect) {
		for i, b := range blocks {
			b.Layout(box.Column(i, len(blocks), gap))
		}
	}}
}

// Rows returns blocks in rows of so many [Columns].
func Rows(columns int, gap float64, blocks ...Block) (rows []Block) {
	for row := range slices.Chunk(blocks, columns) {
		rows = append(rows, Columns(gap, append(row, make([]Block, columns-len(row))...)...))
	}
	return rows
}

// Grid returns those [Rows] in a stack.
func Grid(columns int, gap float64, blocks ...Block) Block {
	return Stack(gap, Rows(columns, gap, blocks...)...)
}

// Beside returns a block with a picture on its left. The picture wants the given size, and is as tall as the block.
func Beside(size geom.Point, picture func(geom.Rect), b Block) Block {
	measure := func(width float64) extent {
		return b.extent(width - size.X - WideGap).atLeast(extent{min(size.Y, Touch), size.Y, size.Y})
	}
	return Block{measure, func(box geom.Rect) {
		picture(box.CutLeft(size.X, WideGap))
		b.Center(box)
	}}
}

// Trailing returns a block with a column of some width on its right, as for a price or a button.
func Trailing(width float64, column func(geom.Rect), b Block) Block {
	measure := func(whole float64) extent { return b.extent(whole - width - Gap) }
	return Block{measure, func(box geom.Rect) {
		right := box.CutRight(width, Gap)
		b.Layout(box)
		column(right)
	}}
}

// Illustrated returns blocks with a picture: above them on an upright screen, and on any other [Beside] them.
func (f *Frame) Illustrated(size geom.Point, picture func(geom.Rect), blocks ...Block) Block {
	if f.Form == Tall {
		return Stack(WideGap, Flexible(Touch, size.Y, picture), Stack(WideGap, blocks...))
	}
	return Beside(size, picture, Stack(WideGap, blocks...))
}

// Framed returns a block inside a margin, over whatever frame paints in the whole box.
func Framed(margin float64, frame func(geom.Rect), b Block) Block {
	if b.empty() {
		return b
	}
	measure := func(width float64) extent { return b.measure(width - 2*margin).plus(exactly(2 * margin)) }
	return Block{measure, func(box geom.Rect) {
		frame(box)
		b.layout(box.Inset(margin, margin))
	}}
}

// TextBlock returns [Frame.Text] as a block. An empty text is no block.
func (f *Frame) TextBlock(text string, style Style) Block { return f.wrapped(text, style, f.Text) }

// LabelBlock returns [Frame.Label] as a block, for text that a control already puts into words.
func (f *Frame) LabelBlock(text string, style Style) Block { return f.wrapped(text, style, f.Label) }

func (f *Frame) wrapped(text string, style Style, draw func(geom.Rect, string, Style)) Block {
	if text == "" {
		return Block{}
	}
	smallest := style
	smallest.Size = min(style.Size, MinTextSize)
	measure := func(width float64) extent {
		height := f.TextHeight(text, style, width)
		return extent{f.TextHeight(text, smallest, width), height, height}
	}
	return Block{measure, func(box geom.Rect) { draw(box, text, style) }}
}

// ButtonRow returns [Frame.Buttons] as a block. No buttons are no block.
func (f *Frame) ButtonRow(buttons ...Control) Block {
	if len(buttons) == 0 {
		return Block{}
	}
	return Flexible(Touch, ButtonHeight, func(box geom.Rect) { f.Buttons(box, buttons...) })
}

// ButtonRows returns rows of buttons, one under another.
func (f *Frame) ButtonRows(rows ...[]Control) Block {
	blocks := make([]Block, len(rows))
	for i, row := range rows {
		blocks[i] = f.ButtonRow(row...)
	}
	return Stack(Gap, blocks...)
}

// ControlBlock returns one control, such as a field or a slider, as a row.
func (f *Frame) ControlBlock(c Control) Block {
	return Flexible(Touch, ButtonHeight, func(box geom.Rect) {
		c.Box = box
		f.Add(c)
	})
}

// CardBlock returns a block on a card that can be pressed. The control needs a Name, and gets its box and look.
func (f *Frame) CardBlock(c Control, b Block) Block {
	return Framed(Padding, func(box geom.Rect) {
		c.Box, c.Look = box, Card
		f.Add(c)
	}, b)
}

// PlateBlock returns a block on a [Frame.Plate].
func (f *Frame) PlateBlock(b Block) Block { return Framed(Padding, f.Plate, b) }

// PanelBlock returns a block on a [Frame.Panel].
func (f *Frame) PanelBlock(band Color, b Block) Block {
	margin := f.PanelMargin()
	measure := func(width float64) extent { return b.extent(width - margin.X).plus(exactly(margin.Y)) }
	return Block{measure, func(box geom.Rect) { b.Layout(f.Panel(box, band)) }}
}

// Pages breaks a list of blocks into runs that each fit a box when stacked.
func Pages(size geom.Point, gap float64, blocks []Block) [][]Block {
	pages, used := [][]Block{nil}, 0.0
	for _, b := range slices.DeleteFunc(slices.Clone(blocks), Block.empty) {
		height := b.Height(size.X)
		if used > 0 && used+height > size.Y {
			pages, used = append(pages, nil), 0
		}
		used += height + gap
		pages[len(pages)-1] = append(pages[len(pages)-1], b)
	}
	return pages
}
