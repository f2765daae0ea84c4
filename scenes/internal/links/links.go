// Package links opens the links, files and pasted text that a player brings.
package links

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	saves "tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/library"
	"tournament-duel/scenes/internal/replay"
)

// OpenLink opens whatever the page's address holds. A match that it begins is saved beside the others, never over one.
func OpenLink(a *app.App, fragment string) {
	if a.ResumeBookmark(fragment) {
		return
	}
	if err := followLink(a, fragment); !errors.Is(err, record.ErrNoLink) { // a redirect can leave a fragment of its own
		report(a, "This link", err)
	}
}

func followLink(a *app.App, text string) error {
	if err := friend.FollowMove(a, text); !errors.Is(err, record.ErrNoLink) {
		return err
	}
	link, err := record.ParseLink(text)
	if errors.Is(err, record.ErrNoLink) {
		return a.FollowRoute(text)
	}
	if err != nil {
		return err
	}
	switch link.Purpose {
	case record.Replay:
		replay.Show(a, play.Watched(link.Record), a.Home)
	case record.Challenge:
		takeChallenge(a, link.Record)
		friend.GreetChallenger(a, link.Record.Rules)
	case record.Turn:
		return friend.TakeTurn(a, link.Record)
	case record.Invite, record.Seat:
		return friend.FollowInvitation(a, text)
	}
	return nil
}

// takeChallenge begins a match against a team. After a reload it goes back to the one that it began, if that has had no decision.
func takeChallenge(a *app.App, challenge record.Record) {
	for save := range saves.OpenMatches(a.Store, "") {
		challenge.ID = save.Value.Record.ID
		if save.Value.Relate(&challenge) == play.Same && save.Value.Record.Levels == challenge.Levels {
			a.Resume(save)
			return
		}
	}
	a.Begin(play.Game{Record: challenge})
}

// OpenFile is [OpenText] for a file, in any of the encodings that editors save.
func OpenFile(a *app.App, name string, data []byte) {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // it replaces what it cannot decode
	OpenText(a, fmt.Sprintf("The file %.40q", name), text)
}

// OpenPasted opens a link, or the text of an export that could not leave its frame as a file.
func OpenPasted(a *app.App, text string) {
	subject := "This link"
	if store.IsExport(text) {
		subject = "This export"
	}
	OpenText(a, subject, text)
}

// OpenText imports an exported library, or opens a record or a link. The subject names the text in a refusal.
func OpenText(a *app.App, subject, text string) {
	if store.IsExport(text) {
		report(a, subject, library.Import(a, text))
	} else {
		report(a, subject, followLink(a, text))
	}
}

// report says why something cannot be opened, unless the error is nil.
// The parsers word their errors for players, except for the engine's account of a broken rule.
func report(a *app.App, subject string, err error) {
	switch {
	case errors.Is(err, record.ErrIllegal):
		a.Alert(fmt.Sprintf("%s cannot be opened: its match breaks the rules of the game.", subject))
	case err != nil:
		a.Alert(fmt.Sprintf("%s cannot be opened: %s.", subject, paint.Literal(err.Error()))) // it may quote a friend's name
	}
}
