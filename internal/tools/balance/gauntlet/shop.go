package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

const (
	// imaginedFights is how many search plays to judge a team.
	imaginedFights = 4
	// coinWorth is the lead that a coin must buy, at the first stage, to be worth spending.
	coinWorth = 0.4
	// leastForReroll is the coins that a reroll must leave.
	leastForReroll = 5
	// safeLead is what search wants to expect against the harder band before it takes that on.
	safeLead = 25
)

// shop makes the purchase that gains most for its coins. If none is worth them, it rerolls, trains or moves on.
func (p search) shop(run *gauntlet.Run) gauntlet.Move {
	luck := p.rng.Uint32()
	purchases := purchases(run)
	if len(purchases) > 0 {
		if run.Hiring() {
			return oneOf(p.rng, purchases)
		}
		if move, worthIt := bestValue(run, purchases, luck); worthIt {
			return move
		}
	}
	if run.Allows(gauntlet.Reroll()) && run.Coins-run.Cost(gauntlet.Reroll()) >= leastForReroll && run.Rerolls < 2 {
		return gauntlet.Reroll()
	}
	if training := gauntlet.Train(p.rng.IntN(len(run.Team)), duel.Attack+duel.Stat(p.rng.IntN(2))); len(run.Rivals) == 1 && run.Allows(training) {
		return training // before a boss, no coin is kept
	}
	if harder := len(run.Rivals) - 1; harder > 0 && imagine(run, run.Rivals[harder:], luck) >= safeLead {
		return gauntlet.Challenge(harder)
	}
	return gauntlet.Challenge(0)
}

// purchases returns every way to buy an offer that the team can pay for.
func purchases(run *gauntlet.Run) []gauntlet.Move {
	var moves []gauntlet.Move
	for i, offer := range run.Offers {
		for slot := 0; slot == 0 || run.NeedsRoom(offer) && slot < gauntlet.MaxTotems; slot++ {
			if move := gauntlet.Buy(i, slot); run.Allows(move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// bestValue returns the move that adds most lead beyond its cost, and whether it adds any.
func bestValue(run *gauntlet.Run, moves []gauntlet.Move, luck uint32) (gauntlet.Move, bool) {
	rivals := slices.Concat(run.Rivals[len(run.Rivals)-1:], []gauntlet.Rival{run.Boss})
	perCoin := coinWorth * float64(1+run.Stage())
	if run.Cleared() == gauntlet.Length-1 {
		perCoin = 0
	}
	var chosen gauntlet.Move
	now := imagine(run, rivals, luck)
	most := now
	for _, move := range moves {
		after := run.Clone()
		_ = after.Play(move) // it is allowed
		if value := imagine(after, rivals, luck) - perCoin*float64(run.Cost(move)); value > most {
			chosen, most = move, value
		}
	}
	return chosen, most > now
}

// imagine returns the mean lead with which the team ends fights against some rivals.
func imagine(run *gauntlet.Run, rivals []gauntlet.Rival, luck uint32) float64 {
	total := 0.0
	for i := range imaginedFights {
		fight := run.Against(rivals[i%len(rivals)])
		m, _ := fight.Start() // a run's fights are valid
		total += playOut(m, luck+uint32(i))
	}
	return total / imaginedFights
}
