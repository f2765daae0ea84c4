package duel

import "fmt"

// A Power is a rule that one fighter, or a whole team, brings to a match. It
// has no dice and no secret. The zero Power is none.
type Power struct {
	Kind PowerKind
	// Amount is the number in the power's sentence, from 1 to [MaxAmount].
	Amount int
}

// MaxAmount is the most that a [Power] can be set to.
const MaxAmount = 250

// A PowerKind is what a power does, whatever its amount. Its number will never
// change, so a record may hold it. Later versions may add kinds.
type PowerKind uint8

// The kinds of power that masks give. [Power.Text] says what each does. The numbers after them are taken: see [Conch].
const (
	Charge PowerKind = iota + 1
	Rearguard
	Rally
	Counsel
	Pounce
	Flurry
	Sunder
	Venom
	Warts
	Pickpocket
	Carrion
	SecondLife
)

// A definition is all that there is to a kind of power: at its hook, if its
// condition holds, its effect lands on its target.
type definition struct {
	name string
	// text has one verb, for the amount.
	text   string
	usual  int
	hook   hook
	when   condition
	effect Effect
	target target
	scale  scale
}

// define returns the zero definition for an unknown kind. Records rely on what
// a kind does, so change only its words and its usual amount.
func (k PowerKind) define() definition {
	switch k {
	case Charge:
		return definition{
			name: "Charge", text: "+%d attack in the round's first duel.", usual: 18,
			hook: entersDuel, when: inFirstDuel, effect: BoostsAttack,
		}
	case Rearguard:
		return definition{
			name: "Rearguard", text: "+%d defense in the round's last duel.", usual: 14,
			hook: entersDuel, when: inLastDuel, effect: BoostsDefense,
		}
	case Rally:
		return definition{
			name: "Rally", text: "The next teammate to duel this round has +%d attack.", usual: 14,
			hook: teammateFollows, effect: BoostsAttack, target: theOther,
		}
	case Counsel:
		return definition{
			name: "Counsel", text: "The next teammate to duel this round has +%d defense.", usual: 12,
			hook: teammateFollows, effect: BoostsDefense, target: theOther,
		}
	case Pounce:
		return definition{
			name: "Pounce", text: "+%d attack if its team won the duel just before.", usual: 20,
			hook: entersDuel, when: afterTeamWin, effect: BoostsAttack,
		}
	case Flurry:
		return definition{
			name: "Flurry", text: "If it strikes first, it strikes again after the reply, for %d%%.", usual: 60,
			hook: survivesReply, effect: StrikesAgain, target: theOther,
		}
	case Sunder:
		return definition{
			name: "Sunder", text: "Whoever it hits loses %d defense for the match.", usual: 12,
			hook: hits, effect: LowersDefense, target: theOther,
		}
	case Venom:
		return definition{
			name: "Venom", text: "Whoever it hits loses %d HP a round, but cannot fall from it.", usual: 20,
			hook: hits, effect: Poisons, target: theOther,
		}
	case Warts:
		return definition{
			name: "Warts", text: "Its attacker loses %d HP, but cannot fall from it.", usual: 25,
			hook: isHit, effect: Wounds, target: theOther,
		}
	case Pickpocket:
		return definition{
			name: "Pickpocket", text: "Gains %d coins whenever it hits.", usual: 30,
			hook: hits, effect: GivesCoins,
		}
	case Carrion:
		return definition{
			name: "Carrion", text: "+%d attack for the match whenever a fighter falls.", usual: 15,
			hook: seesFall, effect: RaisesAttack,
		}
	case SecondLife:
		return definition{
			name: "Second life", text: "The first time that it would fall, it rises with %d HP.", usual: 40,
			hook: wouldFall, effect: Revives,
		}
	}
	return k.defineForTeam()
}

// String returns the power's name, such as "Second life".
func (k PowerKind) String() string {
	if name := k.define().name; name != "" {
		return name
	}
	return fmt.Sprintf("PowerKind(%d)", int(k))
}

// Usual returns the power with its usual amount. Later versions may tune that,
// so keep the whole value to replay a match.
func (k PowerKind) Usual() Power { return Power{Kind: k, Amount: k.define().usual} }

// Effect returns what the power does when it fires.
func (k PowerKind) Effect() Effect { return k.define().effect }

// Placed reports whether the power depends on a fighter's place in the round.
func (k PowerKind) Placed() bool {
	d := k.define()
	return d.hook == teammateFollows || d.when.placed()
}

// Text returns one sentence that says what the power does, or nothing if it is of no known kind.
func (p Power) Text() string {
	if text := p.Kind.define().text; text != "" {
		return fmt.Sprintf(text, p.Amount)
	}
	return ""
}

// Validate returns an error wrapping [ErrRules] unless a fighter or a team can hold the power.
func (p Power) Validate() error {
	if p.Kind.define().hook == 0 {
		return fmt.Errorf("%w: unknown power %d", ErrRules, int(p.Kind))
	}
	return checkRange("the amount of "+p.Kind.String(), p.Amount, 1, MaxAmount)
}
