package duel

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func randomTeam(rng *rand.Rand) Team {
	var team Team
	for i := range team {
		s := &team[i]
		for range rng.IntN(Budget / StatCost) {
			s.raise([]Stat{Attack, Attack, Defense, Speed}[rng.IntN(4)])
		}
		s.HP = 1 + rng.IntN(Budget-s.Cost())
	}
	return team
}

func randomChoice(rng *rand.Rand, m *Match) Choice {
	if m.Next().Phase == Upgrading {
		return [...]Choice{Buy(Attack), Buy(Defense), Buy(Speed), Decline()}[rng.IntN(4)]
	}
	order := m.Standing(m.Next().Side)
	rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return Order(order...)
}

// A witness follows a match through its events alone, and objects to any that breaks a rule.
type witness struct {
	rules    Rules
	fighters [2*TeamSize + 1]Fighter
	updates  map[FighterID]int // this round, for each fighter who began it
	dealt    [2]int
}

func (w *witness) see(event Event) bool {
	switch e := event.(type) {
	case RoundBegan:
		settled := w.settled()
		w.updates = map[FighterID]int{}
		for _, id := range append(e.Orders[Team1], e.Orders[Team2]...) {
			w.updates[id] = 0
		}
		return settled
	case DuelBegan:
		w.dealt = [2]int{}
		return w.knows(e.Fighters[:]...) && !e.Fighters[Team1].Defeated() && !e.Fighters[Team2].Defeated()
	case Upgraded:
		before := w.replace(e.Fighter)
		return e.Fighter.Coins == before.Coins-UpgradeCost && e.Fighter.Coins >= 0 && e.Fighter.Cost() == before.Cost()+StatCost
	case Struck:
		before := w.replace(e.Target)
		w.dealt[e.Attacker.ID.Side()] += e.Damage
		return w.knows(e.Attacker) && !e.Attacker.Defeated() && e.Damage >= 1 && e.Target.HP == max(before.HP-e.Damage, 0)
	case DuelEnded:
		return w.knows(e.Fighters[:]...) && w.dealt == e.Outcome.Damage && e.Fighters[Team1].HP+e.Fighters[Team2].HP > 0
	case RestBegan:
		return w.knows(e.Fighters...)
	case Updated:
		f, before := e.Fighter, w.replace(e.Fighter)
		w.updates[f.ID]++
		change := Change{f.Attack - before.Attack, f.Defense - before.Defense, f.Speed - before.Speed, f.Coins - before.Coins}
		return f.HP == before.HP && change == e.Change && min(f.Attack, f.Defense, f.Speed) >= 1 && max(f.Streak, -f.Streak) < StreakLength
	case MatchEnded:
		for _, id := range e.Winner.Rival().Fighters() {
			if !w.fighters[id].Defeated() {
				return false
			}
		}
		return w.settled()
	}
	return false
}

// settled reports whether everyone in the last round had the right number of updates.
func (w *witness) settled() bool {
	for _, n := range w.updates {
		if n > 1 || (n == 1) != w.rules.HasUpgrades() {
			return false
		}
	}
	return true
}

func (w *witness) knows(fighters ...Fighter) bool {
	for _, f := range fighters {
		if w.fighters[f.ID] != f {
			return false
		}
	}
	return true
}

func (w *witness) replace(f Fighter) Fighter {
	before := w.fighters[f.ID]
	w.fighters[f.ID] = f
	return before
}

func playRandomMatch(rng *rand.Rand, m Match) error {
	w := witness{rules: m.Rules()}
	copy(w.fighters[1:], m.fighters[:])
	for m.Next().Phase != Over {
		choice, before, silent := randomChoice(rng, &m), m, m
		events, err := m.Apply(choice)
		if err != nil {
			return err
		}
		if err := silent.Advance(choice); err != nil || silent != m {
			return fmt.Errorf("round %d: Advance and Apply disagree", before.Round())
		}
		for _, event := range events {
			if !w.see(event) {
				return fmt.Errorf("round %d: impossible %T%+v", before.Round(), event, event)
			}
			if e, ok := event.(DuelEnded); ok && e.Outcome != foresee(&before, choice, e) {
				return fmt.Errorf("round %d: the preview differs from %+v", before.Round(), e)
			}
		}
		if !w.knows(m.fighters[:]...) {
			return fmt.Errorf("round %d: a fighter changed without an event", before.Round())
		}
	}
	if _, won := m.Winner(); !won {
		return fmt.Errorf("no winner after round %d", m.Round())
	}
	return nil
}

// foresee previews a duel from the position before the choice that led to it.
func foresee(before *Match, c Choice, e DuelEnded) Outcome {
	if next := before.Next(); c.kind == buyChoice && e.Fighters[next.Side].ID == next.Fighter {
		return before.PreviewUpgrade(next.Fighter, next.Opponent, c.stat)
	}
	return before.Preview(e.Fighters[Team1].ID, e.Fighters[Team2].ID)
}

func TestRandomMatchesKeepEveryRule(t *testing.T) {
	settings := []Rules{{Set: Basic, Coins: 50}, advanced(0), advanced(20), advanced(33), advanced(MaxCoins)}
	for seed := range 5000 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		m := start(t, settings[seed%len(settings)], randomTeam(rng), randomTeam(rng))
		if err := playRandomMatch(rng, m); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestAdvanceAllocatesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	opening := start(t, advanced(20), randomTeam(rng), randomTeam(rng))
	allocs := testing.AllocsPerRun(20, func() {
		for m := opening; m.Next().Phase != Over; {
			if err := m.Advance(randomChoice(rng, &m)); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocs != 0 {
		t.Errorf("a match allocates %v times", allocs)
	}
}
