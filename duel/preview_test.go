package duel

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// randomSetup has powers, and now and then everything else that a setup can have.
func randomSetup(rng *rand.Rand, set RuleSet, kinds []PowerKind) Setup {
	power := func() Power { return Power{kinds[rng.IntN(len(kinds))], 1 + rng.IntN(60)} }
	if !set.HasPowers() {
		set = set.WithPowers()
	}
	setup := Setup{Rules: set.Rules(), SaveCoins: rng.IntN(4) == 0}
	for side := range setup.Teams {
		team := &setup.Teams[side]
		builds := randomTeam(rng)
		for _, stats := range builds[:min(1+rng.IntN(8), TeamSize)] {
			stats.HP += rng.IntN(200)
			team.Fighters = append(team.Fighters, FighterSetup{Stats: stats, Wounds: rng.IntN(stats.HP) / 2, Power: power()})
		}
		for range rng.IntN(6) - 2 {
			team.Powers = append(team.Powers, power())
		}
	}
	if !setup.Rules.HasCallOuts() {
		setup.Teams[rng.IntN(2)].Shown = rng.IntN(TeamSize + 1)
	}
	return setup
}

// randomOpening has none of the powers that only a whole round's preview can foresee.
func randomOpening(tb testing.TB, rng *rand.Rand, set RuleSet) Match {
	tb.Helper()
	m, err := Start(randomSetup(rng, set, allKinds()[:Hourglass]))
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// A reckoning gathers a duel from its events, apart from the code that makes previews.
type reckoning struct {
	blows    []Struck
	triggers []Triggered
	ended    DuelEnded
}

// reckon splits events into the duels that they finish, and the triggers after the last.
func reckon(events []Event) (duels []reckoning, after []Triggered) {
	var now reckoning
	for _, event := range events {
		switch e := event.(type) {
		case Struck:
			now.blows = append(now.blows, e)
		case Triggered:
			now.triggers = append(now.triggers, e)
		case DuelEnded:
			now.ended = e
		case Updated:
			if now.ended.Number != 0 {
				duels = append(duels, now)
				now = reckoning{}
			}
		}
	}
	return duels, now.triggers
}

func (r reckoning) check(p DuelPreview) error {
	if !slices.Equal(p.Blows, r.blows) || !slices.Equal(p.Triggers, r.triggers) || p.After != r.ended.Fighters || p.Outcome != r.ended.Outcome {
		return fmt.Errorf("the preview is %+v, and the duel %+v", p, r)
	}
	for side, f := range p.Before {
		if opening := r.blows[0]; opening.Attacker.ID == f.ID && (opening.Attacker != f || p.Boosts[side].Attack != r.boost(f.ID)) {
			return fmt.Errorf("%+v opens the duel, not %+v with %+v", opening.Attacker, f, p.Boosts[side])
		}
	}
	return nil
}

func (r reckoning) boost(id FighterID) (attack int) {
	for _, t := range r.triggers {
		if t.Effect == BoostsAttack && t.Target.ID == id {
			attack += t.Amount
		}
	}
	return attack
}

func TestDuelPreviewsComeTrue(t *testing.T) {
	for seed := range sweep(2000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		for m := randomOpening(t, rng, Arena); m.Next().Phase != Over; {
			before, choice := m, randomChoice(rng, &m)
			duels, _ := reckon(apply(t, &m, choice))
			if len(duels) == 0 {
				continue
			}
			next := before.Next()
			own := duels[0].ended.Fighters[next.Side].ID
			preview := before.PreviewDuel(own, next.Opponent, choice.Stat())
			if err := duels[0].check(preview); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func TestRoundPreviewsAndCuesComeTrue(t *testing.T) {
	for seed := range sweep(2000) {
		rng := rand.New(rand.NewPCG(seed, 2))
		for m := randomOpening(t, rng, Advanced); m.Next().Phase != Over; {
			if err := checkRound(t, rng, &m); err != nil {
				t.Fatalf("seed %d, round %d: %v", seed, m.Round(), err)
			}
		}
	}
}

// checkRound plays a round of random orders and no upgrades, previewed from the view of the second to order.
func checkRound(t *testing.T, rng *rand.Rand, m *Match) error {
	var orders [2][]FighterID
	var view View
	var events []Event
	for range orders {
		view = m.View(m.Next().Side)
		choice := randomChoice(rng, m)
		orders[view.Side] = choice.Fighters()
		events = apply(t, m, choice)
	}
	asked := m.Next().Phase == Upgrading
	for m.Next().Phase == Upgrading {
		events = append(events, apply(t, m, Decline())...)
	}
	preview, err := view.PreviewRound(orders)
	if err != nil {
		return err
	}
	duels, after := reckon(events)
	mayUpgrade := slices.ContainsFunc(preview.Duels, func(p DuelPreview) bool { return p.MayUpgrade })
	if preview.After != *m || !slices.Equal(preview.Triggers, after) || len(preview.Duels) != len(duels) || mayUpgrade != asked ||
		!slices.Equal(preview.Resting, slices.Concat(orders[Team1][len(duels):], orders[Team2][len(duels):])) {
		return fmt.Errorf("the round does not end as in %+v", preview)
	}
	if first := view.PreviewDuel(orders[Team1][0], orders[Team2][0]); !reflect.DeepEqual(first, preview.Duels[0]) {
		return fmt.Errorf("the first duel alone is previewed as %+v", first)
	}
	for i, fought := range duels {
		if err := fought.check(preview.Duels[i]); err != nil {
			return err
		}
	}
	for side, order := range orders {
		if err := checkCues(view.Cues(order), Side(side), duels); err != nil {
			return err
		}
	}
	return nil
}

// checkCues wants a cue for each placed power that fired, and for no other unless it lacked the win that it needed.
func checkCues(cues []Cue, side Side, duels []reckoning) error {
	var fired, due []Cue
	won := false
	for _, fought := range duels {
		for _, t := range fought.triggers {
			opensDuel := t.Power.Kind.define().hook <= entersDuel
			if t.Power.Kind.Placed() && opensDuel && t.Owner.ID.Side() == side {
				fired = append(fired, Cue{Power: t.Power, Owner: t.Owner.ID, Fighter: t.Target.ID})
			}
		}
		for _, cue := range cues {
			if cue.Fighter == fought.ended.Fighters[side].ID && (won || !cue.NeedsWin) {
				cue.NeedsWin = false
				due = append(due, cue)
			}
		}
		winner, decided := fought.ended.Outcome.Winner()
		won = decided && winner == side
	}
	if !slices.Equal(fired, due) {
		return fmt.Errorf("the cues were %+v, but %+v fired", cues, fired)
	}
	return nil
}

func TestPreviewRoundRefusesWhatCannotBePlayed(t *testing.T) {
	secret := begin(t, plainBlows(Advanced), wearing(0, 0), wearing(0))
	open := begin(t, plainBlows(Arena), wearing(0), wearing(0))
	for _, m := range []Match{secret, open} {
		if _, err := m.PreviewRound([2][]FighterID{{1}, {5}}); err == nil {
			t.Errorf("%v previews it", m.Rules().Set)
		}
	}
}
