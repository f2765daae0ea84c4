package semester

const (
	// stayTurns is how long the Taminator stays, counting the turn it appears in.
	stayTurns = 3
	// CaughtWeeks is how long a turn takes in which the student is caught.
	CaughtWeeks = 3
)

// The Taminator hunts the student. Its zero value is absent.
type Taminator struct {
	At Cell
	// TurnsLeft counts down as it acts. It spends the last of them vanishing.
	TurnsLeft int
}

// Present reports whether the Taminator is on the grid.
func (t Taminator) Present() bool { return t.TurnsLeft > 0 }

// Hunting reports whether it will move, and may catch, the next time it acts.
func (t Taminator) Hunting() bool { return t.TurnsLeft > 1 }

// Occupies reports whether it stands on a cell.
func (t Taminator) Occupies(c Cell) bool { return t.Present() && t.At == c }

// Threatens reports whether it would catch a student who ended the next step on a cell.
func (t Taminator) Threatens(c Cell) bool { return t.Hunting() && chase(t.At, c).Distance(c) <= 1 }

// chase returns where the Taminator stops in pursuit of the student.
func chase(from, student Cell) Cell {
	return Cell{from.Row + stride(student.Row-from.Row), from.Column + stride(student.Column-from.Column)}
}

// stride is the Taminator's move along one axis: two cells at most, and never the last of the gap.
func stride(gap int) int {
	if gap < 0 {
		return -stride(-gap)
	}
	return max(0, min(gap-1, 2))
}
