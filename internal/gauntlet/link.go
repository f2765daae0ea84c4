package gauntlet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"tournament-duel/internal/puzzle"
	"tournament-duel/internal/record"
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

// A linkHead is what a link has before its moves.
type linkHead struct {
	Version, Tier, Unlocks uint8
	Day                    uint16
	Seed                   uint32
	// Digest tells whether replaying the moves has made the same run.
	Digest uint32
}

// Link returns the link to the run, at a site's address. It holds the terms and the moves, and no score.
func (r *Run) Link(address string) string {
	head := linkHead{linkVersion, uint8(r.Tier), uint8(r.Unlocks), uint16(r.Day), r.Seed, r.digest()}
	data, _ := binary.Append(nil, binary.BigEndian, head) // it has a fixed size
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
	var head linkHead
	size, err := binary.Decode(data, binary.BigEndian, &head)
	switch {
	case len(data) > 0 && data[0] > linkVersion:
		return nil, errNewer
	case err != nil || len(data) > mostMoves:
		return nil, errGarbled
	}
	return head.replay(data[size:])
}

func (h linkHead) replay(moves []byte) (*Run, error) {
	r, err := New(Terms{Seed: h.Seed, Tier: Tier(h.Tier), Unlocks: Unlocks(h.Unlocks), Day: puzzle.Date(h.Day)})
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errGarbled, err)
	}
	for _, noted := range moves {
		if r.replay(noted) != nil {
			return nil, ErrOtherNumbers
		}
	}
	if r.digest() != h.Digest {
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
