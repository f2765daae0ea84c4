package daily

import (
	"errors"
	"fmt"

	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/share"
)

// A puzzle's link holds its date after a letter, since mail would read "=20" as a space.
const puzzleLinkName, beforeDate = "puzzle", "of-"

func puzzleLink(a *app.App, date puzzle.Date) string {
	return fmt.Sprintf("%s#%s=%s%v", share.Address(a.Shell), puzzleLinkName, beforeDate, date)
}

// followPuzzleLink opens the day's puzzle that a text links to. It returns [record.ErrNoLink] if there is no such link.
func followPuzzleLink(a *app.App, text string) error {
	value, found := record.FindNamed(text, puzzleLinkName)
	if !found {
		return record.ErrNoLink
	}
	today := puzzle.DateOf(a.Now())
	length := len(beforeDate + today.String())
	if len(value) < length {
		return errors.New("it has been cut short")
	}
	date, err := puzzle.ParseDate(value[len(beforeDate):length])
	switch {
	case err != nil:
		return err
	case date > today+1: // the sender may be a day ahead, or a day behind
		return fmt.Errorf("the puzzle of %v is not out yet", date)
	case date < today-1:
		a.Open(&puzzleSetter{app: a, generator: puzzle.Daily(date)})
		a.Notify(fmt.Sprintf("This is the puzzle of %v. It is too old to count toward a streak.", date))
	default:
		dailyPuzzle(a, date)
	}
	return nil
}
