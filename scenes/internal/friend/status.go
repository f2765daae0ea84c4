package friend

import (
	"errors"
	"fmt"

	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// A description is how a table stands, in the words that every list and waiting screen uses.
type description struct {
	brief, sentence string
	// needsLink is set if the match will not go on unless the player sends a link.
	needsLink bool
	// call is what the title says to a player who has something to do or see, or is empty.
	call string
}

func describe(a *app.App, saved *library.SavedTable) description {
	t := &saved.Value
	friend := friendName(a, t)
	d := describeStatus(a, saved, friend)
	if d.needsLink {
		d.call = fmt.Sprintf("Send %s a link", friend)
	}
	if m := t.Current(); t.EndingDue() && t.Playable() && !m.Rematch[m.Here.Rival()] {
		d.call = fmt.Sprintf("See the end: %s", friend)
		if m.Resigned[m.Here.Rival()] {
			d.call = fmt.Sprintf("%s has resigned", friend)
		}
	}
	if trouble := a.Tables.Trouble(); trouble != nil && t.IsOpen() {
		d.sentence += " " + troubleWords(trouble)
	}
	return d
}

func describeStatus(a *app.App, saved *library.SavedTable, friend string) description {
	t := &saved.Value
	switch t.Status(a.Now()) {
	case online.Stopped:
		return description{brief: "Stopped", sentence: obstacleWords(t.Obstacle())}
	case online.Incomplete:
		return description{
			brief:    "Moves are missing",
			sentence: "This device lacks some of the moves. Send your friend a link, and their answer will bring them.",
		}
	case online.Invited:
		return description{brief: "No answer yet", sentence: "Send this link to one friend."}
	case online.YourTurn:
		return description{brief: "Your turn", sentence: "It is your turn.", call: fmt.Sprintf("Your turn: %s", friend)}
	case online.RematchOffered:
		return description{brief: "Rematch offered", sentence: fmt.Sprintf("%s asks for a rematch.", friend), call: fmt.Sprintf("Rematch? %s", friend)}
	case online.Unsent:
		if a.Tables.RelayWorks() {
			return description{brief: "Sending…", sentence: "Sending your move…"}
		}
		return description{brief: "Not sent yet", sentence: "Your move is not sent yet. Send it as a link.", needsLink: true}
	case online.Held:
		deadline := t.Delivery.Deadline(a.Now())
		return description{
			brief:    fmt.Sprintf("Sent, held until %s", deadline),
			sentence: fmt.Sprintf("Sent. The relay holds your move until about %s.", deadline),
		}
	case online.Forgotten:
		return description{
			brief: "Expired: send a link", needsLink: true,
			sentence: fmt.Sprintf("The relay has forgotten your move, and %s may not have seen it. Send it as a link.", friend),
		}
	case online.Linked:
		return description{brief: "Sent as a link", sentence: fmt.Sprintf("Once %s has your link, open the one that comes back.", friend)}
	case online.TheirTurn:
		return description{brief: "Their turn", sentence: fmt.Sprintf("%s has all your moves.", friend)}
	default:
		return description{brief: "Finished"}
	}
}

func obstacleWords(obstacle error) string {
	if errors.Is(obstacle, online.ErrTaken) {
		return ui.Sentence(obstacle.Error()) + " If that was you, in another browser, get your seat link from the pause menu there."
	}
	return paint.Literal(ui.Sentence(obstacle.Error()))
}

func troubleWords(trouble error) string {
	return ui.Sentence(trouble.Error()) + " " + online.Remedy(trouble)
}
