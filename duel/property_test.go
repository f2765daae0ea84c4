package duel

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomTeam(rng *rand.Rand) Team {
	var team Team
	for i := range team {
		s := &team[i]
		for range rng.IntN(Budget / StatCost) {
			s.raise([]Stat{Attack, Attack, Defense, Speed}[rng.IntN(4)], 1)
		}
		s.HP = 1 + rng.IntN(Budget-s.Cost())
	}
	return team
}

func randomChoice(rng *rand.Rand, m *Match) Choice {
	choices := m.AppendChoices(make([]Choice, 0, MaxChoices))
	return choices[rng.IntN(len(choices))]
}

// A witness follows a match through its events alone, and objects to any that breaks a rule.
type witness struct {
	rules    Rules
	fighters [2*TeamSize + 1]Fighter
	statuses [2*TeamSize + 1]Status
	summed   int               // the damage of the blow whose terms have been given
	extra    int               // the damage of the blow that a power has announced
	updates  map[FighterID]int // this round, for each fighter who began it
	dealt    [2]int
	first    [2]bool // the sides that a power lets strike first in this duel
	round    int
	caller   Side
	buyer    Side // the side that bought last in this duel, or else the caller
}

func (w *witness) see(event Event) bool {
	switch e := event.(type) {
	case RoundBegan:
		settled := w.settled()
		w.updates = map[FighterID]int{}
		for _, f := range w.fighters {
			if !f.Defeated() {
				w.updates[f.ID] = 0
			}
		}
		w.round++
		ordered := len(w.updates)
		if w.rules.HasCallOuts() {
			ordered, w.caller = 0, Side(w.round%2) // each call, the first too, passes the turn
		}
		return settled && e.Round == w.round && len(e.Orders[Team1])+len(e.Orders[Team2]) == ordered
	case Called:
		w.caller = w.caller.Rival()
		return w.rules.HasCallOuts() && w.knows(e.Fighter) && e.Fighter.ID.Side() == w.caller
	case DuelBegan:
		if w.rules.HasPowers() {
			w.caller = Side(w.round+e.Number) % 2
		}
		w.dealt, w.first, w.buyer = [2]int{}, [2]bool{}, w.caller
		return w.knows(e.Fighters[:]...) && !e.Fighters[Team1].Defeated() && !e.Fighters[Team2].Defeated()
	case Upgraded:
		before := w.replace(e.Fighter)
		inTurn := w.buyer == w.caller || w.buyer == before.ID.Side()
		w.buyer = before.ID.Side()
		return inTurn && e.Fighter.Coins == before.Coins-UpgradeCost && e.Fighter.Coins >= 0 &&
			e.Fighter.Cost() == before.Cost()+StatCost*max(w.rules.Tuning.UpgradePoints, 1)
	case Summed:
		w.summed = e.Terms.Total()
		return w.knows(e.Attacker, e.Target) && addsUp(e.Terms)
	case Struck:
		before := w.replace(e.Target)
		w.dealt[e.Attacker.ID.Side()] += e.Damage
		t := w.rules.Tuning
		attack := e.Attacker.Attack + w.statuses[e.Attacker.ID].Boost.Attack
		defense := before.Defense + w.statuses[before.ID].Boost.Defense
		grown := w.round - 1
		if w.rules.Set == Masks {
			grown = max(w.round-5, 0)
		}
		damage := cmp.Or(w.extra, max(t.Multiplier, 1)*max(attack-defense, 1)+t.Growth*grown)
		summed := w.summed
		w.extra, w.summed = 0, 0
		return summed == damage && w.knows(e.Attacker) && !e.Attacker.Defeated() && e.Damage == damage && e.Target.HP == max(before.HP-e.Damage, 0)
	case Triggered:
		return w.seeTrigger(e)
	case DuelEnded:
		for _, f := range e.Fighters {
			w.statuses[f.ID].Boost = Boost{}
		}
		first, second := e.Fighters[e.Outcome.First], e.Fighters[e.Outcome.First.Rival()]
		inTurn := first.Speed > second.Speed || first.Speed == second.Speed && e.Outcome.First == w.caller
		if w.first[Team1] != w.first[Team2] {
			inTurn = w.first[e.Outcome.First]
		}
		return inTurn && w.knows(e.Fighters[:]...) && w.dealt == e.Outcome.Damage && e.Fighters[Team1].HP+e.Fighters[Team2].HP > 0
	case RestBegan:
		return w.knows(e.Fighters...) && (len(e.Fighters) == 0 || e.Fighters[0].ID.Side() == e.Fighters[len(e.Fighters)-1].ID.Side())
	case Updated:
		f, before := e.Fighter, w.replace(e.Fighter)
		w.updates[f.ID]++
		change := Change{f.Attack - before.Attack, f.Defense - before.Defense, f.Speed - before.Speed, f.Coins - before.Coins}
		return f.HP == before.HP && change == e.Change && min(f.Attack, f.Defense+w.statuses[f.ID].Sundered, f.Speed) >= 1 && max(f.Streak, -f.Streak) < StreakLength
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

// addsUp reports whether each term's total follows from its amount, and each power's term has its cause.
func addsUp(terms Sum) bool {
	total := 0
	for _, term := range terms {
		switch term.Kind {
		case MultiplierTerm:
			total *= term.Amount
		case PercentTerm:
			total = total * term.Amount / 100
		default:
			total += term.Amount
		}
		if term.Total != total || term.Kind == PowerTerm && (term.Owner == 0 || term.Power.Validate() != nil) {
			return false
		}
	}
	return terms[0].Kind == AttackTerm
}

// seeTrigger works out what the effect should have left, from its amount alone.
func (w *witness) seeTrigger(e Triggered) bool {
	f, status := &w.fighters[e.Target.ID], &w.statuses[e.Target.ID]
	possible := e.Amount > 0 && f.Defeated() == (e.Effect == Revives)
	switch e.Effect {
	case BoostsAttack:
		status.Boost.Attack += e.Amount
	case BoostsDefense:
		status.Boost.Defense += e.Amount
	case StrikesAgain:
		w.extra = e.Amount
	case LowersDefense:
		f.Defense -= e.Amount
		status.Sundered += e.Amount
	case Poisons:
		possible = possible && e.Amount > status.Poison
		status.Poison = e.Amount
	case Wounds:
		f.HP -= e.Amount
	case GivesCoins:
		f.Coins += e.Amount
	case RaisesAttack:
		f.Attack += e.Amount
		status.Gorged += e.Amount
	case Revives:
		possible = possible && !status.Risen
		f.HP = e.Amount
		status.Risen = true
	case Heals:
		f.HP += e.Amount
	case LowersAttack:
		f.Attack -= e.Amount
		possible = possible && f.Attack > 0
	case StrikesFirst:
		w.first[f.ID.Side()] = true
	case StealsAttack:
		f.Attack -= e.Amount
		w.fighters[e.Owner.ID].Attack += e.Amount
		return e.Amount > 0 && f.Attack >= 0 && w.knows(e.Owner, e.Target)
	}
	return possible && f.HP > 0 && w.knows(e.Owner, e.Target) && *status == e.Status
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
		foreseeable := !slices.ContainsFunc(events, firesBossRule) // which needs the whole order
		for _, event := range events {
			if !w.see(event) {
				return fmt.Errorf("round %d: impossible %T%+v", before.Round(), event, event)
			}
			if e, ok := event.(DuelEnded); ok && foreseeable {
				if e.Outcome != foresee(&before, choice, e) {
					return fmt.Errorf("round %d: the preview differs from %+v", before.Round(), e)
				}
				foreseeable = !m.Rules().HasPowers() // with them, one duel changes the next
			}
		}
		for _, f := range m.fighters {
			was := before.Fighter(f.ID)
			if fate := Account(events).Fate(f.ID); fate.Loss != was.HP-f.HP || fate.Falls != (f.Defeated() && !was.Defeated()) {
				return fmt.Errorf("round %d: %+v became %+v, but its fate is %+v", before.Round(), was, f, fate)
			}
			if m.Status(f.ID) != w.statuses[f.ID] {
				return fmt.Errorf("round %d: a status changed without an event", before.Round())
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

func firesBossRule(event Event) bool {
	e, ok := event.(Triggered)
	return ok && e.Power.Kind.IsBossRule()
}

// foresee previews a duel from the position before the choice that led to it.
func foresee(before *Match, c Choice, e DuelEnded) Outcome {
	if next := before.Next(); c.kind == buyChoice && e.Fighters[next.Side].ID == next.Fighter {
		return before.PreviewUpgrade(next.Fighter, next.Opponent, c.stat)
	}
	return before.Preview(e.Fighters[Team1].ID, e.Fighters[Team2].ID)
}

func TestRandomMatchesKeepEveryRule(t *testing.T) {
	settings := []Rules{
		{Set: Basic, Coins: 50}, advanced(0), advanced(20), advanced(33), advanced(MaxCoins),
		Arena.Rules(), arena(0, Tuning{1, 0, 1}), arena(120, Tuning{2, 7, 5}),
	}
	for seed := range int(sweep(4000)) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		m := start(t, settings[seed%len(settings)], randomTeam(rng), randomTeam(rng))
		if err := playRandomMatch(rng, m); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestRandomMatchesWithPowersKeepEveryRule(t *testing.T) {
	for seed := range int(sweep(4000)) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		if err := playRandomMatch(rng, randomOpening(t, rng, []RuleSet{Advanced, Arena, Masks}[seed%3])); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestAdvanceAllocatesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, opening := range []Match{
		start(t, Advanced.Rules(), randomTeam(rng), randomTeam(rng)), start(t, Arena.Rules(), randomTeam(rng), randomTeam(rng)),
		randomOpening(t, rng, Advanced), randomOpening(t, rng, Arena), randomOpening(t, rng, Masks),
	} {
		allocs := testing.AllocsPerRun(20, func() {
			for m := opening; m.Next().Phase != Over; {
				if err := m.Advance(randomChoice(rng, &m)); err != nil {
					t.Fatal(err)
				}
			}
		})
		if allocs != 0 {
			t.Errorf("a match of %v allocates %v times", opening.Rules().Set, allocs)
		}
	}
}
