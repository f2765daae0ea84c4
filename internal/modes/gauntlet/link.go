package gauntlet

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
)

const (
	linkName    = "gauntlet"
	linkVersion = 2
	// mostMoves is far more than a run has, and bounds the work of replaying a link.
	mostMoves = 2000
)

// The errors of [ParseLink] read on from "this cannot be opened:".
var (
	// ErrNoLink means that a text has no link to a run, whole or damaged.
	ErrNoLink = errors.New("it holds no Gauntlet run")

	errGarbled = errors.New("its run is garbled")
	errNewer   = errors.New("it comes from a newer version of the game")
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

// A Link is what a friend has sent.
type Link struct {
	// Terms start a run on the same seed.
	Terms Terms
	// Run is the friend's, replayed. It is nil if it was played with other numbers, so that its moves no longer make it.
	Run *Run
}

// Link returns the link to the run, at a site's address. It holds the terms and the moves, and no score.
func (r *Run) Link(address string) string {
	data := []byte{linkVersion, uint8(r.Tier), uint8(r.Unlocks)}
	data = binary.BigEndian.AppendUint16(data, uint16(r.Day))
	data = binary.BigEndian.AppendUint32(data, r.Seed)
	data = binary.BigEndian.AppendUint32(data, r.digest())
	data = append(data, r.Moves[:min(len(r.Moves), mostMoves)]...)
	return fmt.Sprintf("%s#%s=%s", address, linkName, record.Seal(data))
}

// Replays reports whether the run's link still makes the same run. It does not if the numbers have changed since the run began.
func (r *Run) Replays() bool {
	link, err := ParseLink(r.Link(""))
	return err == nil && link.Run != nil
}

// ParseLink finds a link in a text, whatever mail or chat has done to it, and replays its run.
func ParseLink(text string) (Link, error) {
	value, found := record.FindNamed(text, linkName)
	if !found {
		return Link{}, ErrNoLink
	}
	data, err := record.Unseal(value)
	switch {
	case err != nil:
		return Link{}, err
	case len(data) > 0 && data[0] > linkVersion:
		return Link{}, errNewer
	case len(data) < movesAt || len(data) > movesAt+mostMoves:
		return Link{}, errGarbled
	}
	link := Link{Terms: Terms{
		Tier:    Tier(data[tierAt]),
		Unlocks: Unlocks(data[unlocksAt]),
		Day:     puzzle.Date(binary.BigEndian.Uint16(data[dayAt:])),
		Seed:    binary.BigEndian.Uint32(data[seedAt:]),
	}}
	if data[0] < linkVersion {
		link.Terms = link.Terms.fromVersion1()
	}
	run, err := New(link.Terms)
	if err != nil {
		return Link{}, fmt.Errorf("%w: %w", errGarbled, err)
	}
	if data[0] == linkVersion && run.replay(data[movesAt:]) == nil && run.digest() == binary.BigEndian.Uint32(data[digestAt:]) {
		link.Run = run
	}
	return link, nil
}

// replay makes the moves that a run has noted.
func (r *Run) replay(moves []byte) (err error) {
	nextOrder := func(view *duel.View) duel.Choice {
		legal := view.AppendChoices(nil)
		if len(moves) == 0 {
			return duel.Choice{}
		}
		m := decodeMove(moves[0])
		moves = moves[1:]
		if index := m.index + m.detail*indexes; m.kind == orderMove && has(legal, index) {
			return legal[index]
		}
		return duel.Choice{}
	}
	for len(moves) > 0 && err == nil {
		if m := decodeMove(moves[0]); m.kind == orderMove {
			err = r.FightWith(nextOrder)
		} else {
			moves = moves[1:]
			err = r.Play(m)
		}
	}
	return err
}

// digest sums up the fights and their points.
func (r *Run) digest() uint32 {
	var text []byte
	for _, fight := range r.Fights {
		text = fmt.Appendln(text, fight.Record, fight.Points)
	}
	return crc32.ChecksumIEEE(text)
}
