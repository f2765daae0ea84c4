package ui

import "tournament-duel/internal/graphics/geom"

// Trailing returns a block with a column of some width on its right, as for a price or a button.
func Trailing(width float64, column func(geom.Rect), b Block) Block {
	measure := func(whole float64) extent { return b.extent(whole - width - Gap) }
	return Block{measure, func(box geom.Rect) {
		right := box.CutRight(width, Gap)
		b.Layout(box)
		column(right)
	}}
}
