package duel

// An Account is the events of a duel, of a round or of any other stretch of a
// match, fought or foreseen. Each change to a fighter is one of them, with its
// cause: a [Struck] after its [Summed], a [Triggered], an [Upgraded] or an [Updated].
//
// Whatever tells a player of a duel should read its account, and add nothing up itself.
type Account []Event

// A Fate is what an [Account] comes to for one fighter.
type Fate struct {
	// Loss is its HP before less its HP after, whatever the causes. It leaves
	// out overkill, and is below zero for a fighter who ends with more.
	Loss int
	// Hurt is whether it loses HP at any point, even if it gets that back.
	Hurt bool
	// Strikes is whether it deals a blow.
	Strikes bool
	// Rises is whether it is struck down and gets up again. It may still fall afterwards.
	Rises bool
	Falls bool
}

// Fate returns what becomes of a fighter.
func (a Account) Fate(id FighterID) Fate {
	var fate Fate
	for _, event := range a {
		switch e := event.(type) {
		case Summed:
			fate.Strikes = fate.Strikes || e.Attacker.ID == id
			if e.Target.ID == id {
				fate.lose(e.Loss())
			}
		case Triggered:
			if e.Target.ID == id {
				fate.lose(e.Loss())
				fate.Rises = fate.Rises || e.Effect == Revives
			}
		case DuelEnded:
			fate.Falls = fate.Falls || id != 0 && e.Outcome.Fallen == id
		}
	}
	return fate
}

func (f *Fate) lose(hp int) {
	f.Loss += hp
	f.Hurt = f.Hurt || hp > 0
}

// Loss returns the HP that the blow takes, which leaves out overkill.
func (e Summed) Loss() int { return min(e.Terms.Total(), e.Target.HP) }

// Loss returns the HP that the power takes from its target. It is below zero if the power gives HP.
func (e Triggered) Loss() int {
	switch e.Effect {
	case Wounds:
		return e.Amount
	case Heals, Revives:
		return -e.Amount
	default:
		return 0
	}
}

// Duels divides the account into those of the duels that end in it. Each has what
// fires because of the duel, but not what follows the whole round, such as poison.
func (a Account) Duels() []Account {
	var duels []Account
	start, ended := 0, false
	for i, event := range a {
		switch event.(type) {
		case RoundBegan, Called, DuelBegan, RestBegan:
			if ended {
				duels = append(duels, a[start:i:i])
			}
			start, ended = i, false
		case DuelEnded:
			ended = true
		}
	}
	if ended {
		duels = append(duels, a[start:])
	}
	return duels
}
