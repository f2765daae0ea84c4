package gauntlet

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
)

// ordersTried is how many orders a rival chooses among.
const ordersTried = 3

// RivalOrder returns the order that a rival gives in a position where it is to give one. It is the best
// of a few at random, by [orderWorth]. Its first fighter, who may be a giant, never rests.
func RivalOrder(seed uint32, m *duel.Match) duel.Choice {
	position := uint64(m.Round())
	for side := range duel.Side(2) {
		for _, id := range side.Fighters() {
			position = position*(duel.MaxStat+2) + uint64(m.Fighter(id).HP)
		}
	}
	d := newDice(seed, forOrder, position)
	order := m.Standing(RivalSide)
	leader, duels := order[0], len(m.Standing(PlayerSide))
	var best duel.Choice
	most := math.MinInt
	for range ordersTried {
		shuffle(d, order)
		for place := duels; place < len(order); place++ {
			if order[place] == leader {
				dueling := d.below(duels)
				order[place], order[dueling] = order[dueling], leader
			}
		}
		if worth := orderWorth(m, order); worth > most {
			best, most = duel.Order(order...), worth
		}
	}
	return best
}

// orderWorth judges a rival's order. In the first round it counts the powers that it turns on. After
// that it is the rival's lead if the player should repeat their last order, so that a habit is punished.
func orderWorth(m *duel.Match, order []duel.FighterID) int {
	if m.Round() == 1 {
		return len(m.AppendCues(make([]duel.Cue, 0, 2*duel.TeamSize), order))
	}
	after := *m
	_ = after.Advance(duel.Order(order...)) // both orders are legal
	_ = after.Advance(duel.Order(m.LastOrder(PlayerSide)...))
	return strengthLeft(&after, RivalSide) - strengthLeft(&after, PlayerSide)
}

// strengthLeft adds up the HP and the attack of a side's standing fighters.
func strengthLeft(m *duel.Match, side duel.Side) int {
	strength := 0
	for _, id := range side.Fighters() {
		if f := m.Fighter(id); !f.Defeated() {
			strength += f.HP + f.Attack
		}
	}
	return strength
}

// PlayTerms has a session give the rivals' orders as [RivalOrder] does.
func (t Terms) PlayTerms() play.Terms {
	return play.Terms{Script: func(m *duel.Match) duel.Choice { return RivalOrder(t.Seed, m) }}
}

// FightWith plays the whole fight under way, for a caller with no session, and gives the run its result.
// It stops at the first order that is not legal, and returns that error.
func (r *Run) FightWith(order func(*duel.View) duel.Choice) error {
	if r.Phase != Fighting {
		return ErrMove
	}
	played := r.Against(r.Rivals[0])
	m, err := played.Start()
	for err == nil && m.Next().Phase != duel.Over {
		err = r.playTurn(&m, &played, order)
	}
	if err != nil {
		return err
	}
	return r.Finish(played)
}

func (r *Run) playTurn(m *duel.Match, played *record.Record, order func(*duel.View) duel.Choice) error {
	var choice duel.Choice
	if m.Next().Side == RivalSide {
		choice = RivalOrder(r.Seed, m)
	} else {
		view := m.View(PlayerSide)
		choice = order(&view)
	}
	played.Note(m, choice)
	return m.Advance(choice)
}
