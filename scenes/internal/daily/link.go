package daily

import (
	"errors"
	"fmt"

	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/share"
)

// A puzzle's link holds its date after a letter, since mail would read "=20" as a space.
const linkName, beforeDate = "puzzle", "of-"

func linkTo(a *app.App, date puzzle.Date) string {
	return fmt.Sprintf("%s#%s=%s%v", share.Address(a.Shell), linkName, beforeDate, date)
}

// followLink opens the day's puzzle that a text links to. It returns [record.ErrNoLink] if there is no such link.
func followLink(a *app.App, text string) error {
	value, found := record.FindNamed(text, linkName)
	if !found {
		return record.ErrNoLink
	}
	now := today(a)
	length := len(beforeDate + now.String())
	if len(value) < length {
		return errors.New("it has been cut short")
	}
	date, err := puzzle.ParseDate(value[len(beforeDate):length])
	switch {
	case err != nil:
		return errors.New("its date has been altered")
	case date > now+1: // the sender may be a day ahead, or a day behind
		return fmt.Errorf("the puzzle of %v is not out yet", date)
	}
	openPuzzle(a, date, date >= now-1)
	return nil
}

func shareButton(a *app.App, date puzzle.Date) ui.Control {
	button := a.SendButton("share-daily", func() string {
		p := progress.Load(a.Store)
		return puzzle.Share(date, p.FailedTries(date), p.Streak(date)) + "\n" + linkTo(a, date)
	})
	button.Label += " result"
	button.Hint = "Your tries as squares, with a link to this puzzle. It gives nothing away."
	return button
}
