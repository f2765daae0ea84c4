package geom

import (
	"math"
	"testing"
)

func TestCutsLeaveTheRest(t *testing.T) {
	r := Rect{0, 0, 100, 100}
	got := [...]Rect{r.CutTop(10, 2), r.CutLeft(20, 2), r.CutBottom(30, 2), r.CutRight(40, 2)}
	if want := [...]Rect{{0, 0, 100, 10}, {0, 12, 20, 88}, {22, 70, 78, 30}, {60, 12, 40, 56}}; got != want || r != (Rect{22, 12, 36, 56}) {
		t.Errorf("cut %v and left %v", got, r)
	}
}

func TestCellsReadLeftToRight(t *testing.T) {
	if got := (Rect{0, 0, 34, 22}).Cell(4, 3, 2, 2); got != (Rect{12, 12, 10, 10}) {
		t.Errorf("got %v", got)
	}
}

func TestTransformsWorkInTheirOwnSpace(t *testing.T) {
	got := At(Pt(10, 10), 2).Turn(math.Pi/2).Move(Pt(3, 0)).Scale(1, -1).Apply(Pt(1, 1))
	if got.Sub(Pt(12, 18)).Len() > 1e-9 {
		t.Errorf("got %v", got)
	}
}

func TestEasingRunsFromZeroToOne(t *testing.T) {
	for i, ease := range []func(float64) float64{Smooth, EaseIn, EaseOut, Overshoot} {
		if ease(0) != 0 || ease(1) != 1 {
			t.Errorf("easing %d runs from %v to %v", i, ease(0), ease(1))
		}
	}
}
