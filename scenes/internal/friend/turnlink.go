package friend

import (
	"fmt"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/replay"
)

// TakeTurn opens a turn link. However that stands to the match held here, there is a way on.
func TakeTurn(a *app.App, sent record.Record) error {
	held := library.FindByLink(a.Store, &sent)
	if held == nil || held.Value.IsLive() {
		join(a, sent)
		return nil
	}
	switch held.Value.Relate(&sent) {
	case play.Later:
		return follow(a, held, sent)
	case play.Same:
		a.Resume(held)
		a.Notify("That link holds no new choice.")
	case play.Earlier:
		a.Resume(held)
		a.Alert("This link is from earlier in a match that has gone further here. Here is the match as it stands.")
	case play.Diverged:
		const detail = "This link has gone another way than the match held here, perhaps because a turn was taken twice. " +
			"It can be opened as a separate match, and the other stays in the Library."
		a.Confirm("Open it separately?", detail, "Open", func() { a.Resume(library.Matches(a.Store).New(held.Value.Branch(sent))) })
	}
	return nil
}

// join takes a side in a match that is new here. One that is over can only be watched.
func join(a *app.App, sent record.Record) {
	game, ok := play.Join(sent)
	if !ok {
		replay.Show(a, play.Watched(sent), a.Home)
		return
	}
	a.Resume(library.Matches(a.Store).New(game))
	greetFriend(a, &game)
}

// follow plays a link's new choices. Nothing is saved until the session is shown.
func follow(a *app.App, held *library.SavedMatch, sent record.Record) error {
	session, err := play.Open(&held.Value, play.Terms{})
	if err != nil {
		return fmt.Errorf("%w: %w", record.ErrIllegal, err)
	}
	ours, err := session.Follow(&sent)
	if err != nil {
		return fmt.Errorf("%w: %w", record.ErrIllegal, err)
	}
	goOn := func() { a.PlaySession(session, held) }
	if ours {
		const detail = "This link holds choices for your side that were not made here. If you made them in another browser or on another device, go on from them."
		a.Confirm("Were these yours?", detail, "Go on", goOn)
	} else {
		goOn()
	}
	return nil
}
