package ui

// The one scale of spacing, in layout units.
const (
	// TightGap is the space between the lines of one group.
	TightGap = 4
	// Gap is the space between neighbors.
	Gap = 6
	// WideGap is the space between groups, and between text and a picture.
	WideGap = 12
	// Padding is the space between the edge of a card and what it holds.
	Padding = 10

	// Touch is the least width and height of anything that can be pressed.
	Touch = 44
	// ButtonHeight is that of a row of buttons.
	ButtonHeight = 46
)
