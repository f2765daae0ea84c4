package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
)

// The sides of every fight.
const (
	PlayerSide = duel.Team1
	RivalSide  = duel.Team2
)

// A Fight is one of a run's matches, once it has ended.
type Fight struct {
	Rival  Rival         `json:"rival"`
	Record record.Record `json:"record"`
	// Points are what winning it earned, and zero if it was lost.
	Points int `json:"points,omitzero"`
	// Standing counts the team's fighters who were left.
	Standing int `json:"standing,omitzero"`
}

// Won reports whether the player won the fight.
func (f *Fight) Won() bool { return f.Points > 0 }

// Coins returns what a won fight paid: its prize, and one for each fighter left standing.
func (f *Fight) Coins() int { return f.Rival.Prize + f.Standing }

// Against returns the fight that the team, as it is now, would begin with a rival.
func (r *Run) Against(rival Rival) record.Record {
	fight := record.Record{Rules: r.Rules, Masks: r.Masks, Scenario: &record.Scenario{}}
	fight.ID = uint32(newDice(r.Seed, forRecord, uint64(r.Cleared())).Uint64())
	for side, team := range [2][]Member{PlayerSide: r.Team, RivalSide: rival.Team} {
		situation := &fight.Scenario.Sides[side]
		for slot, member := range team {
			fight.Built[side][slot] = member.Recruit
			situation.OwnPowers[slot] = member.Power
			situation.Raises[slot] = member.Level - 1
			situation.Wounds[slot] = member.Wounds
		}
	}
	fight.Scenario.Sides[PlayerSide].Powers = slices.Clone(r.Totems)
	fight.Scenario.Sides[RivalSide].Powers = rival.Totems
	fight.Scenario.Sides[RivalSide].Shown = rival.Shown
	fight.Levels[RivalSide] = bot.Warrior // who takes over if the fight is practiced outside its run
	return fight
}

// isFighting reports whether a record is of the fight that the run is waiting for, at any point of it.
func (r *Run) isFighting(played *record.Record) bool {
	if r.Phase != Fighting {
		return false
	}
	opening := r.Against(r.Rivals[0])
	return played.SameTerms(&opening) && played.Built == opening.Built
}

// Finish gives the run the result of its fight: a record that has been played to its end. The error wraps [ErrMove].
func (r *Run) Finish(played record.Record) error {
	if !r.isFighting(&played) {
		return fmt.Errorf("%w: that is not the fight under way", ErrMove)
	}
	m, err := played.Replay(nil)
	winner, over := m.Winner()
	if err != nil || !over {
		return fmt.Errorf("%w: the fight has not been played to its end", ErrMove)
	}
	r.noteOrders(&played)
	r.Fights = append(r.Fights, Fight{Rival: r.Rivals[0], Record: played.Before(len(played.Choices))})
	if winner == PlayerSide {
		r.win(&m)
	} else {
		r.end(Lost)
	}
	return nil
}

// noteOrders adds the player's choices in a valid record to the run's moves.
func (r *Run) noteOrders(played *record.Record) {
	m, _ := played.Start()
	for _, index := range played.Choices {
		if m.Next().Side == PlayerSide {
			r.note(Move{kind: orderMove, index: int(index)})
		}
		_ = m.Advance(m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices))[index])
	}
}

// win hands out what the last fight has earned, and moves on.
func (r *Run) win(m *duel.Match) {
	fight := r.LastFight()
	left, full := 0, 0
	for slot := range r.Team {
		member, fighter := &r.Team[slot], m.Fighter(PlayerSide.Fighters()[slot])
		left += fighter.HP
		full += member.HP
		member.Wounds = 0
		if fighter.Defeated() && r.Tier >= lastingWounds {
			member.Wounds = member.HP / 2
		}
	}
	fight.Standing = len(m.Standing(PlayerSide))
	fight.Points = r.Tier.Scale(fight.Rival.Points() + 100*left/full)
	if r.Cleared() == Length {
		r.end(Won)
		return
	}
	r.Coins += fight.Coins()
	if r.Cleared()%StageLength == 0 {
		r.Boss = r.drawBoss()
	}
	r.openMarket()
}
