package gauntlet

import (
	"encoding/json"
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// This file reads the runs of release 24388d1, which were fought under Advanced with powers.

type runV1 struct {
	Version int
	Terms
	Phase Phase
	Rules duel.Rules
	Masks roster.Powers
	Team  []struct {
		roster.Recruit
		Upgrades []duel.Stat
	}
	Totems []duel.Power
	Boss   struct{ Boss string }
	Fights []fightV1
	Moves  []byte
}

type fightV1 struct {
	Rival struct {
		Rank, Boss string
		Team       []roster.Recruit
		Powers     []duel.Power
		Shown      int
	}
	Record record.Record
	Points int
}

// FromVersion1 converts a saved run of release 24388d1. One that is over keeps its team, totems, score and
// replays as they were. An open one keeps its wins, and goes on under [duel.Masks] from the market before its next fight.
func FromVersion1(saved json.RawMessage) (*Run, error) {
	var old runV1
	if err := json.Unmarshal(saved, &old); err != nil {
		return nil, err
	}
	if old.Version != 1 || len(old.Team) > duel.TeamSize {
		return nil, errGarbled
	}
	r := &Run{Terms: old.fromVersion1(), Phase: old.Phase, Rules: old.Rules, Masks: old.Masks, Totems: old.Totems, Moves: old.Moves}
	for _, m := range old.Team {
		r.Team = append(r.Team, Member{Recruit: m.Recruit, Power: old.Masks.Of(m.Name), Level: 1, Training: m.Upgrades})
	}
	for _, fight := range old.Fights {
		r.Fights = append(r.Fights, fight.convert(old.Masks))
	}
	if !slices.Contains([]Phase{"starting", "scouting", "rewarding", Fighting}, old.Phase) {
		return r, r.Validate()
	}
	r.Fights = r.Fights[:r.Cleared()]
	r.Phase = Abandoned // which asks least of it
	if err := r.Validate(); err != nil {
		return nil, err
	}
	if len(r.Fights) == 0 {
		return New(r.Terms)
	}
	if len(r.Team) == 0 {
		return nil, errors.New("it has no team")
	}
	r.resumeUnderMasks(old.Boss.Boss)
	return r, r.Validate()
}

// FromVersion1 returns the unlocks that give a player every totem that they had in release 24388d1.
func (u Unlocks) FromVersion1() Unlocks { return [...]Unlocks{0, 1, 3, 5}[min(max(u, 0), 3)] }

func (t Terms) fromVersion1() Terms {
	t.Unlocks = t.Unlocks.FromVersion1()
	if t.Day != 0 {
		t.Unlocks = AllUnlocks
	}
	return t
}

func (f fightV1) convert(masks roster.Powers) Fight {
	rival := Rival{Boss: f.Rival.Boss, Harder: f.Rival.Rank == "hard", Totems: f.Rival.Powers, Shown: f.Rival.Shown}
	for _, recruit := range f.Rival.Team {
		rival.Team = append(rival.Team, Member{Recruit: recruit, Power: masks.Of(recruit.Name), Level: 1})
	}
	return Fight{Rival: rival, Record: f.Record, Points: f.Points}
}

// resumeUnderMasks gives the team what a run of today has spent by this fight. Its masks come at the level of
// the fights behind it, with the totems that are still sold, and whatever that leaves over comes as coins.
func (r *Run) resumeUnderMasks(boss string) {
	const usualWinnings = 12
	r.Rules, r.Masks = duel.Masks.Rules(), roster.UsualPowers(duel.Masks)
	budget := StartingTeam*recruitPrice(1) + usualWinnings*r.Cleared() // the starting team is free
	for slot, m := range r.Team {
		level := 1 + (r.Cleared()+slot%2)/(StageLength+1)
		r.Team[slot] = newMember(m.Name, level, r.Masks)
		budget -= level * recruitPrice(1)
	}
	held := r.Totems
	r.Totems = nil
	for _, p := range held {
		if totem, sold := TotemOf(p.Kind); sold && len(r.Totems) < MaxTotems && !r.Holds(p.Kind) {
			r.Totems = append(r.Totems, p.Kind.Usual())
			budget -= totem.Price
		}
	}
	r.Coins = max(budget, usualWinnings)
	r.Boss = r.drawBoss()
	if announced, ok := BossOf(boss); ok && announced.Stage == r.Stage() {
		r.Boss = r.bossRival(announced)
	}
	r.openMarket()
}
