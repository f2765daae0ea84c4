package friend

import (
	"bytes"
	"errors"

	"tournament-duel/internal/modes/online"
	"tournament-duel/scenes/internal/app"
)

// FollowMove opens the move link in a text. It returns [record.ErrNoLink] if there is none.
func FollowMove(a *app.App, text string) error {
	link, err := online.ParseMoveLink(text)
	if err != nil {
		return err
	}
	saved := a.Tables.Find(link.IsFor)
	if saved == nil {
		a.Alert("This link holds a move of a match that is not stored here. Copy it to the browser or device where you play that match, " +
			"and open it there with Paste a link.")
		return nil
	}
	saved = a.Tables.Watch(saved)
	news, err := saved.Value.Open(link)
	if err != nil && !errors.Is(err, online.ErrOwnLink) {
		return err
	}
	if news {
		a.Tables.Save(saved)
	}
	openTable(a, saved)
	switch {
	case err != nil:
		a.Notify("This link is your own, for your friend to open.")
	case !news:
		a.Notify("You have had this link's moves already.")
	}
	return nil
}

// FollowInvitation opens the invitation or the seat link in a text. A device has one seat at a table, and either link leads back to that.
func FollowInvitation(a *app.App, text string) error {
	sent, err := online.ParseTable(text)
	if err != nil {
		return err
	}
	isSeat := sent.Seed != nil
	held := a.Tables.Find(func(i online.Invitation) bool { return i.ID() == sent.ID() })
	switch {
	case held == nil && isSeat:
		saved := a.Tables.Add(sent)
		a.Tables.SeatLinkGiven(saved)
		openTable(a, saved)
	case held == nil:
		greetGuest(a, sent.Invitation)
	case !isSeat:
		openTable(a, held)
		if held.Value.Friend() == "" {
			a.Notify("This invitation is your own, for a friend to open.")
		}
	case bytes.Equal(held.Value.Seed, sent.Seed) || held.Value.Taken():
		held = a.Tables.Watch(held)
		held.Value.Merge(&sent)
		a.Tables.Save(held)
		openTable(a, held)
	default:
		return errors.New("this device has another seat in that match")
	}
	return nil
}
