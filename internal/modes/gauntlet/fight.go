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

// A Fight is one of a run's matches.
type Fight struct {
	Rival  Rival         `json:"rival"`
	Record record.Record `json:"record"`
	// Points and Coins are what winning it earned. The coins include the prize.
	Points int `json:"points,omitzero"`
	Coins  int `json:"coins,omitzero"`
}

// Won reports whether the player has won the fight.
func (f *Fight) Won() bool { return f.Points > 0 }

// DuelCoins returns the part of the fight's coins that is not its prize.
func (f *Fight) DuelCoins() int { return f.Coins - f.Rival.Prize.Coins }

// Fight returns the latest fight, or nil before the first.
func (r *Run) Fight() *Fight {
	if len(r.Fights) == 0 {
		return nil
	}
	return &r.Fights[len(r.Fights)-1]
}

// Against returns the fight that the team, as it is now, would begin with a rival.
func (r *Run) Against(rival Rival) record.Record {
	scenario := &record.Scenario{SaveCoins: true}
	fight := record.Record{ID: uint32(r.dice(forRecord).Uint64()), Rules: r.Rules, Masks: r.Masks, Scenario: scenario}
	for slot, member := range r.Team {
		fight.Built[PlayerSide][slot] = member.Recruit
		scenario.Sides[PlayerSide].Wounds[slot] = member.Wounds
	}
	scenario.Sides[PlayerSide].Powers = slices.Clone(r.Totems)
	copy(fight.Built[RivalSide][:], rival.Team)
	scenario.Sides[RivalSide] = record.Situation{Powers: rival.Powers, Shown: rival.Shown}
	fight.Levels[RivalSide] = bot.Warrior // who takes over if the fight is practiced outside its run
	return fight
}

// Challenge begins the fight with a rival, by its index.
func (r *Run) Challenge(index int) error {
	if r.Phase != Scouting || !has(r.Rivals, index) {
		return fmt.Errorf("%w: that rival is not on offer", ErrMove)
	}
	fight := Fight{Rival: r.Rivals[index], Record: r.Against(r.Rivals[index])}
	if err := fight.Record.Validate(); err != nil {
		return fmt.Errorf("%w: %w", ErrMove, err)
	}
	r.note(move{kind: challengeMove, index: index})
	r.Fights = append(r.Fights, fight)
	r.Rivals = nil
	r.Phase = Fighting
	return nil
}

// Follow takes in the record of the fight under way, as far on or further. If
// that is over, the run goes on to its reward or its end.
func (r *Run) Follow(played record.Record) error {
	if r.Phase != Fighting || !continues(&played, &r.Fight().Record) {
		return fmt.Errorf("%w: that is not the fight under way", ErrMove)
	}
	m, err := played.Replay(nil)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrMove, err)
	}
	fight := r.Fight()
	for i := len(fight.Record.Choices); i < len(played.Choices); i++ {
		if i%ordersPerRound == 1 { // the rival orders first
			r.note(move{kind: orderMove, index: int(played.Choices[i])})
		}
	}
	fight.Record.Choices = slices.Clone(played.Choices)
	switch winner, over := m.Winner(); {
	case over && winner == PlayerSide:
		r.win(&m)
	case over:
		r.Phase = Lost
	}
	return nil
}

func continues(later, earlier *record.Record) bool {
	known := len(earlier.Choices)
	return later.SameTerms(earlier) && later.Built == earlier.Built &&
		len(later.Choices) >= known && slices.Equal(later.Choices[:known], earlier.Choices)
}

// win hands out what a won fight has earned, and moves on.
func (r *Run) win(m *duel.Match) {
	fight := r.Fight()
	fight.Coins = fight.Rival.Prize.Coins
	left, full := 0, 0
	for slot := range r.Team {
		member, fighter := &r.Team[slot], m.Fighter(PlayerSide.Fighters()[slot])
		left += fighter.HP
		full += member.HP
		fight.Coins += fighter.Coins
		member.Wounds = (member.HP - fighter.HP) * (100 - r.Tier.MendPercent()) / 100
		if fight.Rival.Rank == BossRank {
			member.Wounds = 0
		}
	}
	fight.Points = points(fight.Rival.Rank, 100*left/full, r.Tier)
	r.Coins += fight.Coins
	if totem := fight.Rival.Prize.Totem; totem != (duel.Power{}) {
		r.Totems = append(r.Totems, totem)
	}
	if r.Cleared() == Length {
		r.Phase = Won
		return
	}
	if r.Cleared()%StageLength == 0 {
		r.Boss = r.drawBoss()
	}
	r.offerRewards()
}

// points are for the rival's rank, and one for each percent of its HP that the team has left.
func points(rank Rank, percentLeft int, tier Tier) int {
	base := map[Rank]int{EasyRank: easyPoints, HardRank: hardPoints, BossRank: bossPoints}[rank]
	return (base + percentLeft) * (100 + tierPercent*int(tier-FirstTier)) / 100
}
