package duel

// Nightfall is the first round of [Masks] in which blows grow heavier.
const Nightfall = 6

// The kinds of power that only [Masks] has. Its others are [Charge], [Rearguard],
// [Rally], [Counsel], [Sunder], [Venom], [Warts] and [Carrion]. New kinds go at the end of this list.
const (
	Filch PowerKind = iota + Cull + 1
	Kick
	Stalk
	Rebirth
)

// define returns the zero definition for an unknown kind. Records rely on what
// a kind does, so change only its words and its usual amount.
func (k PowerKind) define() definition {
	switch k {
	case Charge:
		return definition{
			name: "Charge", text: "+%d attack in the round's first duel.", usual: 4,
			hook: entersDuel, when: inFirstDuel, effect: BoostsAttack,
		}
	case Rearguard:
		return definition{
			name: "Rearguard", text: "+%d defense in the round's last duel.", usual: 2,
			hook: entersDuel, when: inLastDuel, effect: BoostsDefense,
		}
	case Rally:
		return definition{
			name: "Rally", text: "The next teammate to duel this round has +%d attack.", usual: 4,
			hook: teammateFollows, effect: BoostsAttack, target: theOther,
		}
	case Counsel:
		return definition{
			name: "Counsel", text: "The next teammate to duel this round has +%d defense.", usual: 3,
			hook: teammateFollows, effect: BoostsDefense, target: theOther,
		}
	case Sunder:
		return definition{
			name: "Sunder", text: "Whoever it hits loses %d defense for the match.", usual: 2,
			hook: hits, effect: LowersDefense, target: theOther,
		}
	case Venom:
		return definition{
			name: "Venom", text: "Whoever it hits loses %d HP a round, but cannot fall from it.", usual: 4,
			hook: hits, effect: Poisons, target: theOther,
		}
	case Warts:
		return definition{
			name: "Warts", text: "Its attacker loses %d HP, but cannot fall from it.", usual: 2,
			hook: isHit, effect: Wounds, target: theOther,
		}
	case Carrion:
		return definition{
			name: "Carrion", text: "+%d attack for the match whenever a fighter falls.", usual: 2,
			hook: seesFall, effect: RaisesAttack,
		}
	case Filch:
		return definition{
			name: "Filch", text: "Steals %d attack for the match from whoever it hits.", usual: 1,
			hook: hits, effect: StealsAttack, target: theOther,
		}
	case Kick:
		return definition{
			name: "Kick", text: "If it strikes first, it strikes again after the reply, with +%d attack.", usual: 1,
			hook: survivesReply, effect: StrikesAgain, target: theOther,
		}
	case Stalk:
		return definition{
			name: "Stalk", text: "+%d attack if it begins the duel with more HP than its opponent.", usual: 3,
			hook: entersDuel, when: againstLessHP, effect: BoostsAttack,
		}
	case Rebirth:
		return definition{
			name: "Rebirth", text: "The first time that it would fall, it rises with %d HP.", usual: 5,
			hook: wouldFall, effect: Revives,
		}
	}
	return k.defineRetired()
}
