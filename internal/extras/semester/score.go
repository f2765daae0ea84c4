package semester

import (
	"cmp"
	"fmt"
)

// letters are the grades, by grade points.
const letters = "FDCBA"

// TopGrade is the number of grade points that earns an A. More add nothing.
const TopGrade = len(letters) - 1

// StatsFile is the name of the file that a result is saved in.
const StatsFile = "stats.txt"

// A Score is what the student has collected.
type Score struct {
	Fun   int `json:"fun"`
	Grade int `json:"grade"`
}

// Letter returns the letter grade.
func (s Score) Letter() string { return string(letters[s.standing()]) }

func (s Score) standing() int { return max(0, min(s.Grade, TopGrade)) }

// Compare ranks scores by letter grade and then by fun. It is positive if s is the better.
func (s Score) Compare(other Score) int {
	return cmp.Or(cmp.Compare(s.standing(), other.standing()), cmp.Compare(s.Fun, other.Fun))
}

// String gives what the ranking goes by, as in "A with 3 fun".
func (s Score) String() string { return fmt.Sprintf("%s with %d fun", s.Letter(), s.Fun) }

// Stats returns the contents of [StatsFile].
func (s Score) Stats() string {
	return fmt.Sprintf("Fun points: %d\nGrade points: %d\nLetter grade: %s\n", s.Fun, s.Grade, s.Letter())
}

// With returns the score after collecting an item.
func (s Score) With(item Item) Score {
	switch item {
	case Work:
		s.Grade++
	case Fun:
		s.Fun++
	}
	return s
}
