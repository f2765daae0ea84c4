package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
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
	// Invite is to play it live, against the sender.
	Invite Purpose = "invite"
	// Seat is to go on with a live match on another device of the sender's own.
	Seat Purpose = "seat"
)

// A Link is a record on its way to someone else.
type Link struct {
	Purpose Purpose
	Record  Record
	// Note is what else the receiver needs for a live match.
	Note []byte
}

// At returns the link to a site's address. All of it is in the fragment, which no server sees.
func (l Link) At(address string) string {
	if l.Live() {
		return fmt.Sprintf("%s#%s=%s-%v", address, l.Purpose, encodeNote(l.Note), l.Record)
	}
	return fmt.Sprintf("%s#%s=%v", address, l.Purpose, l.Record)
}

// Live reports whether the link leads to a match that is played through a relay, and so has a note.
func (l Link) Live() bool { return l.Purpose == Invite || l.Purpose == Seat }

// ErrNoLink means that a text is none of the game's links, whole or damaged.
// A page can ignore a fragment that gives it, such as the "#_=_" that some redirects add.
var ErrNoLink = errors.New("it holds no Tournament Duel match")

// ParseLink finds the first link in a text, whatever mail or chat has done to it.
// A record by itself is a replay. The error reads on from "this cannot be opened:".
func ParseLink(text string) (Link, error) {
	if len(text) > MaxText {
		return Link{}, fmt.Errorf("it is longer than the limit of %d KiB", MaxText>>10)
	}
	if strings.TrimSpace(text) == "" {
		return Link{}, errors.New("it is empty")
	}
	purpose, text, err := findRecord(unmangle(text))
	if err != nil {
		return Link{}, err
	}
	link := Link{Purpose: purpose}
	if link.Live() {
		if link.Note, text, err = cutNote(text); err != nil {
			return Link{}, err
		}
	}
	if link.Record, err = parse(text); err != nil {
		return Link{}, err
	}
	return link, link.validate()
}

// findRecord returns an unmangled text from where its record should begin.
func findRecord(text string) (Purpose, string, error) {
	purposes := []string{string(Replay), string(Challenge), string(Turn), string(Invite), string(Seat)}
	// Some link scanners put a star for the hash.
	named := regexp.MustCompile(`[#*]` + anyGap + `(` + spacedOut(purposes...) + `)` + anyGap + `=`)
	if at := named.FindStringSubmatchIndex(text); at != nil {
		return Purpose(closeGaps(text[at[2]:at[3]])), text[at[1]:], nil
	}
	bare := regexp.MustCompile(`\b` + spacedOut(Prefix) + anyGap + `\d` + anyGap + `-`)
	if at := bare.FindStringIndex(text); at != nil {
		if strings.HasSuffix(strings.TrimSpace(text[:at[0]]), "=") {
			return "", "", errors.New("its beginning is missing or altered, so it does not say what it is for")
		}
		return Replay, text[at[0]:], nil
	}
	const fewestLetters = 3 // by which a purpose can be recognized
	_, fragment, _ := strings.Cut(closeGaps(text), "#")
	for _, purpose := range purposes {
		if len(fragment) >= fewestLetters && strings.HasPrefix(purpose, fragment) {
			return "", "", errCutShort
		}
	}
	return "", "", ErrNoLink
}

func (l *Link) validate() error {
	r := &l.Record
	_, ready := r.Teams()
	switch {
	case l.Purpose == Replay && !ready:
		return errors.New("its match has not begun, so there is nothing to replay")
	case l.Purpose != Replay && r.Scenario != nil:
		return errors.New("a match that does not start level can only be replayed")
	case l.Purpose == Challenge && (ready || !r.Built[duel.Team2].Built() || r.Levels[duel.Team1] != Person || r.Levels[duel.Team2] == Person):
		return errors.New("a challenge must hold one team for the computer to lead, and nothing more")
	case l.Purpose == Turn && (!r.Rules.HasCallOuts() || r.Levels != [2]bot.Level{}):
		return errors.New("only an Arena match between two people can be played by link")
	case l.Live() && (r.Built != r.Terms().Built || len(r.Picks) > 0 || r.Levels != [2]bot.Level{}):
		return errors.New("a live match must begin from nothing but its rules")
	}
	return nil
}
