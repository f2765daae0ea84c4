package roster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// PoolSize is the number of fighters that a draft offers.
const PoolSize = 10

// A Recruit is a fighter on offer in a [Draft].
type Recruit struct {
	Name Name
	duel.Stats
}

// A Draft is two leaders taking turns to pick their teams from one pool. Like
// a match it is a small value, and assigning it makes an independent copy.
type Draft struct {
	// Pool never changes. A pick is an index into it.
	Pool [PoolSize]Recruit
	// Powers are what the recruits' masks will give.
	Powers Powers
	picks  [2 * duel.TeamSize]int
	made   int
}

// DraftFor returns a draft whose pool depends only on the rule set and the seed. Under [duel.Masks] a name always has the same build.
func DraftFor(set duel.RuleSet, seed uint64) Draft {
	rng := rand.New(rand.NewPCG(seed, PoolSize))
	d := Draft{Powers: UsualPowers(set)}
	for i, name := range Deal(rng, PoolSize) {
		if set == duel.Masks {
			d.Pool[i] = Masked(name)
		} else {
			d.Pool[i] = Recruit{name, vary(rng, arenaBuild(name))}
		}
	}
	return d
}

// Next returns the side that picks next, and false once both teams are full.
func (d *Draft) Next() (duel.Side, bool) {
	if d.made == len(d.picks) {
		return 0, false
	}
	return picker(d.made), true
}

// Turns returns the sides that make the picks still to come, in order.
func (d *Draft) Turns() []duel.Side {
	var turns []duel.Side
	for turn := d.made; turn < len(d.picks); turn++ {
		turns = append(turns, picker(turn))
	}
	return turns
}

// Owner returns the side that has picked the recruit at an index of the pool, and false if neither has.
func (d *Draft) Owner(index int) (duel.Side, bool) {
	turn := slices.Index(d.picks[:d.made], index)
	if turn < 0 {
		return 0, false
	}
	return picker(turn), true
}

// Left returns the recruits that nobody has picked, as indexes into the pool.
func (d *Draft) Left() []int {
	var left []int
	for i := range d.Pool {
		if !d.taken(i) {
			left = append(left, i)
		}
	}
	return left
}

// Pick gives the recruit at an index of the pool to the side that picks next.
// After an error the draft is unchanged.
func (d *Draft) Pick(index int) error {
	switch _, open := d.Next(); {
	case !open:
		return errors.New("illegal pick: both teams are full")
	case index < 0 || index >= PoolSize:
		return errors.New("illegal pick: the pool has no such fighter")
	case d.taken(index):
		return fmt.Errorf("illegal pick: %s is already taken", d.Pool[index].Name)
	}
	d.picks[d.made] = index
	d.made++
	return nil
}

// Picked returns the side's recruits so far, in the order of their slots in its team.
func (d *Draft) Picked(side duel.Side) []Recruit {
	var picked []Recruit
	for turn, index := range d.picks[:d.made] {
		if picker(turn) == side {
			picked = append(picked, d.Pool[index])
		}
	}
	return picked
}

// Teams returns both sides' recruits so far.
func (d *Draft) Teams() [2]Team {
	var teams [2]Team
	for side := range duel.Side(2) {
		copy(teams[side][:], d.Picked(side))
	}
	return teams
}

func (d *Draft) taken(index int) bool { return slices.Contains(d.picks[:d.made], index) }

// picker returns whose turn it is. Team 2 picks first, which makes up for Team 1 calling first.
func picker(turn int) duel.Side { return duel.Side(turn % 2).Rival() }

// vary changes a usual build a little, so that no two pools or teams are alike.
func vary(rng *rand.Rand, s duel.Stats) duel.Stats {
	within := func(by int) int { return rng.IntN(2*by+1) - by }
	s.HP += within(10)
	s.Attack += within(1)
	s.Defense += within(1)
	s.Speed += within(1)
	s.HP -= max(s.Cost()-duel.Budget, 0)
	return s
}

// arenaBuild gives each name a strong stat and a weak one, in a pairing of
// its own. The builds are matched in how often they win, not in cost, so some
// leave part of the budget unspent.
func arenaBuild(name Name) duel.Stats {
	return map[Name]duel.Stats{
		"Bear":  {HP: 170, Attack: 17, Defense: 7, Speed: 1},
		"Stag":  {HP: 198, Attack: 17, Defense: 4, Speed: 5},
		"Toad":  {HP: 210, Attack: 14, Defense: 7, Speed: 5},
		"Boar":  {HP: 160, Attack: 19, Defense: 6, Speed: 1},
		"Lynx":  {HP: 170, Attack: 20, Defense: 4, Speed: 5},
		"Viper": {HP: 120, Attack: 21, Defense: 7, Speed: 5},
		"Ram":   {HP: 160, Attack: 16, Defense: 9, Speed: 1},
		"Owl":   {HP: 168, Attack: 14, Defense: 10, Speed: 5},
		"Crow":  {HP: 105, Attack: 17, Defense: 11, Speed: 5},
		"Hare":  {HP: 172, Attack: 15, Defense: 7, Speed: 9},
		"Fox":   {HP: 165, Attack: 17, Defense: 5, Speed: 9},
		"Moth":  {HP: 147, Attack: 17, Defense: 7, Speed: 9},
	}[name]
}
