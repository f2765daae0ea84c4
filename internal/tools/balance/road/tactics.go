package road

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// The tactics need no more than the screens show, and look no further than the coming duels.

func atRandom(t *turn) duel.Choice {
	choices := t.AppendChoices(nil)
	return choices[t.rng.IntN(len(choices))]
}

// byPreview shuffles an order, and otherwise takes the best preview.
func byPreview(t *turn) duel.Choice { return bot.Quick(&t.View, t.rng) }

// readRotation expects the rival's first fighter to have gone to the back, and
// takes the order whose previews add up best against that.
func readRotation(t *turn) duel.Choice {
	if t.rivalOrder == nil {
		return atRandom(t)
	}
	expected := slices.DeleteFunc(slices.Concat(t.rivalOrder[1:], t.rivalOrder[:1]),
		func(id duel.FighterID) bool { return t.Fighter(id).Defeated() })
	worth := func(order duel.Choice) (sum int) {
		own := order.Fighters()
		for i := range min(len(own), len(expected)) {
			sum += bot.Judge(t.Preview(own[i], expected[i]), t.Side)
		}
		return sum
	}
	return slices.MaxFunc(t.AppendChoices(nil), func(a, b duel.Choice) int { return worth(a) - worth(b) })
}

// restTheStrongest puts the fighter with the most attack and defense last, where it rests if any does.
func restTheStrongest(t *turn) duel.Choice {
	strength := func(id duel.FighterID) int { return t.Fighter(id).Attack + t.Fighter(id).Defense }
	order := byPreview(t).Fighters()
	slices.SortStableFunc(order, func(a, b duel.FighterID) int { return strength(a) - strength(b) })
	return duel.Order(order...)
}

// saveForTheLastBlow keeps its coins until they can buy the first strike of a duel that it would end.
func saveForTheLastBlow(t *turn) duel.Choice {
	own, rival := t.Fighter(t.Next().Fighter), t.Fighter(t.Next().Opponent)
	lethal := t.Rules().Blow(t.Round()).Damage(own.Attack, rival.Defense) >= rival.HP
	if behind := rival.Speed - own.Speed; lethal && behind > 0 && behind*duel.UpgradeCost <= own.Coins {
		return duel.Buy(duel.Speed)
	}
	return duel.Decline()
}
