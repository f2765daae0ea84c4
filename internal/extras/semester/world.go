package semester

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strings"
)

// An Item is what lies on a cell.
type Item uint8

// The items.
const (
	Nothing Item = iota
	Work
	Fun
)

func (i Item) String() string { return [...]string{Nothing: "nothing", Work: "work", Fun: "fun"}[i] }

// A World is the student's place and the work and fun that lie around it.
type World struct {
	Student Cell
	items   [Size * Size]Item
}

// Item returns what lies on a cell of the grid.
func (w *World) Item(c Cell) Item { return w.items[c.index()] }

// Count returns how many cells hold an item.
func (w *World) Count(item Item) int {
	n := 0
	for _, other := range w.items {
		if other == item {
			n++
		}
	}
	return n
}

// take clears a cell and returns what lay there.
func (w *World) take(c Cell) Item {
	item := w.Item(c)
	w.items[c.index()] = Nothing
	return item
}

// Symbol returns the character that stands for a cell in a world file.
func (w *World) Symbol(c Cell) byte {
	if c == w.Student {
		return 'S'
	}
	return [...]byte{Nothing: ' ', Work: 'w', Fun: 'f'}[w.Item(c)]
}

// String returns the world as a world file, with dots for its empty cells.
func (w World) String() string {
	var file []byte
	for _, c := range Cells() {
		if file = append(file, w.Symbol(c)); c.Column == Size-1 {
			file = append(file, '\n')
		}
	}
	return strings.ReplaceAll(string(file), " ", ".")
}

// ID names the world by what is in it, wherever it came from. Personal bests
// are stored under it, so it must never change.
func (w World) ID() string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(w.String()))) }

// MarshalText returns the world as a world file.
func (w World) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a world file.
func (w *World) UnmarshalText(text []byte) (err error) {
	*w, err = ReadWorld(bytes.NewReader(text))
	return err
}
