package ui_test

import (
	"slices"
	"testing"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

func TestAStackSharesOutItsHeight(t *testing.T) {
	var got []float64
	note := func(box geom.Rect) { got = append(got, box.H) }
	stack := ui.Stack(10, ui.Fixed(40, note), ui.Block{}, ui.Flexible(20, 100, note), ui.Filler(30, note))
	if height := stack.Height(300); height != 190 {
		t.Errorf("the stack wants %v, not 190", height)
	}
	for height, want := range map[float64][]float64{190: {40, 100, 30}, 150: {40, 60, 30}, 50: {40, 20, 30}, 290: {40, 100, 130}} {
		got = nil
		stack.Layout(geom.Rect{W: 300, H: height})
		if !slices.EqualFunc(got, want, func(a, b float64) bool { return a-b < 0.01 && b-a < 0.01 }) {
			t.Errorf("in %v the heights are %v, not %v", height, got, want)
		}
	}
}

func TestAGridKeepsItsColumnsInAShortRow(t *testing.T) {
	var got []geom.Rect
	note := func(box geom.Rect) { got = append(got, box) }
	grid := ui.Grid(2, 10, ui.Fixed(20, note), ui.Fixed(30, note), ui.Fixed(20, note))
	grid.Layout(geom.Rect{W: 210, H: grid.Height(210)})
	if want := []geom.Rect{{W: 100, H: 30}, {X: 110, W: 100, H: 30}, {Y: 40, W: 100, H: 20}}; !slices.Equal(got, want) {
		t.Errorf("the cells are %v, not %v", got, want)
	}
}
