package zerosum

import (
	"slices"
	"testing"
)

func TestALopsidedGame(t *testing.T) {
	// Rock, paper and scissors, where rock's win counts double, and a fourth row that always loses.
	s := New([][]int{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}})
	for range 200_000 {
		s.Turn()
	}
	if rows, columns := s.Percentages(); !slices.Equal(rows, []int{25, 50, 25, 0}) || !slices.Equal(columns, []int{25, 50, 25}) {
		t.Errorf("rows %v, columns %v", rows, columns)
	}
}
