package duel

// The kinds of power that are worded for a whole team: the totems. Some are older
// than [Masks], and have their numbers among the retired kinds, from [Conch] on.
const (
	Torch PowerKind = iota + Rebirth + 1
	Sting
	Nest
	Sling
	Shell
	Rooster
	Moon
	Leech
	Anvil
	Dart
	Trophy
	Quill
	Hourglass
	Lance
	Echo
	Chain
	Lantern
	Mirror
	Muzzle
	Needle
	Snare
	Buckler
)

// defineTotem is [PowerKind.define] for the totems that add to a fighter's numbers.
func (k PowerKind) defineTotem() definition {
	switch k {
	case Torch:
		return definition{
			name: "Torch", text: "The first fighter has +%d attack.", usual: 5,
			hook: entersDuel, when: inFirstDuel, effect: BoostsAttack,
		}
	case Gate:
		return definition{
			name: "Gate", text: "The first fighter has +%d defense.", usual: 4,
			hook: entersDuel, when: inFirstDuel, effect: BoostsDefense,
		}
	case Dart:
		return definition{
			name: "Dart", text: "The first fighter poisons whoever it hits, for %d HP a round.", usual: 4,
			hook: hits, when: inFirstDuel, effect: Poisons, target: theOther,
		}
	case Nest:
		return definition{
			name: "Nest", text: "+%d defense in every duel but the round's first and last.", usual: 3,
			hook: entersDuel, when: inMiddleDuel, effect: BoostsDefense,
		}
	case Sting:
		return definition{
			name: "Sting", text: "+%d attack in the round's last duel.", usual: 5,
			hook: entersDuel, when: inLastDuel, effect: BoostsAttack,
		}
	case Nettle:
		return definition{
			name: "Nettle", text: "Whoever hits the team's last fighter is poisoned, for %d HP a round.", usual: 5,
			hook: isHit, when: inLastDuel, effect: Poisons, target: theOther,
		}
	case Campfire:
		return definition{
			name: "Campfire", text: "After each round, the last fighter in the order heals %d HP.", usual: 5,
			hook: closesOrder, effect: Heals,
		}
	case Drum:
		return definition{
			name: "Drum", text: "+%d attack for each duel already fought this round.", usual: 2,
			hook: entersDuel, when: afterFirstDuel, effect: BoostsAttack, scale: perEarlierDuel,
		}
	case Rooster:
		return definition{
			name: "Rooster", text: "+%d attack in the first round.", usual: 4,
			hook: entersDuel, when: inFirstRound, effect: BoostsAttack,
		}
	case Moon:
		return definition{
			name: "Moon", text: "+%d attack once the second round is over.", usual: 6,
			hook: entersDuel, when: afterSecondRound, effect: BoostsAttack,
		}
	case Shell:
		return definition{
			name: "Shell", text: "An unhurt fighter has +%d defense.", usual: 3,
			hook: entersDuel, when: unhurt, effect: BoostsDefense,
		}
	case Candle:
		return definition{
			name: "Candle", text: "A fighter at half its HP or less has +%d attack.", usual: 5,
			hook: entersDuel, when: bloodied, effect: BoostsAttack,
		}
	case Phoenix:
		return definition{
			name: "Phoenix", text: "A fighter who has risen has +%d attack.", usual: 12,
			hook: entersDuel, when: risen, effect: BoostsAttack,
		}
	case Quill:
		return definition{
			name: "Quill", text: "+%d attack against a slower opponent.", usual: 3,
			hook: entersDuel, when: againstSlower, effect: BoostsAttack,
		}
	case Boulder:
		return definition{
			name: "Boulder", text: "+%d defense against a faster opponent.", usual: 2,
			hook: entersDuel, when: againstFaster, effect: BoostsDefense,
		}
	case Sling:
		return definition{
			name: "Sling", text: "+%d attack against an opponent with more HP.", usual: 3,
			hook: entersDuel, when: againstMoreHP, effect: BoostsAttack,
		}
	case Sickle:
		return definition{
			name: "Sickle", text: "+%d attack against an opponent at half its HP or less.", usual: 8,
			hook: entersDuel, when: againstBloodied, effect: BoostsAttack,
		}
	case Cull:
		return definition{
			name: "Cull", text: "+%d attack against the opponent with the least HP.", usual: 4,
			hook: entersDuel, when: againstWeakest, effect: BoostsAttack,
		}
	case Nightshade:
		return definition{
			name: "Nightshade", text: "+%d defense against a poisoned opponent.", usual: 6,
			hook: entersDuel, when: againstPoisoned, effect: BoostsDefense,
		}
	case Whetstone:
		return definition{
			name: "Whetstone", text: "A fighter gains %d attack for the match whenever it hits.", usual: 2,
			hook: hits, effect: RaisesAttack,
		}
	case Anvil:
		return definition{
			name: "Anvil", text: "A fighter gains %d attack for the match whenever it is hit.", usual: 1,
			hook: isHit, effect: RaisesAttack,
		}
	case Leech:
		return definition{
			name: "Leech", text: "A fighter heals %d HP whenever it hits.", usual: 3,
			hook: hits, effect: Heals,
		}
	case Mire:
		return definition{
			name: "Mire", text: "Whoever hits one of the team loses %d attack for the match.", usual: 2,
			hook: isHit, effect: LowersAttack, target: theOther,
		}
	case Marrow:
		return definition{
			name: "Marrow", text: "Felling an opponent heals %d HP.", usual: 5,
			hook: defeats, effect: Heals,
		}
	case Trophy:
		return definition{
			name: "Trophy", text: "Felling an opponent gives +%d attack for the match.", usual: 5,
			hook: defeats, effect: RaisesAttack,
		}
	case Wasp:
		return definition{
			name: "Wasp", text: "Whoever fells one of the team loses %d HP, but cannot fall from it.", usual: 8,
			hook: isStruckDown, effect: Wounds, target: theOther,
		}
	case Cairn:
		return definition{
			name: "Cairn", text: "When a fighter falls, its teammates gain %d%% of its attack.", usual: 50,
			plain: "When a fighter falls, its teammates gain half of its attack.",
			hook:  seesFall, when: forTeammate, effect: RaisesAttack, scale: ofOthersAttack,
		}
	case Briar:
		return definition{
			name: "Briar", text: "A fighter pricks whoever hits it for %d%% of its own defense.", usual: 100,
			plain: "A fighter pricks whoever hits it for as much HP as it has defense.",
			hook:  isHit, effect: Wounds, target: theOther, scale: ofDefense,
		}
	case Chalice:
		return definition{
			name: "Chalice", text: "A fighter whose power acts in a duel then heals %d HP.", usual: 3,
			hook: usedOwnPower, effect: Heals,
		}
	case Spark:
		return definition{
			name: "Spark", text: "A fighter whose power acts in a duel gains %d attack for the match.", usual: 2,
			hook: usedOwnPower, effect: RaisesAttack,
		}
	}
	return k.defineRareTotem()
}

