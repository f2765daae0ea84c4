package record

import (
	"errors"
	"fmt"
	"strings"

	"tournament-duel/duel"
)

// A Purpose is what the receiver of a link is to do with its record.
type Purpose string

// The purposes.
const (
	// Replay is to watch it.
	Replay Purpose = "replay"
	// Challenge is to build the one team that it lacks, and play the computer.
	Challenge Purpose = "challenge"
	// Turn is to make the next choices, and send it back.
	Turn Purpose = "turn"
)

// A Link is a record on its way to someone else.
type Link struct {
	Purpose Purpose
	Record  Record
}

// At returns the link to a site's address. All of it is in the fragment, which no server sees.
func (l Link) At(address string) string { return fmt.Sprintf("%s#%s=%v", address, l.Purpose, l.Record) }

// ParseLink finds a link in a text. A record by itself is a replay.
// The error reads on from "this cannot be opened:".
func ParseLink(text string) (Link, error) {
	if len(text) > MaxText {
		return Link{}, fmt.Errorf("it is longer than the limit of %d KiB", MaxText>>10)
	}
	// An address bar escapes the white space of a link that was pasted over several lines.
	unescape := strings.NewReplacer("%20", " ", "%0a", " ", "%0d", " ", "%09", " ", "%23", "#", "%3d", "=")
	text = unescape.Replace(strings.ToLower(strings.TrimSpace(text)))
	link := Link{Purpose: Replay}
	for _, purpose := range []Purpose{Replay, Challenge, Turn} {
		if _, rest, found := strings.Cut(text, "#"+string(purpose)+"="); found {
			link.Purpose, text = purpose, strings.TrimSpace(rest)
		}
	}
	if text == "" {
		return Link{}, errors.New("it is empty, or cut short")
	}
	var err error
	if link.Record, err = parse(text); err != nil {
		return Link{}, err
	}
	return link, link.validate()
}

func (l *Link) validate() error {
	r := &l.Record
	_, ready := r.Teams()
	switch {
	case l.Purpose == Replay && !ready:
		return errors.New("its match has not begun, so there is nothing to replay")
	case l.Purpose == Challenge && (ready || !r.Built[duel.Team2].Built() || r.Levels[duel.Team1] != Person || r.Levels[duel.Team2] == Person):
		return errors.New("a challenge must hold one team for the computer to lead, and nothing more")
	case l.Purpose == Turn && (!r.Rules.HasCallOuts() || r.Levels[duel.Team1] != Person || r.Levels[duel.Team2] != Person):
		return errors.New("only an Arena match between two people can be played by link")
	}
	return nil
}
