package duel

// This file holds the powers that came before [Masks], which were a switch on
// Advanced and Arena. Stored matches rely on them, so they must never change.

// powersOn is the bit of a rule set that [RuleSet.WithPowers] sets.
const powersOn RuleSet = 1 << 4

// WithPowers returns [Advanced] or [Arena] with powers switched on, and a [Tuning]
// in force. [Masks] has taken their place for new matches.
func (s RuleSet) WithPowers() RuleSet { return s | powersOn }

// WithoutPowers undoes [RuleSet.WithPowers].
func (s RuleSet) WithoutPowers() RuleSet {
	if s.retired() {
		return s &^ powersOn
	}
	return s
}

// retired reports whether the rule set comes from [RuleSet.WithPowers].
func (s RuleSet) retired() bool { return s >= powersOn && s < 2*powersOn }

// The first kinds of power that were worded for a whole team. Those that totem.go defines are still in use.
const (
	Conch PowerKind = iota + SecondLife + 1
	Thunder
	Drum
	Gate
	Scar
	Laurel
	Spike
	Moss
	Briar
	Fang
	Nightshade
	Nettle
	Wedge
	Whetstone
	Feather
	Boulder
	Hoard
	Chalice
	Spark
	Sickle
	Marrow
	Candle
	Cairn
	Wasp
	Scarab
	Phoenix
	Campfire
	Bow

	Mire
	Avalanche
	Mimicry
	Thirst
	Undying
	Cull
)

// defineRetired is [PowerKind.define] for the retired kinds.
func (k PowerKind) defineRetired() definition {
	switch k {
	case Pounce:
		return definition{
			name: "Pounce", text: "+%d attack if its team won this round's duel just before.", usual: 20,
			hook: entersDuel, when: afterTeamWin, effect: BoostsAttack,
		}
	case Flurry:
		return definition{
			name: "Flurry", text: "If it strikes first, it strikes again after the reply, for %d%%.", usual: 60,
			hook: survivesReply, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Pickpocket:
		return definition{
			name: "Pickpocket", text: "Gains %d coins whenever it hits.", usual: 30,
			hook: hits, effect: GivesCoins,
		}
	case SecondLife:
		return definition{
			name: "Second life", text: "It rises from its first fall with %d HP, or its full HP if less.", usual: 40,
			hook: wouldFall, effect: Revives, scale: upToFullHP,
		}
	case Conch:
		return definition{
			name: "Conch", text: "A duelist gets %d%% of the attack boost of the teammate before it.", usual: 65,
			hook: entersDuel, effect: BoostsAttack, scale: ofLeadBoost,
		}
	case Thunder:
		return definition{
			name: "Thunder", text: "A duelist with an attack boost strikes again, for %d%%.", usual: 45,
			hook: outlasts, when: withAttackBoost, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Scar:
		return definition{
			name: "Scar", text: "+%d attack if the team lost this round's duel just before.", usual: 20,
			hook: entersDuel, when: afterTeamLoss, effect: BoostsAttack,
		}
	case Laurel:
		return definition{
			name: "Laurel", text: "Winning a duel gives +%d attack for the match.", usual: 11,
			hook: winsDuel, effect: RaisesAttack,
		}
	case Spike:
		return definition{
			name: "Spike", text: "A duelist adds %d%% of its defense boost to its attack.", usual: 150,
			hook: squaresUp, effect: BoostsAttack, scale: ofDefenseBoost,
		}
	case Moss:
		return definition{
			name: "Moss", text: "A duelist with a defense boost heals %d HP when it is hit.", usual: 30,
			hook: isHit, when: withDefenseBoost, effect: Heals,
		}
	case Fang:
		return definition{
			name: "Fang", text: "Every hit on a poisoned opponent adds %d to its poison, up to 250.", usual: 90,
			hook: hits, when: againstPoisoned, effect: Poisons, target: theOther, scale: plusPoison,
		}
	case Hoard:
		return definition{
			name: "Hoard", text: "A duelist adds %d%% of its coins from this fight to its attack.", usual: 45,
			hook: entersDuel, effect: BoostsAttack, scale: ofCoins,
		}
	case Mimicry:
		return definition{
			name: "Mimicry", text: "This team's duelists copy %d%% of their opponent's attack boost.", usual: 70,
			hook: squaresUp, effect: BoostsAttack, scale: ofOthersBoost,
		}
	case Thirst:
		return definition{
			name: "Thirst", text: "Whoever wins a duel for this team heals %d HP.", usual: 40,
			hook: winsDuel, effect: Heals,
		}
	}
	return k.defineTotem()
}

// A Lead is what a side takes from the round's previous duel into its next, for powers to act on.
type Lead struct {
	// Duels counts those that have been fought in this round.
	Duels int
	// Fighter fought the last of them, or is zero. Won is whether it won.
	Fighter FighterID
	Won     bool
	// Boost is the attack boost that it had.
	Boost int
}

// Lead returns a side's lead. Without powers it is always zero.
func (m *Match) Lead(side Side) Lead {
	if !m.traits.powers || m.position == 0 {
		return Lead{}
	}
	return Lead{
		Duels:   m.position,
		Fighter: m.orders[side].ids[m.position-1],
		Won:     m.powers.wonLast[side],
		Boost:   int(m.powers.leadBoost[side]),
	}
}
