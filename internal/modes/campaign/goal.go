package campaign

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// A Goal is something to achieve in a match that is won.
type Goal struct {
	words string
	met   func(*deeds) bool
}

// String returns the goal as an order to the player, such as "Lose no fighter".
func (g Goal) String() string { return g.words }

func win() Goal { return Goal{"Win the match", func(*deeds) bool { return true }} }

func winBy(round int) Goal {
	return Goal{fmt.Sprintf("Win by round %d", round), func(d *deeds) bool { return d.rounds <= round }}
}

func keepStanding(fighters int) Goal {
	words := fmt.Sprintf("Win with %d fighters standing", fighters)
	if fighters == duel.TeamSize {
		words = "Lose no fighter"
	}
	return Goal{words, func(d *deeds) bool { return d.standing >= fighters }}
}

func takeNoBlowOver(damage int) Goal {
	return Goal{fmt.Sprintf("Take no blow of more than %d", damage), func(d *deeds) bool { return d.worstBlow <= damage }}
}

func fellUnhurt(rivals int) Goal {
	return Goal{fmt.Sprintf("Fell %d rivals before they strike", rivals), func(d *deeds) bool { return d.cleanDefeats >= rivals }}
}

func rest(times int) Goal {
	return Goal{fmt.Sprintf("Rest fighters %d times", times), func(d *deeds) bool { return d.rests >= times }}
}

func completeStreaks(streaks int) Goal {
	return Goal{fmt.Sprintf("Complete %d winning streaks", streaks), func(d *deeds) bool { return d.streaks >= streaks }}
}

func save(coins int) Goal {
	return Goal{fmt.Sprintf("Save %d coins on one fighter", coins), func(d *deeds) bool { return d.fullestPurse >= coins }}
}

// deeds are what the player's fighters have done in a match.
type deeds struct {
	won                          bool
	rounds, standing             int
	worstBlow, fullestPurse      int
	cleanDefeats, rests, streaks int
}

func tally(match record.Record) deeds {
	var d deeds
	m, err := match.Replay(func(step *record.Step) {
		for _, event := range step.Events {
			d.note(event)
		}
	})
	winner, over := m.Winner()
	d.won = err == nil && over && winner == Player
	d.rounds = m.Round()
	d.standing = len(m.Standing(Player))
	return d
}

func (d *deeds) note(event duel.Event) {
	switch e := event.(type) {
	case duel.DuelBegan:
		d.fullestPurse = max(d.fullestPurse, e.Fighters[Player].Coins)
	case duel.DuelEnded:
		taken := e.Outcome.Damage[Player.Rival()]
		d.worstBlow = max(d.worstBlow, taken)
		if taken == 0 {
			d.cleanDefeats++
		}
	case duel.Updated:
		switch {
		case e.Fighter.ID.Side() != Player:
		case e.Cause == duel.Rest:
			d.rests++
		case e.Cause == duel.WinStreak:
			d.streaks++
		}
	}
}
