package gauntlet

import (
	"fmt"

	"tournament-duel/duel"
)

// A move is one decision. As a byte it has its kind in three bits, and its numbers in five.
type move struct {
	kind          moveKind
	index, detail int
}

// A moveKind is part of every link, so its number must never change.
type moveKind byte

const (
	startMove moveKind = iota + 1
	buyMove
	challengeMove
	orderMove
	takeMove
	abandonMove
)

const (
	kindShift = 5
	// An index is below 4 in any move that has a detail.
	detailShift = 2
)

func (r *Run) note(m move) {
	r.Moves = append(r.Moves, byte(m.kind)<<kindShift|byte(m.detail<<detailShift|m.index))
}

// replay makes a move that was noted.
func (r *Run) replay(noted byte) error {
	numbers := int(noted) % (1 << kindShift)
	index, detail := numbers%(1<<detailShift), numbers>>detailShift
	switch moveKind(noted >> kindShift) {
	case startMove:
		return r.Start(index, detail)
	case buyMove:
		return r.Buy(index, duel.Stat(detail))
	case challengeMove:
		return r.Challenge(numbers)
	case orderMove:
		return r.replayOrder(numbers)
	case takeMove:
		return r.Take(index, detail)
	case abandonMove:
		r.Abandon()
		return nil
	}
	return fmt.Errorf("%w: it is of no known kind", ErrMove)
}

func (r *Run) replayOrder(index int) error {
	_, played, err := r.awaitOrder()
	if err != nil {
		return err
	}
	played.Choices = append(played.Choices, uint8(index))
	return r.Follow(played)
}
