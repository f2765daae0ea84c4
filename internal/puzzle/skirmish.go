package puzzle

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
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

// A skirmish is a match played at random, in the hope that it passes through a puzzle.
type skirmish struct {
	record record.Record
	match  duel.Match
	// opened is the last round in which the player has had a decision.
	opened int
}

func newSkirmish(d *dice) skirmish {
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
	return skirmish{record: r, match: m}
}

func rollStats(d *dice) duel.Stats {
	s := duel.Stats{HP: d.between(70, 190), Attack: d.between(13, 23), Defense: d.between(2, 11), Speed: d.between(1, 9)}
	s.HP -= max(s.Cost()-duel.Budget, 0)
	return s
}

// playOn makes one choice. It never declines an upgrade, since full purses
// would make a position slow to prove and tiresome to play.
func (s *skirmish) playOn(d *dice) {
	var buffer [maxChoices]duel.Choice
	choices := s.match.AppendChoices(buffer[:0])
	if s.match.Next().Phase == duel.Upgrading {
		choices = choices[:len(choices)-1]
	}
	if s.match.Next().Side == player {
		s.opened = s.match.Round()
	}
	index := d.below(len(choices))
	s.record.Choices = append(s.record.Choices, uint8(index))
	advance(&s.match, choices[index])
}

func (s *skirmish) standing(side duel.Side) int { return len(s.match.Standing(side)) }

// spent reports whether too many have fallen for a puzzle.
func (s *skirmish) spent() bool {
	return s.standing(player) < playerFighters || s.standing(player.Rival()) < fewestRivals
}

// fits reports whether a skirmish that is not spent has the recipe's shape,
// with the player to make its first choice of a round.
func (s *skirmish) fits(r recipe) bool {
	return s.match.Next().Side == player && s.match.Round() > s.opened && s.match.Round() >= r.earliest &&
		max(s.standing(player), s.standing(player.Rival())) <= playerFighters
}
