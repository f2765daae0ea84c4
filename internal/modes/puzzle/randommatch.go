package puzzle

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

const (
	// player is the side that a puzzle is set for.
	player = duel.Team1
	// playerFighters is how many it has standing. With two, the choice that is not greedy would be a giveaway.
	playerFighters = 3
	// fewestRivals is the least that the other side has. It never has more than the player.
	fewestRivals = 2
	// masks is how many of the roster's names puzzles use. Records hold a name
	// as its index, so new names can only come after these.
	masks = 12
)

// A randomMatch is played at random, in the hope that it passes through a puzzle.
type randomMatch struct {
	record record.Record
	match  duel.Match
	// opened is the last round in which the player has had a decision.
	opened int
}

func newRandomMatch(d *dice) randomMatch {
	r := record.Record{
		ID:    uint32(d.next()),
		Rules: duel.Rules{Set: duel.Arena, Coins: 30, Tuning: duel.Tuning{Multiplier: 3, Growth: 2, UpgradePoints: 2}},
	}
	names := roster.Names()[:masks]
	for side := range r.Built {
		for slot := range r.Built[side] {
			drawn := d.below(len(names))
			r.Built[side][slot] = roster.Recruit{Name: names[drawn], Stats: rollStats(d)}
			names = slices.Delete(names, drawn, drawn+1)
		}
	}
	m, err := r.Replay(nil)
	if err != nil {
		panic(err) // every roll is within the budget
	}
	return randomMatch{record: r, match: m}
}

func rollStats(d *dice) duel.Stats {
	s := duel.Stats{HP: d.between(70, 190), Attack: d.between(13, 23), Defense: d.between(2, 11), Speed: d.between(1, 9)}
	s.HP -= max(s.Cost()-duel.Budget, 0)
	return s
}

// playOn makes one choice. It never declines an upgrade, since full purses
// would make a position slow to prove and tiresome to play.
func (rm *randomMatch) playOn(d *dice) {
	var buffer [maxChoices]duel.Choice
	choices := rm.match.AppendChoices(buffer[:0])
	if rm.match.Next().Phase == duel.Upgrading {
		choices = choices[:len(choices)-1]
	}
	if rm.match.Next().Side == player {
		rm.opened = rm.match.Round()
	}
	index := d.below(len(choices))
	rm.record.Choices = append(rm.record.Choices, uint8(index))
	advance(&rm.match, choices[index])
}

func (rm *randomMatch) standing(side duel.Side) int { return len(rm.match.Standing(side)) }

// spent reports whether too many have fallen for a puzzle.
func (rm *randomMatch) spent() bool {
	return rm.standing(player) < playerFighters || rm.standing(player.Rival()) < fewestRivals
}

// fits reports whether a match that is not spent has the recipe's shape,
// with the player to make its first choice of a round.
func (rm *randomMatch) fits(r recipe) bool {
	return rm.match.Next().Side == player && rm.match.Round() > rm.opened && rm.match.Round() >= r.earliest &&
		max(rm.standing(player), rm.standing(player.Rival())) <= playerFighters
}
