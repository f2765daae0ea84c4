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

// The retired kinds of power that are worded for a whole team: first totems, and then bosses' rules.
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
	case Drum:
		return definition{
			name: "Drum", text: "+%d attack for each duel already fought this round.", usual: 5,
			hook: entersDuel, when: afterFirstDuel, effect: BoostsAttack, scale: perEarlierDuel,
		}
	case Gate:
		return definition{
			name: "Gate", text: "The round's first duelist has +%d defense.", usual: 9,
			hook: entersDuel, when: inFirstDuel, effect: BoostsDefense,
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
	case Briar:
		return definition{
			name: "Briar", text: "A duelist pricks whoever hits it for %d%% of its own defense.", usual: 170,
			hook: isHit, effect: Wounds, target: theOther, scale: ofDefense,
		}
	case Fang:
		return definition{
			name: "Fang", text: "Every hit on a poisoned opponent adds %d to its poison, up to 250.", usual: 90,
			hook: hits, when: againstPoisoned, effect: Poisons, target: theOther, scale: plusPoison,
		}
	case Nightshade:
		return definition{
			name: "Nightshade", text: "+%d defense against a poisoned opponent.", usual: 30,
			hook: entersDuel, when: againstPoisoned, effect: BoostsDefense,
		}
	case Nettle:
		return definition{
			name: "Nettle", text: "The round's last duelist poisons whoever hits it, for %d HP a round.", usual: 25,
			hook: isHit, when: inLastDuel, effect: Poisons, target: theOther,
		}
	case Wedge:
		return definition{
			name: "Wedge", text: "A duelist strikes a sundered opponent again, for %d%%.", usual: 100,
			hook: outlasts, when: againstSundered, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Whetstone:
		return definition{
			name: "Whetstone", text: "Every hit gives +%d attack for the match.", usual: 6,
			hook: hits, effect: RaisesAttack,
		}
	case Feather:
		return definition{
			name: "Feather", text: "+%d attack for each point of speed over the opponent's.", usual: 2,
			hook: entersDuel, effect: BoostsAttack, scale: perSpeedLead,
		}
	case Boulder:
		return definition{
			name: "Boulder", text: "+%d defense against a faster opponent.", usual: 8,
			hook: entersDuel, when: againstFaster, effect: BoostsDefense,
		}
	case Hoard:
		return definition{
			name: "Hoard", text: "A duelist adds %d%% of its coins from this fight to its attack.", usual: 45,
			hook: entersDuel, effect: BoostsAttack, scale: ofCoins,
		}
	case Chalice:
		return definition{
			name: "Chalice", text: "A fighter whose power acts in a duel then heals %d HP.", usual: 9,
			hook: usedOwnPower, effect: Heals,
		}
	case Spark:
		return definition{
			name: "Spark", text: "A fighter whose power acts in a duel gains %d attack for the match.", usual: 7,
			hook: usedOwnPower, effect: RaisesAttack,
		}
	case Sickle:
		return definition{
			name: "Sickle", text: "+%d attack against an opponent at half its HP or less.", usual: 36,
			hook: entersDuel, when: againstBloodied, effect: BoostsAttack,
		}
	case Marrow:
		return definition{
			name: "Marrow", text: "Defeating an opponent heals %d HP.", usual: 36,
			hook: defeats, effect: Heals,
		}
	case Candle:
		return definition{
			name: "Candle", text: "A duelist at half its HP or less has +%d attack.", usual: 16,
			hook: entersDuel, when: bloodied, effect: BoostsAttack,
		}
	case Cairn:
		return definition{
			name: "Cairn", text: "When a fighter falls, its teammates inherit %d%% of its attack.", usual: 40,
			hook: seesFall, when: forTeammate, effect: RaisesAttack, scale: ofOthersAttack,
		}
	case Wasp:
		return definition{
			name: "Wasp", text: "Whoever strikes a duelist down loses %d HP, but cannot fall from it.", usual: 100,
			hook: isStruckDown, effect: Wounds, target: theOther,
		}
	case Scarab:
		return definition{
			name: "Scarab", text: "The round's last duelist rises from its first fall, with %d HP.", usual: 20,
			hook: wouldFall, when: inLastDuel, effect: Revives, scale: upToFullHP,
		}
	case Phoenix:
		return definition{
			name: "Phoenix", text: "A fighter who has risen has +%d attack.", usual: 60,
			hook: entersDuel, when: risen, effect: BoostsAttack,
		}
	case Campfire:
		return definition{
			name: "Campfire", text: "After each round, the last fighter in the order heals %d HP.", usual: 35,
			hook: closesOrder, effect: Heals,
		}
	case Bow:
		return definition{
			name: "Bow", text: "The round's last duelist strikes again, for %d%%.", usual: 80,
			hook: outlasts, when: inLastDuel, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Mire:
		return definition{
			name: "Mire", text: "Whoever hits one of this team loses %d attack for the match.", usual: 4,
			hook: isHit, effect: LowersAttack, target: theOther,
		}
	case Avalanche:
		return definition{
			name: "Avalanche", text: "This team strikes again in the round's first duel, for %d%%.", usual: 60,
			hook: outlasts, when: inFirstDuel, effect: StrikesAgain, target: theOther, scale: ofBlow,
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
	case Undying:
		return definition{
			name: "Undying", text: "Each of this team rises once, with %d HP.", usual: 15,
			hook: wouldFall, effect: Revives, scale: upToFullHP,
		}
	case Cull:
		return definition{
			name: "Cull", text: "This team has +%d attack against the opponent with the least HP.", usual: 45,
			hook: entersDuel, when: againstWeakest, effect: BoostsAttack,
		}
	}
	return definition{}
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
