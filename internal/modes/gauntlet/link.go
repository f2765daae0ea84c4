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

var errGarbled = errors.New("its run is garbled")

// A linkHead is what a link holds before its moves.
type linkHead struct {
	Version, Tier, Unlocks uint8
	Day                    uint16
	Seed                   uint32
	// Digest tells whether replaying the moves has made the same run.
	Digest uint32
}

// A Link is what a friend has sent.
type Link struct {
	// Terms start a run on the same seed.
	Terms Terms
	// Run is the friend's, replayed. It is nil if it was played with other numbers, so that its moves no longer make it.
	Run *Run
}

// Link returns the link to the run, at a site's address. It holds the terms and the moves, and no score.
func (r *Run) Link(address string) string {
	head := linkHead{linkVersion, uint8(r.Tier), uint8(r.Unlocks), uint16(r.Day), r.Seed, r.digest()}
	data, _ := binary.Append(nil, binary.BigEndian, head) // it has a fixed size
	data = append(data, r.Moves[:min(len(r.Moves), mostMoves)]...)
	return fmt.Sprintf("%s#%s=%s", address, linkName, record.Seal(data))
}

// Replays reports whether the run's link still makes the same run. It does not if the numbers have changed since the run began.
func (r *Run) Replays() bool {
	link, err := ParseLink(r.Link(""))
	return err == nil && link.Run != nil
}

// ParseLink finds a link in a text, whatever mail or chat has done to it, and replays its run.
// The error is [record.ErrNoLink] if there is none, or reads on from "this cannot be opened:".
func ParseLink(text string) (Link, error) {
	value, found := record.FindNamed(text, linkName)
	if !found {
		return Link{}, record.ErrNoLink
	}
	data, err := record.Unseal(value)
	if err != nil {
		return Link{}, err
	}
	if len(data) > 0 && data[0] > linkVersion {
		return Link{}, record.ErrNewer
	}
	var head linkHead
	size, err := binary.Decode(data, binary.BigEndian, &head)
	moves := data[size:]
	if err != nil || len(moves) > mostMoves {
		return Link{}, errGarbled
	}
	link := Link{Terms: Terms{Seed: head.Seed, Tier: Tier(head.Tier), Unlocks: Unlocks(head.Unlocks), Day: puzzle.Date(head.Day)}}
	if head.Version < linkVersion {
		link.Terms = link.Terms.fromVersion1()
	}
	run, err := New(link.Terms)
	if err != nil {
		return Link{}, errGarbled
	}
	if head.Version == linkVersion && run.replay(moves) == nil && run.digest() == head.Digest {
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
