package gauntlet

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
)

const (
	// ordersPerRound is all the choices that a round has, since nothing is bought in a fight.
	ordersPerRound = 2
	// wits is how many orders a rival tries.
	wits = 3
)

// RivalOrder returns the order that a rival gives in a position where it is to
// give one. Of a few at random, it is the one that turns on most powers.
func RivalOrder(seed uint32, m *duel.Match) duel.Choice {
	position := uint64(m.Round())
	for side := range duel.Side(2) {
		for _, id := range side.Fighters() {
			position = position*(duel.MaxStat+2) + uint64(m.Fighter(id).HP)
		}
	}
	d := newDice(seed, forOrder, position)
	order := m.Standing(RivalSide)
	var best duel.Choice
	most := -1
	for range wits {
		if cues := len(m.Cues(shuffle(d, order))); cues > most {
			best, most = duel.Order(order...), cues
		}
	}
	return best
}

// Game returns the latest fight for a [play.Session] to play under [Run.PlayTerms]. Hand its record back to [Run.Follow].
func (r *Run) Game() play.Game {
	fight := r.Fight().Record
	return play.Game{Record: fight.Before(len(fight.Choices)), Seed: uint64(r.Seed)}
}

// PlayTerms has a session give the rivals' orders as [RivalOrder] does.
func (t Terms) PlayTerms() play.Terms {
	return play.Terms{Script: func(m *duel.Match) duel.Choice { return RivalOrder(t.Seed, m) }}
}

// View returns what the player sees of the fight under way, once the rival has given its order.
func (r *Run) View() (duel.View, error) {
	m, _, err := r.awaitOrder()
	return m.View(PlayerSide), err
}

// Order plays a round of the fight under way, for a caller with no session.
func (r *Run) Order(order duel.Choice) error {
	m, played, err := r.awaitOrder()
	if err != nil {
		return err
	}
	played.Note(&m, order)
	return r.Follow(played)
}

// awaitOrder returns the fight under way, and a copy of its record, at the player's turn.
func (r *Run) awaitOrder() (duel.Match, record.Record, error) {
	if r.Phase != Fighting {
		return duel.Match{}, record.Record{}, fmt.Errorf("%w: no fight is under way", ErrMove)
	}
	played := r.Game().Record
	m, err := played.Replay(nil)
	if err == nil && m.Next().Side == RivalSide {
		order := RivalOrder(r.Seed, &m)
		played.Note(&m, order)
		err = m.Advance(order)
	}
	return m, played, err
}