// defineRareTotem is [PowerKind.define] for the totems that bend a rule.
func (k PowerKind) defineRareTotem() definition {
	switch k {
	case Avalanche:
		return definition{
			name: "Avalanche", text: "The first fighter strikes again after the reply, for %d%%.", usual: 100,
			plain: "The first fighter strikes again after the reply.",
			hook:  outlasts, when: inFirstDuel, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Bow:
		return definition{
			name: "Bow", text: "In the last duel, a fighter strikes again after the reply, for %d%%.", usual: 100,
			plain: "In the last duel, a fighter strikes again after the reply.",
			hook:  outlasts, when: inLastDuel, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Wedge:
		return definition{
			name: "Wedge", text: "A fighter strikes again, for %d%%, if its opponent has lost defense.", usual: 100,
			plain: "A fighter strikes again if its opponent has lost defense.",
			hook:  outlasts, when: againstSundered, effect: StrikesAgain, target: theOther, scale: ofBlow,
		}
	case Scarab:
		return definition{
			name: "Scarab", text: "A fighter struck down in the last duel rises once, with %d HP.", usual: 8,
			hook: wouldFall, when: inLastDuel, effect: Revives, scale: upToFullHP,
		}
	case Undying:
		return definition{
			name: "Undying", text: "Each fighter rises once, with %d HP.", usual: 1,
			hook: wouldFall, effect: Revives, scale: upToFullHP,
		}
	case Feather:
		return definition{
			name: "Feather", text: "+%d attack for each point of speed over the opponent's.", usual: 1,
			hook: entersDuel, effect: BoostsAttack, scale: perSpeedLead,
		}
	case Buckler:
		return definition{
			name: "Buckler", plain: "Each fighter adds its defense to its attack.", usual: 100,
			hook: squaresUp, effect: BoostsAttack, scale: ofDefense,
		}
	case Needle:
		return definition{
			name: "Needle", plain: "Blows go straight through defense.", usual: 100,
			hook: squaresUp, effect: BoostsAttack, scale: ofOthersDefense,
		}
	case Lance:
		return definition{
			name: "Lance", plain: "A blow's spare damage passes to the next rival, but cannot fell it.", usual: 100,
			hook: defeats, effect: Wounds, target: theOthersFollower, scale: ofSpareDamage,
		}
	case Hourglass:
		return definition{
			name: "Hourglass", plain: "The slower fighter strikes first.", usual: 1,
			hook: stepsUp, effect: StrikesFirst, target: theSlower,
		}
	case Snare:
		return definition{
			name: "Snare", plain: "The team strikes first in the round's first and last duels.", usual: 1,
			hook: stepsUp, when: inOuterDuel, effect: StrikesFirst,
		}
	case Echo:
		return definition{
			name: "Echo", plain: "A fighter's power is double in the round's first and last duels.", usual: 1,
			hook: stepsUp, when: inOuterDuel, effect: DoublesPower,
		}
	case Muzzle:
		return definition{
			name: "Muzzle", plain: "The rivals in the round's first and last duels have no power.", usual: 1,
			hook: stepsUp, when: inOuterDuel, effect: TakesPower, target: theOther,
		}
	case Chain:
		return definition{
			name: "Chain", plain: "Each fighter also has the power of the teammate before it.", usual: 1,
			hook: stepsUp, when: afterFirstDuel, effect: LendsPower, lender: theLeader,
		}
	case Lantern:
		return definition{
			name: "Lantern", plain: "Each fighter also has the powers of its fallen teammates.", usual: 1,
			hook: stepsUp, effect: LendsPower, lender: theFallen,
		}
	case Mirror:
		return definition{
			name: "Mirror", plain: "Each fighter also has the power of its opponent's mask.", usual: 1,
			hook: stepsUp, effect: LendsPower, lender: theOpponent,
		}
	}
	return k.defineBossRule()
}
