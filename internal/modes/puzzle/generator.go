package puzzle

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// triesPerDeal is how many changes of HP a deal gets before another is dealt.
const triesPerDeal = 60

// A Generator makes one puzzle. It deals two teams with the rivals badly hurt, which is easily
// won, and then makes that harder by 1 HP at a time until only one first order is left that wins.
type Generator struct {
	recipe recipe
	dice   *rand.Rand
	solver solver

	// puzzle is the hardest position so far that can still be won.
	puzzle    Puzzle
	triesLeft int
	done      bool
}

// Daily begins work on a date's puzzle, which depends on nothing but the date and the rules.
func Daily(date Date) *Generator {
	return &Generator{recipe: date.recipe(), dice: rand.New(rand.NewPCG(uint64(date), 0))}
}

// Step tries about so many more rounds, and reports whether the puzzle is ready.
// The puzzle does not depend on how the work was divided.
func (g *Generator) Step(rounds int) (done bool) {
	for start := g.solver.played; !g.done && g.solver.played-start < rounds; {
		if g.triesLeft == 0 {
			g.deal()
		}
		g.triesLeft--
		g.try(g.harder())
	}
	return g.done
}

// Puzzle returns the puzzle, once [Generator.Step] has reported it ready.
func (g *Generator) Puzzle() Puzzle { return g.puzzle }

func (g *Generator) deal() {
	const rivalsFirstOrder = 0 // which is by number
	r := record.Record{Rules: duel.Masks.Rules(), Scenario: &record.Scenario{}, Choices: []uint8{rivalsFirstOrder}}
	sides := &r.Scenario.Sides
	teams := roster.DealTeams(g.dice)
	copy(r.Built[Player][:], teams[Player][:g.recipe.fighters])
	copy(r.Built[Rivals][:], teams[Rivals][:g.recipe.rivals])
	for slot, rival := range r.Built[Rivals].Recruits() {
		hp := g.recipe.rounds + g.dice.IntN(2*g.recipe.rounds+1)
		sides[Rivals].Wounds[slot] = max(rival.HP-hp, 0)
	}
	sides[Rivals].Shown = duel.TeamSize
	totems := plainTotems()
	for _, i := range g.dice.Perm(len(totems))[:g.recipe.totems] {
		sides[Player].Powers = append(sides[Player].Powers, totems[i])
	}
	g.puzzle = Puzzle{Record: r, Rounds: g.recipe.rounds}
	g.triesLeft = triesPerDeal
}

// harder returns the puzzle with 1 HP more for a rival or, less often, 1 less for one of the player's fighters.
func (g *Generator) harder() Puzzle {
	p := g.puzzle
	p.Record.Scenario = new(*p.Record.Scenario)
	side, change := Rivals, -1
	if g.dice.IntN(4) == 0 {
		side, change = Player, 1
	}
	team := p.Record.Built[side].Recruits()
	slot := g.dice.IntN(len(team))
	wounds := &p.Record.Scenario.Sides[side].Wounds[slot]
	*wounds = min(max(*wounds+change, 0), team[slot].HP-1)
	return p
}

// try keeps a position that can still be won, and finishes if it makes a puzzle.
func (g *Generator) try(p Puzzle) {
	m := p.Match()
	winners := g.solver.winners(&m, p.Rounds)
	if len(winners) == 0 {
		g.triesLeft = max(g.triesLeft-triesPerDeal/10, 0) // to prove that is the slow part
		return
	}
	g.puzzle = p
	if len(winners) > 1 {
		return
	}
	// Making it harder still could only take away its one solution, so this deal is finished either way.
	g.triesLeft = 0
	hidden := judge(byTrade).overlooks(&m, winners[0]) && judge(byHarm).overlooks(&m, winners[0])
	asDealt := winners[0] == duel.Order(m.Standing(Player)...)
	g.done = !asDealt && (p.Rounds == 1 || hidden && g.solver.win(&m, p.Rounds-1) == nil)
}

// plainTotems are those that a player can take in at a glance. They have amounts of their own, so that tuning the Gauntlet changes no puzzle.
func plainTotems() []duel.Power {
	return []duel.Power{
		{Kind: duel.Torch, Amount: 3}, {Kind: duel.Gate, Amount: 2}, {Kind: duel.Drum, Amount: 1},
		{Kind: duel.Boulder, Amount: 2}, {Kind: duel.Sling, Amount: 3}, {Kind: duel.Cull, Amount: 2}, {Kind: duel.Trophy, Amount: 3},
	}
}
