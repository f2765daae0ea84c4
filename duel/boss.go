package duel

// The kinds of power that are bosses' rules. Each is the own power of a giant, acts on
// the rival's places for as long as the giant stands, and is worded for the rival's leader.
const (
	Mud PowerKind = iota + Buckler + 1
	Gore
	Ebb
	Muddle
	Tithe
	Brand
	Shroud
	Pecking
	Storm
)

// IsBossRule reports whether the kind is a boss's rule.
func (k PowerKind) IsBossRule() bool { return k >= Mud && k <= Storm }

// BrandedDuel returns which of a round's duels [Brand] burns in, counting from 0.
func BrandedDuel(round, duels int) int { return (round - 1) % duels }

// defineBossRule is [PowerKind.define] for the bosses' rules.
func (k PowerKind) defineBossRule() definition {
	switch k {
	case Mud:
		return definition{
			name: "Mud", plain: "Your first fighter has no power.", usual: 1,
			hook: watchesDuel, when: inFirstDuel, effect: TakesPower, target: theOther,
		}
	case Gore:
		return definition{
			name: "Gore", text: "When it hits one of your fighters, the next in line loses %d HP.", usual: 8,
			hook: hits, effect: Wounds, target: theOthersFollower,
		}
	case Ebb:
		return definition{
			name: "Ebb", text: "A fighter of yours who keeps last round's place loses %d HP.", usual: 9,
			hook: watchesDuel, when: againstKeptPlace, effect: Wounds, target: theOther,
		}
	case Muddle:
		return definition{
			name: "Muddle", plain: "Your fighters swap powers: first with second, third with fourth.", usual: 1,
			hook: watchesDuel, effect: SwapsPower, target: theOther, lender: thePartner,
		}
	case Tithe:
		return definition{
			name: "Tithe", text: "She steals %d attack from your fighter in the last duel.", usual: 3,
			hook: watchesDuel, when: inLastDuel, effect: StealsAttack, target: theOther,
		}
	case Brand:
		return definition{
			name: "Brand", text: "Your first place burns for %d HP, and each round the next one does.", usual: 15,
			hook: watchesDuel, when: inMarkedDuel, effect: Wounds, target: theOther,
		}
	case Shroud:
		return definition{
			name: "Shroud", text: "Her side has +%d defense in the round's first and last duels.", usual: 10,
			hook: watchesDuel, when: inOuterDuel, effect: BoostsDefense, target: theOwnersDuelist,
		}
	case Pecking:
		return definition{
			name: "Pecking", text: "A fighter of yours loses %d HP if the one before it has less HP left.", usual: 15,
			hook: watchesDuel, when: againstMoreHPThanLeader, effect: Wounds, target: theOther,
		}
	case Storm:
		return definition{
			name: "Storm", text: "A fighter of yours who is faster than the one before it loses %d HP.", usual: 15,
			hook: watchesDuel, when: againstFasterThanLeader, effect: Wounds, target: theOther,
		}
	}
	return definition{}
}
