package semester

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/ui"
)

// describeStep says where a key leads and what waits there.
func describeStep(game *semester.Game, key semester.Key) string {
	if err := game.Check(semester.Action{Key: key}); err != nil {
		return ui.Sentence(fmt.Sprintf("%v: %v", key, err))
	}
	words := key.String()
	to := game.Student.Step(key)
	if item := game.Item(to); item != semester.Nothing {
		words += " to " + item.String()
	}
	if game.Taminator.Threatens(to) {
		words += ", where the Taminator will catch you"
	}
	return ui.Sentence(words)
}

// describeCell says what is on a cell other than the student's.
func describeCell(game *semester.Game, c semester.Cell) string {
	switch {
	case game.Taminator.Occupies(c):
		return fmt.Sprintf("The Taminator is at %v.", c)
	case game.Item(c) == semester.Work:
		return fmt.Sprintf("The work at %v is worth one grade point.", c)
	case game.Item(c) == semester.Fun:
		return fmt.Sprintf("The fun at %v is worth one fun point.", c)
	}
	return fmt.Sprintf("There is nothing at %v.", c)
}

// describeBoard says where everything is, the nearest first.
func describeBoard(game *semester.Game) string {
	words := fmt.Sprintf("The grid, by row and column from the top left. You are at %v.", game.Student)
	if game.Taminator.Present() {
		words += fmt.Sprintf(" The Taminator is at %v.", game.Taminator.At)
	}
	cells := semester.Cells()
	slices.SortStableFunc(cells, func(a, b semester.Cell) int {
		return cmp.Compare(game.Student.Distance(a), game.Student.Distance(b))
	})
	for _, item := range []semester.Item{semester.Work, semester.Fun} {
		var places []string
		for _, c := range cells {
			if game.Item(c) == item {
				places = append(places, c.String())
			}
		}
		if len(places) > 0 {
			words += " " + ui.Sentence(item.String()+" is at "+strings.Join(places, ", "))
		}
	}
	return words
}

// describeTurn tells a screen reader what a turn did, and how things stand after it.
func describeTurn(events []semester.Event, game *semester.Game) string {
	var parts []string
	for _, e := range events {
		if news := e.News(); news != "" {
			parts = append(parts, news)
		}
	}
	if !game.Over() {
		parts = append(parts, fmt.Sprintf("Week %d. You are at %v.", game.Week, game.Student))
	}
	return strings.Join(parts, " ")
}

// advice returns what to say when there is no news.
func advice(game *semester.Game) string {
	switch left := semester.Weeks - game.Week + 1; {
	case game.Over():
		return "Pens down. The semester is over."
	case game.Taminator.Hunting():
		return "The Taminator will move once more."
	case game.Taminator.Present():
		return "The Taminator is about to vanish."
	case left == semester.Weeks:
		return "Collect work and fun. A step takes a week."
	case left == 1:
		return "This is the last week."
	case game.Score.Grade >= semester.TopGrade:
		return fmt.Sprintf("Your A is safe. %d weeks are left for fun.", left)
	case game.Score.Grade+game.Count(semester.Work) < semester.TopGrade:
		return fmt.Sprintf("%d weeks are left, but too little work for an A.", left)
	default:
		return fmt.Sprintf("%d weeks are left. Work still to do for an A: %d.", left, semester.TopGrade-game.Score.Grade)
	}
}

// remark returns what the teacher writes on a report card.
func remark(score, par semester.Score) string {
	switch {
	case score.Compare(par) >= 0:
		return "Top of the class. Take a bow."
	case score.Grade == 0 && score.Fun == 0:
		return "Was this student ever here?"
	case score.Letter() == par.Letter() && score.Grade > 0:
		return "Fine work. Do get out more."
	case score.Fun > par.Fun:
		return "Popular everywhere but in class."
	}
	return "Shows promise. Must plan ahead."
}
