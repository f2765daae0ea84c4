package semester

import (
	"cmp"
	"fmt"
)

// Size is the number of rows in the grid, and of columns.
const Size = 10

// A Cell is a place, counted from (0,0) at the top left.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Cells returns every cell of the grid in reading order.
func Cells() []Cell {
	cells := make([]Cell, Size*Size)
	for i := range cells {
		cells[i] = cellAt(i)
	}
	return cells
}

func cellAt(index int) Cell { return Cell{index / Size, index % Size} }

func (c Cell) index() int { return c.Row*Size + c.Column }

func (c Cell) String() string { return fmt.Sprintf("(%d,%d)", c.Row, c.Column) }

// OnGrid reports whether the cell exists.
func (c Cell) OnGrid() bool { return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < Size }

// Distance returns the number of steps from c to d, diagonals included.
func (c Cell) Distance(d Cell) int {
	return max(c.Row-d.Row, d.Row-c.Row, c.Column-d.Column, d.Column-c.Column)
}

// Step returns where a key leads from c, which may be off the grid.
func (c Cell) Step(k Key) Cell {
	return Cell{c.Row + 1 - int(k-1)/3, c.Column - 1 + int(k-1)%3}
}

// Toward returns the key that points most nearly from c to d. It starts a shortest walk there.
func (c Cell) Toward(d Cell) Key {
	lean := func(gap int) int { return cmp.Compare(2*gap/max(c.Distance(d), 1), 0) }
	return Stay + Key(3*lean(c.Row-d.Row)+lean(d.Column-c.Column))
}

// A Key is a direction, numbered as on a keypad.
type Key int

// The keys.
const (
	SouthWest Key = 1 + iota
	South
	SouthEast
	West
	Stay
	East
	NorthWest
	North
	NorthEast
)

// Keypad returns the keys as they lie, in reading order.
func Keypad() [9]Key {
	return [...]Key{NorthWest, North, NorthEast, West, Stay, East, SouthWest, South, SouthEast}
}

func (k Key) valid() bool { return k >= SouthWest && k <= NorthEast }

func (k Key) String() string {
	if !k.valid() {
		return fmt.Sprintf("Key(%d)", int(k))
	}
	return [...]string{"south-west", "south", "south-east", "west", "stay", "east", "north-west", "north", "north-east"}[k-1]
}
