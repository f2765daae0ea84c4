package gauntlet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
)

const (
	linkName    = "gauntlet"
	linkVersion = 1
	// mostMoves is far more than a run has, and bounds the work of replaying a link.
	mostMoves = 2000
)

// The errors of [ParseLink] read on from "this cannot be opened:".
var (
	// ErrNoLink means that a text has no link to a run, whole or damaged.
	ErrNoLink = errors.New("it holds no Gauntlet run")
	// ErrOtherNumbers means that a link is whole, but that its moves no longer lead to the same run.
	ErrOtherNumbers = errors.New("its run was played in a version of the game with other numbers")

	errGarbled = errors.New("its run is garbled")
)

// Where the parts of a link begin, after the byte of its version.
const (
	tierAt    = 1
	unlocksAt = 2
	dayAt     = 3
	seedAt    = 5
	// The digest tells whether replaying the moves has made the same run.
	digestAt = 9
	movesAt  = 13
)

// Link returns the link to the run, at a site's address. It holds the terms and the moves, and no score.
func (r *Run) Link(address string) string {
	data := []byte{linkVersion, uint8(r.Tier), uint8(r.Unlocks)}
	data = binary.BigEndian.AppendUint16(data, uint16(r.Day))
	data = binary.BigEndian.AppendUint32(data, r.Seed)
	data = binary.BigEndian.AppendUint32(data, r.digest())
	return fmt.Sprintf("%s#%s=%s", address, linkName, record.Seal(append(data, r.Moves...)))
}

// ParseLink finds a link in a text, whatever mail or chat has done to it, and
// replays its run. That has the terms for a friend to play, and the score to beat.
func ParseLink(text string) (*Run, error) {
	value, found := record.FindNamed(text, linkName)
	if !found {
		return nil, ErrNoLink
	}
	data, err := record.Unseal(value)
	if err != nil {
		return nil, err
	}
	switch {
	case len(data) > 0 && data[0] > linkVersion:
		return nil, errNewer
	case len(data) < movesAt || len(data) > mostMoves:
		return nil, errGarbled
	}
	return replayLink(data)
}

func replayLink(data []byte) (*Run, error) {
	r, err := New(Terms{
		Tier:    Tier(data[tierAt]),
		Unlocks: Unlocks(data[unlocksAt]),
		Day:     puzzle.Date(binary.BigEndian.Uint16(data[dayAt:])),
		Seed:    binary.BigEndian.Uint32(data[seedAt:]),
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errGarbled, err)
	}
	for _, noted := range data[movesAt:] {
		if r.replay(noted) != nil {
			return nil, ErrOtherNumbers
		}
	}
	if r.digest() != binary.BigEndian.Uint32(data[digestAt:]) {
		return nil, ErrOtherNumbers
	}
	return r, nil
}

// digest sums up the fights and their points. It leaves out a rival's order that the player has yet to answer.
func (r *Run) digest() uint32 {
	var text []byte
	for _, fight := range r.Fights {
		rounds := len(fight.Record.Choices) / ordersPerRound
		text = fmt.Appendln(text, fight.Record.Before(rounds*ordersPerRound), fight.Points)
	}
	return crc32.ChecksumIEEE(text)
}

// Share returns the line that tells of the run, to send with its link.
func (r *Run) Share() string {
	which := fmt.Sprintf("tier %d", r.Tier)
	if r.Day != 0 {
		which = r.Day.String()
	}
	return fmt.Sprintf("Tournament Duel Gauntlet, %s: won %d of %d fights for %d points.", which, r.Cleared(), Length, r.Score())
}
