package duel

// A Sum is the arithmetic of a blow, such as 5 attack + 3 Rally − 1 defense.
// It always begins with the attack, and has no other term that changes nothing.
type Sum []Term

// A Term is one step of a [Sum]. Later versions may add fields.
type Term struct {
	Kind TermKind
	// Amount is what the term adds, and so is below zero for a defense.
	// With [MultiplierTerm] it is a factor, and with [PercentTerm] a percentage.
	Amount int
	// Total is the sum up to and including this term.
	Total int
	// Power and Owner are the cause of a [PowerTerm] or a [PercentTerm].
	Power Power
	Owner FighterID
}

// A TermKind says where a [Term] comes from. Later versions may add more.
type TermKind uint8

// The kinds of term.
const (
	// AttackTerm is the attacker's attack, with whatever has changed that for good.
	AttackTerm TermKind = iota + 1
	// DefenseTerm is the target's defense. One that is below zero adds to the blow.
	DefenseTerm
	// PowerTerm is what a power adds to the attack, or to the defense, for this duel or this blow.
	PowerTerm
	// MinimumTerm lifts a blow to [MinDamage].
	MinimumTerm
	// MultiplierTerm is [Blow.Multiplier].
	MultiplierTerm
	// GrowthTerm is [Blow.Bonus] where blows grow from the second round on.
	GrowthTerm
	// NightTerm is [Blow.Bonus] under [Masks], from [Nightfall] on.
	NightTerm
	// PercentTerm keeps part of a blow, rounded down.
	PercentTerm
)

// Total returns the blow's damage, overkill included.
func (s Sum) Total() int {
	if len(s) == 0 {
		return 0
	}
	return s[len(s)-1].Total
}

// add appends a term, unless it changes nothing.
func (s *Sum) add(t Term) {
	switch before := s.Total(); t.Kind {
	case MultiplierTerm:
		t.Total = before * t.Amount
	case PercentTerm:
		t.Total = before * t.Amount / 100
	default:
		t.Total = before + t.Amount
	}
	if t.Kind == AttackTerm || t.Total != s.Total() {
		*s = append(*s, t)
	}
}

func (s *Sum) addMinimum() { s.add(Term{Kind: MinimumTerm, Amount: max(MinDamage-s.Total(), 0)}) }

// addBoosts appends the boosts of one effect that a fighter has had since the last duel ended.
func (s *Sum) addBoosts(events journal, effect Effect, id FighterID, sign int) {
	for _, event := range events.sinceLastDuel() {
		if e, ok := event.(Triggered); ok && e.Effect == effect && e.Target.ID == id {
			s.add(Term{Kind: PowerTerm, Amount: sign * e.Amount, Power: e.Power, Owner: e.Owner.ID})
		}
	}
}

// sum is [Match.damage] step by step. A search calls only that, which allocates nothing.
func (m *Match) sum(attacker, target *Fighter, again Power, events journal) Sum {
	var s Sum
	extraAttack, percent := again.extraBlow()
	s.add(Term{Kind: AttackTerm, Amount: attacker.Attack})
	s.addBoosts(events, BoostsAttack, attacker.ID, +1)
	s.add(Term{Kind: PowerTerm, Amount: extraAttack, Power: again, Owner: attacker.ID})
	s.add(Term{Kind: DefenseTerm, Amount: -target.Defense})
	s.addBoosts(events, BoostsDefense, target.ID, -1)
	s.addMinimum()
	s.add(Term{Kind: MultiplierTerm, Amount: m.blow.Multiplier})
	if m.rules.Set == Masks {
		s.add(Term{Kind: NightTerm, Amount: m.blow.Bonus})
	} else {
		s.add(Term{Kind: GrowthTerm, Amount: m.blow.Bonus})
	}
	s.add(Term{Kind: PercentTerm, Amount: percent, Power: again, Owner: attacker.ID})
	s.addMinimum()
	return s
}
