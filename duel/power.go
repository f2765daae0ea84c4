package duel

import "fmt"

// A Power is a rule that one fighter, or a whole team, brings to a match. It
// has no dice and no secret. The zero Power is none.
type Power struct {
	Kind PowerKind
	// Amount is the number in the power's sentence, from 1 to [MaxAmount]. It has no effect if the sentence never has one.
	Amount int
}

// MaxAmount is the most that a [Power] can be set to.
const MaxAmount = 250

// A PowerKind is what a power does, whatever its amount. Its number will never
// change, so a record may hold it. Later versions may add kinds.
type PowerKind uint8

// The first kinds of power. [Power.Text] says what each does. Pounce, Flurry, Pickpocket
// and SecondLife are retired. The list goes on at [Conch], [Filch], [Torch] and [Mud].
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
	text string
	// plain, if set, is the sentence at the usual amount, which then needs no number.
	// A kind that has no text acts at its usual amount, whatever it is given.
	plain  string
	usual  int
	hook   hook
	when   condition
	effect Effect
	target target
	scale  scale
	lender lender
}

// String returns the power's name, such as "Second life".
func (k PowerKind) String() string {
	if name := k.define().name; name != "" {
		return name
	}
	return fmt.Sprintf("PowerKind(%d)", int(k))
}

// Usual returns the power with its usual amount, which for a mask's is that of [Masks].
// Later versions may tune that, so keep the whole value to replay a match.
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
	d := p.Kind.define()
	if d.text == "" || d.plain != "" && p.Amount == d.usual {
		return d.plain
	}
	return fmt.Sprintf(d.text, p.Amount)
}

// Validate returns an error wrapping [ErrRules] unless a fighter or a team can hold the power.
func (p Power) Validate() error {
	if p.Kind.define().hook == 0 {
		return fmt.Errorf("%w: unknown power %d", ErrRules, int(p.Kind))
	}
	return checkRange("the amount of "+p.Kind.String(), p.Amount, 1, MaxAmount)
}
